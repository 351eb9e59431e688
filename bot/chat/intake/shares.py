"""Each person's and each group's share of the bot's attention, far above what play needs."""

from enum import Enum, auto

from cachetools import TTLCache

from bot.chat.intents import Intent, Signal
from bot.runtime.clock import Clock
from bot.runtime.shares import Allowance, Share
from core.games import MOVE_VERBS

PERSON = Share(30, 2)
GROUP = Share(100, 5)
WARNING_SECONDS = 30
_PLAY = (*MOVE_VERBS, Signal.TEXT, "menu", "hand", "hint", "whisper", "auto")


class Verdict(Enum):
    ALLOW = auto()
    WARN = auto()
    DROP = auto()


class Shares:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._people, self._groups = Allowance(PERSON, clock), Allowance(GROUP, clock)
        self._warned: TTLCache[int, bool] = TTLCache(100_000, WARNING_SECONDS, clock.now)

    def judge(self, intent: Intent) -> Verdict:
        """Play is never charged to the group, so a crowd's noise can't cost anyone a turn."""
        if not intent.is_request:
            return Verdict.ALLOW
        # A backlog is judged at the pace at which it was sent.
        now = self._clock.now()
        at = intent.sent_at if intent.sent_at and intent.sent_at < now - 2 else now
        owner = intent.sender.id if intent.sender else intent.chat_id  # all who hide, as one
        if self._people.spend(owner, at):
            exempt = intent.is_private or (intent.sender and intent.action.verb in _PLAY)
            if exempt or self._groups.spend(intent.chat_id, at):
                return Verdict.ALLOW
        if owner in self._warned:
            return Verdict.DROP
        self._warned[owner] = True
        return Verdict.WARN
