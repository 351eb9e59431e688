"""Delivers one letter, and says what Telegram's answer means for it."""

import logging

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.chat.client import flood_wait
from bot.chat.delivery.ephemeral import Ephemeral
from bot.chat.delivery.ordinary import Messages, says
from bot.chat.delivery.outcomes import Failed, Flooded, Outcome, Sent, Undeliverable, Upgraded
from bot.chat.messages import LETTER, OutgoingMessage
from bot.store.outbox import Entry, Shown

log = logging.getLogger(__name__)


class MessageSender:
    def __init__(self, bot: Bot, ephemeral: Ephemeral) -> None:
        self._messages = Messages(bot)
        self._ephemeral = ephemeral

    async def deliver(self, entry: Entry) -> Outcome:
        try:
            return await self._attempt(entry, LETTER.validate_json(entry.letter))
        except Exception:
            log.exception("message %s can't be delivered", entry.key)
            return Failed()

    async def _attempt(self, entry: Entry, letter: OutgoingMessage) -> Outcome:
        # The one fork between what a member alone sees and what the whole chat does.
        route = self._ephemeral if letter.receiver else self._messages
        try:
            shown = await route.show(entry, letter)
        except RetryAfter as error:
            log.warning("chat %s must wait %s s", entry.chat_id, flood_wait(error))
            return Flooded(flood_wait(error))
        except ChatMigrated as error:
            return Upgraded(error.new_chat_id)
        except TelegramError as error:
            if entry.chat_id > 0 and (
                isinstance(error, Forbidden) or says(error, "chat not found")
            ):
                return Undeliverable(letter.fallback, dm_closed=True)
            if letter.receiver and isinstance(error, BadRequest | Forbidden):
                return Undeliverable(letter.fallback)
            if not entry.failures:
                log.warning("a message to chat %s failed: %s", entry.chat_id, error)
            return Failed()
        if shown is None:
            return Undeliverable(letter.fallback)
        return Sent(Shown() if letter.final else shown, letter.final)
