"""Turns the deadlines in the database into commands."""

import asyncio
import logging
from functools import partial

from bot.runtime import metrics
from bot.runtime.errors import StorageDown
from bot.sessions.clocks import Ring
from bot.sessions.refusals import Reason
from bot.sessions.service import TableService
from bot.store import bookkeeping, tables
from bot.store.announcements import Announcement
from core.game import Refusal

log = logging.getLogger(__name__)

BEAT_SECONDS = 1.0
PRUNE_SECONDS = 600
CLAIM_SECONDS = 3.0  # then another replica takes the clock over
BATCH = 50


class Timers:
    def __init__(self, service: TableService) -> None:
        self.deaf = False  # updates are not getting through, so clocks must not run out
        self._service = service
        self._was_down = True
        self._beat_at = self._prune_at = self._wake_at = 0.0
        self._sooner = asyncio.Event()
        service.subscribers.append(self._expect)

    async def run(self) -> None:
        clock = self._service.clock
        while True:
            self._sooner.clear()
            self._wake_at = float("inf")
            try:
                wake = await self._round()
            except StorageDown as error:
                log.warning("the clocks are waiting for the database: %s", error)
                self._was_down, wake = True, float("inf")
            now = clock.now()
            self._wake_at = min(wake, now + BEAT_SECONDS)
            await clock.wait(self._sooner, self._wake_at - now)

    def _expect(self, announcement: Announcement) -> None:
        if announcement.wake is not None and announcement.wake < self._wake_at:
            self._sooner.set()

    async def _round(self) -> float:
        """When to look again."""
        db, now = self._service.db, self._service.clock.now()
        if self._was_down or now >= self._beat_at:
            beat = partial(bookkeeping.beat, now=now, was_down=self._was_down or self.deaf)
            await db.write(beat, durable=False)
            self._was_down, self._beat_at = False, now + BEAT_SECONDS
        if now >= self._prune_at:
            await db.write(partial(bookkeeping.prune, now=now), durable=False)
            self._prune_at = now + PRUNE_SECONDS
        soonest = await db.read(tables.next_wake)
        if soonest is None or soonest > now:
            return soonest or float("inf")
        claim = partial(tables.claim_due, now=now, until=now + CLAIM_SECONDS, limit=BATCH)
        due = await db.write(claim, durable=False)
        for outcome in await asyncio.gather(*map(self._ring, due), return_exceptions=True):
            if outcome is not None:
                raise outcome
        return now if due else now + 0.1  # those that are due are locked

    async def _ring(self, table_id: str) -> None:
        """A passing fault must not cost a hand, but a clock that can't act would ring for ever."""
        for _ in range(2):
            try:
                outcome = await self._service.submit(Ring(table_id))
                if isinstance(outcome, Refusal) and outcome.reason != Reason.TABLE_GONE:
                    raise ValueError(f"the rules refused the computer's move: {outcome.reason}")
                return
            except StorageDown:
                raise
            except Exception:
                log.exception("the clock of table %s failed and changed nothing", table_id)
                metrics.UPDATES.labels("failed").inc()
        await self._service.set_aside(table_id)
