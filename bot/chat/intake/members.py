"""Asks Telegram whether someone is a group's admin, or is still in it."""

import logging
from contextlib import suppress

from cachetools import TTLCache
from telegram import Bot, ChatMember
from telegram.error import TelegramError

from bot.chat.intake.updates import is_present
from bot.chat.intents import Intent
from bot.runtime.clock import Clock

log = logging.getLogger(__name__)

ADMIN_VERBS = ("cancel", "settings", "set")
ADMIN_CHECK_SECONDS = 2
REMEMBERED_SECONDS = 10


def needs_admin(intent: Intent) -> bool:
    return intent.sender is not None and intent.action.verb in ADMIN_VERBS


class Members:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._answers: TTLCache[tuple[int, int], bool | None]
        self._answers = TTLCache(10_000, REMEMBERED_SECONDS, clock.now)

    async def is_admin(self, intent: Intent) -> bool | None:
        """None where Telegram would not say."""
        assert intent.sender
        if intent.is_private:
            return True
        key = (intent.chat_id, intent.sender.id)
        with suppress(KeyError):
            return self._answers[key]
        answer = self._answers[key] = await self._ask(*key)
        return answer

    async def is_member(self, chat_id: int, user_id: int) -> bool | None:
        """None where Telegram would not say."""
        with suppress(TelegramError):
            seconds = ADMIN_CHECK_SECONDS
            return is_present(
                await self._bot.get_chat_member(chat_id, user_id, read_timeout=seconds)
            )
        return None

    async def _ask(self, chat_id: int, user_id: int) -> bool | None:
        bot, seconds = self._bot, ADMIN_CHECK_SECONDS
        with suppress(TelegramError):  # it is only sure to work where the bot is an admin
            member = await bot.get_chat_member(chat_id, user_id, read_timeout=seconds)
            return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
        try:
            admins = await bot.get_chat_administrators(chat_id, read_timeout=seconds)
        except TelegramError as error:
            log.warning("Telegram would not name the admins of chat %s: %s", chat_id, error)
            return None
        return any(admin.user.id == user_id for admin in admins)
