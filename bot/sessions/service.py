"""Runs each command in one transaction, and publishes what comes of it once it is on disk."""

import asyncio
import logging
from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import TypeVar
from uuid import uuid4

from sqlalchemy import Connection

from bot.runtime.clock import Clock
from bot.sessions import snapshots
from bot.sessions.changes import FrontEnd
from bot.sessions.snapshots import Snapshot
from bot.sessions.thinking import Answers, NeedsThought, Thinking
from bot.sessions.transaction import HostOptions, Transaction
from bot.store import announcements, commands
from bot.store.announcements import NO_TABLE, Announcement
from bot.store.database import Database
from bot.store.tables import BrokenTable, Memory, Tables

log = logging.getLogger(__name__)

T = TypeVar("T")
Committed = tuple[Announcement, Sequence[Snapshot]]
Subscriber = Callable[[Announcement, Sequence[Snapshot]], None]
"""Told of each change once it is committed. One made here to a `watched` table has snapshots."""


class Repeated(Exception):
    """A command with this id has already been answered."""


class TableService:
    def __init__(
        self, db: Database, clock: Clock, options: HostOptions, front_ends: Sequence[FrontEnd]
    ) -> None:
        self.db, self.clock, self.options, self.front_ends = db, clock, options, front_ends
        self.replica, self.thinking = uuid4().hex[:8], Thinking(clock, options.paced)
        self.subscribers: list[Subscriber] = []
        self.watched: Container[str] = ()
        self._memory = Memory()

    async def transact(
        self, work: Callable[[Transaction], T], command_id: str | None = None, durable: bool = True
    ) -> T:
        """Any exception rolls back. Raises `Repeated` for an id that has been committed."""
        known: Answers = {}
        while True:
            try:
                run = partial(self._run, work, command_id, known)
                outcome, news = await self.db.write(run, durable)
            except NeedsThought as need:  # again only if the table moved on meanwhile
                known |= await self.thinking.answer(need.asked, need.person)
            except BrokenTable as broken:
                log.exception("table %s is set aside", broken.table_id)
                await self.set_aside(broken.table_id)
            else:
                for each in news:
                    self._tell(*each)
                return outcome

    async def read(self, work: Callable[[Transaction], T]) -> T:
        known: Answers = {}
        while True:
            try:
                return await self.db.read(lambda db: work(self._transaction(db, known)))
            except NeedsThought as need:
                known.update(await self.thinking.answer(need.asked, need.person))

    async def set_aside(self, table_id: str) -> None:
        def work(tx: Transaction) -> None:
            if broken := tx.tables.set_aside(table_id):
                for front_end in tx.front_ends:
                    front_end.table_broke(tx, *broken)

        await self.transact(work)

    async def pass_on(self, table_id: str, reaction: tuple[int, str]) -> None:
        announcement = Announcement(self.replica, table_id, None, reaction=reaction)
        if not self.db.is_sqlite:
            await self.db.write(lambda db: announcements.announce(db, announcement), durable=False)
        self._tell(announcement, ())

    async def hear_other_replicas(self) -> None:
        """Until cancelled. On SQLite there are none."""

        def hear(announcement: Announcement) -> None:
            if announcement.replica != self.replica:
                self._tell(announcement, ())

        await (asyncio.Event().wait() if self.db.is_sqlite else announcements.listen(self.db, hear))

    def _transaction(self, db: Connection, known: Answers) -> Transaction:
        tables = Tables(db, self._memory)
        return Transaction(db, tables, self.clock.now(), self.options, self.front_ends, known)

    def _run(
        self,
        work: Callable[[Transaction], T],
        command_id: str | None,
        known: Answers,
        db: Connection,
    ) -> tuple[T, list[Committed]]:
        tx = self._transaction(db, known)
        if command_id and not commands.is_new(db, command_id, tx.now):
            raise Repeated
        outcome = work(tx)
        news = [self._news(tx, table_id) for table_id in tx.tables.changed]
        for announcement, _ in news:
            announcements.announce(db, announcement)
        if tx.has_told:  # the outbox and the agenda may have work
            news.append((Announcement(self.replica, NO_TABLE, tx.now), ()))
        tx.tables.finish()
        return outcome, news

    def _news(self, tx: Transaction, table_id: str) -> Committed:
        published = [(table, change) for table, change in tx.published if table.id == table_id]
        closed = next((change.table.closed for _, change in published if change.table.closed), None)
        now = tx.tables.by_id(table_id)
        taken = [
            snapshots.of(
                tx,
                table,
                change.table,
                match_goes_on=bool(table.match_id) and not change.ends_match,
            )
            for table, change in published
            if table_id in self.watched and not closed
        ]
        is_seated = any(c.is_opened and c.table.series.is_timed for _, c in published)
        wake, calls = now.clocks.wake if now else None, now.people if now and is_seated else ()
        return Announcement(self.replica, table_id, wake, closed, calls=tuple(calls)), taken

    def _tell(self, announcement: Announcement, taken: Sequence[Snapshot]) -> None:
        for subscriber in self.subscribers:
            subscriber(announcement, taken)
