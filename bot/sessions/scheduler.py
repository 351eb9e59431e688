"""Turns the deadlines in the database into commands."""

import asyncio
import logging
from functools import partial
from typing import Protocol

from sqlalchemy import Connection

from bot.runtime import metrics
from bot.runtime.background import Background
from bot.runtime.errors import StorageDown
from bot.sessions import agenda, computers
from bot.sessions.refusals import Reason, Refused
from bot.sessions.service import TableService
from bot.sessions.timeouts import ClockCommand, NotYetHeard
from bot.store import agenda as stored_agenda
from bot.store import pruning, tables, uptime
from bot.store.agenda import Item
from bot.store.announcements import NO_TABLE, Announcement

log = logging.getLogger(__name__)

BEAT_SECONDS = 1.0
PRUNE_SECONDS = 600
CLAIM_SECONDS = 3.0  # then the clock is offered again, to any replica
MOST_AT_ONCE = 50  # so that moves never queue behind thousands of clocks
JOBS_AT_ONCE = 6
RETRY_SECONDS = 30  # for a job that failed
_OVERTAKEN = (Reason.TABLE_GONE, Reason.MOVED_ON)  # by another command, which set the clock anew


class UpdateFlow(Protocol):
    """Whether players' moves are getting through."""

    heard_until: float  # every move sent before this has been handled
    trouble: str | None  # why they are not

    @property
    def behind(self) -> dict[int, float]:
        """As `heard_until`, for those whose own moves are still being handled."""

    async def catch_up(self) -> None:
        """Bring `heard_until` to the present, or else set `trouble`."""


class Scheduler:
    def __init__(self, service: TableService, updates: UpdateFlow, background: Background) -> None:
        self._service, self._updates, self._background = service, updates, background
        self._was_down = True
        self._beat_at = self._pruned_at = self._wake_at = self._agenda_at = 0.0
        self._running: set[Item] = set()
        self._waking: set[str] = set()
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
                self._note_outage(error)
                wake = float("inf")
            now = clock.now()
            self._wake_at = min(wake, now + BEAT_SECONDS)
            await clock.wait(self._sooner, self._wake_at - now)

    def _expect(self, announcement: Announcement, _: object) -> None:
        if announcement.table_id == NO_TABLE:
            self._agenda_at = 0
        if announcement.wake is not None and announcement.wake < self._wake_at:
            self._sooner.set()

    def _note_outage(self, error: StorageDown) -> None:
        log.warning("the clocks are waiting for the database: %s", error)
        self._was_down = True

    async def _round(self) -> float:
        """When to look again."""
        db, now = self._service.db, self._service.clock.now()
        if self._was_down or abs(now - self._beat_at) >= BEAT_SECONDS:
            await self._beat()
        if abs(now - self._pruned_at) >= PRUNE_SECONDS:
            await db.write(partial(pruning.prune, now=now), durable=False)
            self._pruned_at = now
        return min(await self._run_agenda(now), await self._wake_tables(now))

    async def _run_agenda(self, now: float) -> float:
        db, room = self._service.db, JOBS_AT_ONCE - len(self._running)
        if 0 < self._agenda_at - now <= BEAT_SECONDS or not room:
            return float("inf")
        if (soonest := await db.read(stored_agenda.next_due)) is None or soonest > now:
            self._agenda_at = min(now + BEAT_SECONDS, soonest or float("inf"))
            return self._agenda_at
        claim = partial(stored_agenda.claim_due, now=now, until=now + CLAIM_SECONDS, limit=room)
        for item in set(await db.write(claim, durable=False)) - self._running:
            self._running.add(item)
            self._background.start(self._run_job(item))
        return now + 0.1

    async def _run_job(self, item: Item) -> None:
        service = self._service
        try:
            try:
                await service.transact(partial(agenda.run, item=item))
            except StorageDown:
                raise
            except Exception:
                log.exception("the job %s %s failed and changed nothing", *item)
                until = service.clock.now() + RETRY_SECONDS
                await service.db.write(partial(stored_agenda.put_off, item=item, until=until))
        except StorageDown as error:
            self._note_outage(error)
        finally:
            self._running.remove(item)
            self._agenda_at = 0
            self._sooner.set()

    async def _wake_tables(self, now: float) -> float:
        db = self._service.db
        soonest, room = await db.read(tables.next_wake), MOST_AT_ONCE - len(self._waking)
        if soonest is None or not room:
            return float("inf")
        if soonest > now:
            return soonest
        claim = partial(tables.claim_due, now=now, until=now + CLAIM_SECONDS, limit=room)
        due = await db.write(claim, durable=False)
        for table_id in set(due) - self._waking:
            self._waking.add(table_id)
            self._background.start(self._wake(table_id))
        return now if due else now + 0.1  # those that are due are locked

    async def _beat(self) -> None:
        """While players can't be heard, every clock keeps starting afresh."""
        was_down = self._was_down or self._updates.trouble is not None

        def beat(db: Connection) -> float:
            now = self._service.clock.now()
            if lost := uptime.rewind(db, now):
                log.warning("time has gone back %.0f s; every clock starts afresh", lost)
            uptime.beat(db, now, was_down)
            return now

        self._beat_at = await self._service.db.write(beat, durable=False)
        self._was_down = False

    async def _wake(self, table_id: str) -> None:
        """Tries twice: a passing fault must not cost a hand, nor a lasting one spin for ever."""
        try:
            if not (await self._acts(table_id) or await self._acts(table_id)):
                await self._service.set_aside(table_id)
        except StorageDown as error:
            self._note_outage(error)
        finally:
            if len(self._waking) == MOST_AT_ONCE:
                self._sooner.set()
            self._waking.remove(table_id)

    async def _acts(self, table_id: str) -> bool:
        try:
            await self._act(table_id)
        except NotYetHeard:
            pass  # it is offered again when its claim runs out
        except StorageDown:
            raise
        except Exception as error:
            if isinstance(error, Refused) and error.refusal.reason in _OVERTAKEN:
                return True
            log.exception("the clock of table %s failed and changed nothing", table_id)
            metrics.UPDATES.labels("failed").inc()
            return False
        return True

    async def _act(self, table_id: str) -> None:
        service, updates = self._service, self._updates
        if moves := await service.read(partial(computers.think, table_id=table_id)):
            return await service.transact(moves.run)
        try:
            await service.transact(ClockCommand(table_id, updates.heard_until, updates.behind).run)
        except NotYetHeard:
            await updates.catch_up()
            if updates.trouble:
                await self._beat()
            await service.transact(ClockCommand(table_id, updates.heard_until, updates.behind).run)
