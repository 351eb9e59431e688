"""Flood limits on sends and edits, as sliding windows."""

import math
from collections import defaultdict
from typing import NamedTuple

from bot.sandbox.errors import too_many_requests
from bot.sandbox.records import Chat


class Limit(NamedTuple):
    calls: int
    seconds: float


GROUP = Limit(20, 60)
ANY_CHAT = Limit(3, 3)
OVERALL = Limit(30, 1)

_ROUNDING = 1e-6  # a call made exactly one window later must pass, whatever floats make of it


class Flood:
    def __init__(self) -> None:
        self._overall: list[float] = []
        self._by_chat: defaultdict[int, list[float]] = defaultdict(list)

    def spend(self, chat: Chat | None, now: float) -> None:
        """Count one call against the bot and the chat, or refuse it; a refusal costs nothing."""
        wait = _wait(self._overall, OVERALL, now)
        times = self._by_chat[chat.id] if chat else []
        wait = max(wait, _wait(times, ANY_CHAT, now))
        if chat and chat.is_group:
            wait = max(wait, _wait(times, GROUP, now))
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        for window, size in ((self._overall, OVERALL.calls), (times, GROUP.calls)):
            window.append(now)
            del window[:-size]


def _wait(times: list[float], limit: Limit, now: float) -> float:
    if len(times) < limit.calls:
        return 0
    return times[-limit.calls] + limit.seconds - now - _ROUNDING
