"""Asks Telegram whether someone is a group's admin, or is still in it."""

import logging
from contextlib import suppress

from cachetools import LRUCache, TTLCache
from telegram import Bot, ChatMember
from telegram.error import TelegramError

from bot.chat.intake.event_words import read_event
from bot.chat.intake.updates import is_present
from bot.chat.intents import Intent
from bot.runtime.clock import Clock
from bot.runtime.shares import Allowance, Share
from bot.sessions.contests.sign_up import ORGANISING

log = logging.getLogger(__name__)

ADMIN_VERBS = ("cancel", "settings", "set")
ADMIN_CHECK_SECONDS = 2
REMEMBERED_SECONDS = 10
SHARE = Share(10, 0.2)  # of calls to ask whether one person is in a group


def needs_admin(intent: Intent) -> bool:
    verb, arg = intent.action[:2]
    if verb in ("event", "night") and not intent.is_private:
        wish = read_event(arg.partition(" ")[0])
        return intent.sender is not None and wish is not None and wish.step in ORGANISING
    return intent.sender is not None and verb in ADMIN_VERBS


class Members:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot, self._clock, self._allowance = bot, clock, Allowance(SHARE, clock)
        self._presence: LRUCache[tuple[int, int], bool | None] = LRUCache(10_000)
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
        """None where Telegram would not say. Over their share, its last answer stands."""
        key = (chat_id, user_id)
        if self._allowance.spend(user_id, self._clock.now()):
            try:
                member = await self._bot.get_chat_member(*key, read_timeout=ADMIN_CHECK_SECONDS)
                self._presence[key] = is_present(member.to_dict())
            except TelegramError:
                self._presence[key] = None
        return self._presence.get(key, False)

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
