"""Long polling. The library's own poller confirms updates before they are handled, so it would
lose them in a crash; this one asks for the next batch only when the last is stored."""

import asyncio
import logging
import time

from telegram import Bot
from telegram.error import TelegramError

from bot.chat.client import CALL_SECONDS, backoff
from bot.chat.intake.hearing import Hearing
from bot.chat.intake.receiver import Receiver
from bot.chat.intake.updates import UPDATE_KINDS, Json, has_id
from bot.runtime.clock import Clock

log = logging.getLogger(__name__)

POLL_SECONDS = 10
FULL_BATCH = 100
SHORTEST_IDLE_POLL = 0.5


async def poll(bot: Bot, clock: Clock, receiver: Receiver, hearing: Hearing) -> None:
    offset, last_offset, failures, warned = 0, None, 0, False
    while True:
        # At first and after a failure, ask without waiting, to learn at once that we are heard.
        wait = 0 if failures or last_offset is None else POLL_SECONDS
        asked_at, started = clock.now(), time.monotonic()
        try:
            batch = await _fetch(bot, offset, wait)
        except TelegramError as error:
            failures, last_offset = failures + 1, offset
            hearing.failed(error)
            await asyncio.sleep(backoff(error, failures))
            continue
        await receiver.take_together(batch)
        # Asked twice running for one offset, Telegram may hand out one update and keep the rest.
        if not batch or (offset != last_offset and len(batch) < FULL_BATCH):
            hearing.caught_up(asked_at)
        # With all confirmed it goes back to 0: after a quiet week ids may start again lower.
        offset, last_offset = max((raw["update_id"] + 1 for raw in batch), default=0), offset
        failures, early = 0, started + SHORTEST_IDLE_POLL - time.monotonic()
        if wait and early > 0 and not batch:
            if not warned:
                log.warning("the server answers polls without waiting; asking twice a second")
            warned = True
            await asyncio.sleep(early)


async def _fetch(bot: Bot, offset: int, wait: int) -> list[Json]:
    request = {"offset": offset, "timeout": wait, "allowed_updates": UPDATE_KINDS}
    try:
        batch = await bot.do_api_request("getUpdates", request, read_timeout=wait + CALL_SECONDS)
    except (KeyError, TypeError):
        batch = None
    if not isinstance(batch, list):
        raise TelegramError("the server's answer is not a list of updates")
    if len(numbered := list(filter(has_id, batch))) < len(batch):
        log.warning("an update has no usable id, and is skipped")
    return numbered
