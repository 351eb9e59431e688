"""How much one sender may do: so many at once, and then so many a second."""

from typing import NamedTuple

from cachetools import TTLCache

from bot.runtime.clock import Clock

REMEMBERED_SECONDS = 120  # longer than any share takes to be whole again


class Share(NamedTuple):
    at_once: int
    per_second: float

    def times(self, factor: int) -> "Share":
        return Share(self.at_once * factor, self.per_second * factor)


class Allowance:
    def __init__(self, share: Share, clock: Clock) -> None:
        self._share = share
        # When each owner's share will be whole again.
        self._whole_at: TTLCache[int, float] = TTLCache(100_000, REMEMBERED_SECONDS, clock.now)

    def spend(self, owner: int, at: float, cost: int = 1) -> bool:
        """False, and nothing is spent, if they are over their share."""
        whole_at = self._whole_at.get(owner, at)
        if not at < whole_at < at + REMEMBERED_SECONDS:  # further off, time has gone back
            whole_at = at
        whole_at += cost / self._share.per_second
        if round((whole_at - at) * self._share.per_second, 3) > self._share.at_once:
            return False
        self._whole_at[owner] = whole_at
        return True
