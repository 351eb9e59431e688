"""Whether the bot wants more calls than it may make, and telling the host when it is full."""

import logging

from bot.runtime import metrics

log = logging.getLogger(__name__)

BURST_SECONDS = 3  # a shortage that passes sooner, as at a big deal, costs nobody their picture
CALM_SECONDS = 20  # before what was shed comes back, or panels would flicker between their forms
FULL_DELAY = 5
WARNING_SECONDS = 60


class Pressure:
    def __init__(self, calls_per_second: int | None) -> None:
        self.is_on = False
        self._pressed_at = -float("inf")
        self._calls_per_second = calls_per_second
        self._short_since: float | None = None
        self._warned_at = -float("inf")

    def note(self, now: float, overdue: float | None) -> None:
        """`overdue`: if this round ran out of calls, how late the next in line is."""
        self._short_since = None if overdue is None else self._short_since or now
        is_short = now - (self._short_since or now) > BURST_SECONDS
        self._pressed_at = now if is_short else self._pressed_at
        self.is_on = abs(now - self._pressed_at) < CALM_SECONDS
        delay = max(overdue or 0, 0) if is_short else 0
        metrics.DELAY.set(delay)
        metrics.FULL.set(delay > FULL_DELAY)
        if delay > FULL_DELAY and abs(now - self._warned_at) > WARNING_SECONDS:
            self._warned_at = now
            message = "the bot is full: turns wait %.0f s for one of its %d calls a second"
            log.warning(message, delay, self._calls_per_second)
