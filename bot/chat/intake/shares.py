"""Each person's and each group's share of the bot's attention, far above what play needs."""

from enum import Enum, auto
from typing import NamedTuple

from cachetools import TTLCache

from bot.chat.intents import Intent, Signal
from bot.runtime.clock import Clock
from core.games import MOVE_VERBS


class Share(NamedTuple):
    at_once: int
    per_second: float


PERSON = Share(30, 2)
GROUP = Share(100, 5)
WARNING_SECONDS = 30
_MOVES = (*MOVE_VERBS, Signal.TEXT, "menu")


class Verdict(Enum):
    ALLOW = auto()
    WARN = auto()
    DROP = auto()


class Shares:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # When each one's share will be whole again.
        self._whole_at: TTLCache[int, float] = TTLCache(100_000, 60, clock.now)
        self._warned: TTLCache[int, bool] = TTLCache(100_000, WARNING_SECONDS, clock.now)

    def judge(self, intent: Intent) -> Verdict:
        """A move is never charged to the group, so a crowd's noise can't cost anyone a turn."""
        if not intent.is_request:
            return Verdict.ALLOW
        owner = intent.sender.id if intent.sender else intent.chat_id
        if not intent.sender or self._spend(owner, PERSON):
            exempt = intent.is_private or (intent.sender and intent.action.verb in _MOVES)
            if exempt or self._spend(intent.chat_id, GROUP):
                return Verdict.ALLOW
        if owner in self._warned:
            return Verdict.DROP
        self._warned[owner] = True
        return Verdict.WARN

    def _spend(self, owner: int, share: Share) -> bool:
        now = self._clock.now()
        whole_at = self._whole_at.get(owner, now)
        if not now < whole_at < now + 60:  # further off, time has gone back
            whole_at = now
        whole_at += 1 / share.per_second
        if round((whole_at - now) * share.per_second, 3) > share.at_once:
            return False
        self._whole_at[owner] = whole_at
        return True
