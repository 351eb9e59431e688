"""Long polling. The library's own poller confirms updates before they are handled, so it would
lose them in a crash; this one asks for the next batch only when the last is stored."""

import asyncio
import logging

from telegram import Bot
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from bot.chat.client import CALL_SECONDS, flood_wait
from bot.chat.intake.receiver import Receiver
from bot.chat.intake.updates import UPDATE_KINDS
from bot.runtime.errors import StartupError, StorageDown
from bot.sessions.timers import Timers

log = logging.getLogger(__name__)

POLL_SECONDS = 10
LONGEST_BACKOFF = 10.0


async def poll(bot: Bot, receiver: Receiver, timers: Timers) -> None:
    offset, failures = 0, 0
    while True:
        # After a failure, ask without waiting, so that the clocks learn at once that we are back.
        wait = 0 if failures else POLL_SECONDS
        request = {"offset": offset, "timeout": wait, "allowed_updates": UPDATE_KINDS}
        try:
            batch = await bot.do_api_request(
                "getUpdates", request, read_timeout=wait + CALL_SECONDS
            )
            await receiver.take_in_order(batch)
            # With all confirmed it goes back to 0: after a quiet week ids may start again lower.
            offset = max((raw["update_id"] + 1 for raw in batch), default=0)
            failures, timers.deaf = 0, False
        except InvalidToken:
            raise StartupError(
                "Telegram no longer accepts the token in TELEGRAM_BOT_TOKEN"
            ) from None
        except (TelegramError, StorageDown) as error:
            failures, timers.deaf = failures + 1, True
            hint = " (is another copy of the bot running?)" if isinstance(error, Conflict) else ""
            log.warning("updates are waiting: %s%s", error, hint)
            backoff = min(0.1 * 2 ** min(failures, 10), LONGEST_BACKOFF)
            await asyncio.sleep(flood_wait(error) if isinstance(error, RetryAfter) else backoff)
