"""Delivers one message, and says what Telegram's answer means for it."""

import logging
from dataclasses import replace

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.chat.buried import BuriedMessages
from bot.chat.client import flood_wait, says
from bot.chat.delivery.drafts import Draft
from bot.chat.delivery.ephemeral import Ephemeral, Unfilled
from bot.chat.delivery.ordinary import Ordinary
from bot.chat.delivery.outcomes import (
    Failed,
    Flooded,
    Outcome,
    Sent,
    Undeliverable,
    Unsent,
    Upgraded,
)
from bot.runtime.clock import Clock
from bot.store.chats import is_group
from bot.store.outbox import Shown

log = logging.getLogger(__name__)


class MessageSender:
    def __init__(self, bot: Bot, clock: Clock, ephemeral: Ephemeral, buried: BuriedMessages):
        self._ordinary = Ordinary(bot, clock, buried)
        self._ephemeral = ephemeral

    async def deliver(self, draft: Draft, under_pressure: bool) -> Outcome:
        entry, message = draft.entry, draft.message
        try:
            # The one fork between what a member alone sees and what the whole chat does.
            if message.receiver:
                shown = await self._ephemeral.show(draft)
            else:
                shown = await self._ordinary.show(draft, under_pressure)
        except Unfilled as unfilled:
            return replace(_meaning(unfilled.error, draft), placeholder=unfilled.placeholder)
        except TelegramError as error:
            return _meaning(error, draft)
        except Exception:
            log.exception("message %s can't be delivered", entry.key)
            return Failed()
        if shown is None:
            return Undeliverable()
        shown = shown._replace(digest=draft.digest, turn=draft.turn_id)
        return Sent(Shown() if message.final else shown)


def _meaning(error: TelegramError, draft: Draft) -> Unsent:
    entry, message = draft.entry, draft.message
    if isinstance(error, RetryAfter):
        log.warning("chat %s must wait %s s", entry.chat_id, flood_wait(error))
        return Flooded(flood_wait(error))
    if isinstance(error, ChatMigrated):
        return Upgraded(error.new_chat_id)
    if not is_group(entry.chat_id) and (
        isinstance(error, Forbidden) or says(error, "chat not found")
    ):
        return Undeliverable(dm_closed=True)
    if message.receiver and isinstance(error, BadRequest | Forbidden):
        return Undeliverable()
    if not entry.failures:
        log.warning("a message to chat %s failed: %s", entry.chat_id, error)
    return Failed()
