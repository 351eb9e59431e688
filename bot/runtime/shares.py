"""How much one sender may do: so many at once, and then so many a second."""

from typing import NamedTuple

from cachetools import TTLCache

from bot.runtime.clock import Clock

REMEMBERED_SECONDS = 60


class Share(NamedTuple):
    at_once: int
    per_second: float


class Allowance:
    def __init__(self, share: Share, clock: Clock) -> None:
        self._share = share
        # When each owner's share will be whole again.
        self._whole_at: TTLCache[int, float] = TTLCache(100_000, REMEMBERED_SECONDS, clock.now)

    def spend(self, owner: int, at: float) -> bool:
        """False, and nothing is spent, if they are over their share."""
        whole_at = self._whole_at.get(owner, at)
        if not at < whole_at < at + REMEMBERED_SECONDS:  # further off, time has gone back
            whole_at = at
        whole_at += 1 / self._share.per_second
        if round((whole_at - at) * self._share.per_second, 3) > self._share.at_once:
            return False
        self._whole_at[owner] = whole_at
        return True
