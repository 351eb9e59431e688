"""The loop that empties the outbox. Each call is its own task, so a hung one holds one chat."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from bot.chat.delivery.drafts import Draft, draw_each
from bot.chat.delivery.outcomes import Job, Outcome, Report
from bot.chat.delivery.pressure import Pressure
from bot.chat.delivery.schedule import BATCH, OutboxRound, Plan
from bot.chat.delivery.sender import MessageSender
from bot.chat.links import Links
from bot.runtime import metrics
from bot.runtime.background import Background
from bot.runtime.errors import StorageDown
from bot.sessions.service import TableService
from bot.sessions.transaction import Transaction

log = logging.getLogger(__name__)

# Often enough to renew our leases, and to pick up what a dead replica left.
LONGEST_SLEEP = 1.0
RENEW_SECONDS = 0.5
# What happens within this of a round shares the next one. A first message waits for nothing.
ROUND_GAP = 0.08


class Dispatcher:
    def __init__(
        self,
        service: TableService,
        sender: MessageSender,
        links: Links,
        background: Background,
        calls_per_second: int,
    ) -> None:
        self._service, self._sender, self._background = service, sender, background
        self._clock, self._links = service.clock, links
        self._rate = calls_per_second if service.options.paced else None
        self._pressure = Pressure(self._rate)
        self._poked = asyncio.Event()
        self._stopping = False
        self._renewed_at = 0.0
        self._busy: set[int] = set()
        self._reports: list[Report] = []
        service.subscribers.append(lambda *_: self.poke())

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
            await self._clock.pause(ROUND_GAP)
            await self._clock.wait(self._poked, min(again_at - self._clock.now(), LONGEST_SLEEP))

    async def record_last_reports(self) -> None:
        """On the way out, so that what was sent is not sent again."""
        if self._reports:
            with suppress(StorageDown):
                await self._round(limit=0)

    async def _round(self, limit: int = BATCH) -> float:
        service, reports, busy = self._service, self._reports[:], set(self._busy)
        now = self._clock.now()
        renew = abs(now - self._renewed_at) >= RENEW_SECONDS

        def work(tx: Transaction) -> Plan:
            return OutboxRound(tx, self._rate, service.replica).run(reports, busy, renew, limit)

        plan = await service.transact(work, durable=False)
        if renew:
            self._renewed_at = now
        self._reports[: len(reports)] = plan.unrecorded
        draw = partial(draw_each, self._links, plan.jobs, self._pressure.is_on)
        drafts = await service.read(draw) if plan.jobs else []
        self._pressure.note(now, plan.overdue)
        for job, draft in zip(plan.jobs, drafts, strict=True):
            self._busy.add(job.entry.chat_id)
            self._background.start(self._carry(job, draft))
        return plan.again_at

    async def _carry(self, job: Job, draft: Draft | Outcome) -> None:
        outcome: Outcome
        if isinstance(draft, Draft):
            outcome = await self._sender.deliver(draft, self._pressure.is_on)
        else:
            outcome = draft
        metrics.DELIVERIES.labels(type(outcome).__name__.lower()).inc()
        self._reports.append(Report(job, outcome, self._clock.now()))
        self._busy.discard(job.entry.chat_id)
        self.poke()
