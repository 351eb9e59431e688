"""The loop that empties the outbox. Each call is its own task, so a hung one holds one chat."""

import asyncio
import logging
from contextlib import suppress

from sqlalchemy import Connection

from bot.chat.delivery.schedule import Job, Report, Round
from bot.chat.delivery.sender import MessageSender
from bot.runtime import metrics
from bot.runtime.background import Background
from bot.runtime.clock import Clock
from bot.runtime.errors import StorageDown
from bot.store.database import Database

log = logging.getLogger(__name__)

# Often enough to renew our leases, and to pick up what a dead replica left.
LONGEST_SLEEP = 1.0
RENEW_SECONDS = 0.5


class Dispatcher:
    def __init__(
        self,
        db: Database,
        courier: MessageSender,
        clock: Clock,
        background: Background,
        paced: bool,
    ) -> None:
        self._db, self._courier, self._clock = db, courier, clock
        self._background, self._paced = background, paced
        self._poked = asyncio.Event()
        self._stopping = False
        self._renewed_at = 0.0
        self._busy: set[int] = set()
        self._reports: list[Report] = []

    def poke(self) -> None:
        self._poked.set()

    def stop(self) -> None:
        """After this round: cancelled mid-way, it would leave chats leased and nothing sent."""
        self._stopping = True
        self.poke()

    async def run(self) -> None:
        while not self._stopping:
            self._poked.clear()
            try:
                again_at = await self._round()
            except StorageDown as error:
                log.warning("delivery is waiting for the database: %s", error)
                again_at = float("inf")
            await self._clock.wait(self._poked, min(again_at - self._clock.now(), LONGEST_SLEEP))

    async def record_last_reports(self) -> None:
        """On the way out, so that what was sent is not sent again."""
        with suppress(StorageDown):
            await self._db.write(lambda db: self._new_round(db).settle(self._reports))

    async def _round(self) -> float:
        reports, busy = self._reports[:], set(self._busy)
        now = self._clock.now()
        renew = now >= self._renewed_at + RENEW_SECONDS
        jobs, again_at = await self._db.write(
            lambda db: self._new_round(db).run(reports, busy, renew), durable=False
        )
        if renew:
            self._renewed_at = now
        del self._reports[: len(reports)]
        for job in jobs:
            self._busy.add(job.entry.chat_id)
            self._background.start(self._carry(job))
        return again_at

    def _new_round(self, db: Connection) -> Round:
        return Round(db, self._clock.now(), self._paced)

    async def _carry(self, job: Job) -> None:
        outcome = await self._courier.deliver(job.entry)
        metrics.DELIVERIES.labels(type(outcome).__name__.lower()).inc()
        self._reports.append(Report(job, outcome, self._clock.now()))
        self._busy.discard(job.entry.chat_id)
        self.poke()
