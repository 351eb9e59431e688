"""Runs each command in one transaction, and announces the revisions that come of it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar
from uuid import uuid4

from sqlalchemy import Connection

from bot.runtime.clock import Clock
from bot.sessions.refusals import Refused
from bot.sessions.thinking import Answers, NeedsThought, Thinking
from bot.sessions.transaction import (
    Closing,
    Command,
    FrontEnd,
    HostOptions,
    Transaction,
)
from bot.sessions.views import TableView
from bot.store import announcements, bookkeeping, tables
from bot.store.announcements import Announcement
from bot.store.database import Database
from bot.store.tables import BrokenTable
from core.game import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")


class Repeated(Exception):
    """A command with this id has already been answered."""


@dataclass
class TableService:
    db: Database
    clock: Clock
    options: HostOptions
    front_ends: Sequence[FrontEnd]
    subscribers: list[Callable[[Announcement], None]] = field(default_factory=list)
    """Told of each revision once it is committed, here or by another replica."""
    replica: str = field(default_factory=lambda: uuid4().hex[:8])

    def __post_init__(self) -> None:
        self.thinking = Thinking(self.clock, self.options.paced)

    async def submit(self, command: Command, command_id: str | None = None) -> TableView | Refusal:
        """Raises `Repeated` for an id that has been answered, even if with a refusal."""
        try:
            return await self.transact(command.run, command_id)
        except Refused as refused:
            if command_id:
                await self.transact(lambda _: None, command_id)
            return refused.refusal

    async def transact(
        self, work: Callable[[Transaction], T], command_id: str | None = None, durable: bool = True
    ) -> T:
        """For a front end that stores its answer with the command. Any exception rolls back."""
        known: Answers = {}
        while True:
            try:
                run = partial(self._run, work, command_id, known)
                outcome, news = await self.db.write(run, durable)
            except NeedsThought as need:  # again only if the table moved on meanwhile
                known = await self.thinking.answer(need.asked, need.person)
            except BrokenTable as broken:
                log.exception("table %s is set aside", broken.table_id)
                await self.set_aside(broken.table_id)
            else:
                for announcement in news:
                    self._tell(announcement)
                return outcome

    async def read(self, work: Callable[[Transaction], T]) -> T:
        known: Answers = {}
        while True:
            try:
                return await self.db.read(
                    lambda db: work(replace(self.transaction(db), answers=known))
                )
            except NeedsThought as need:
                known.update(await self.thinking.answer(need.asked, need.person))

    def transaction(self, db: Connection) -> Transaction:
        return Transaction(db, self.clock.now(), self.options, self.front_ends)

    async def set_aside(self, table_id: str) -> None:
        def work(tx: Transaction) -> None:
            if broken := tables.set_aside(tx.db, table_id):
                tx.revised.append((table_id, 0, None))
                tx.closed[table_id] = Closing.BROKEN
                for front_end in tx.front_ends:
                    front_end.table_broke(tx, *broken)

        await self.transact(work)

    async def hear_other_replicas(self) -> None:
        """Until cancelled. On SQLite there are none."""

        def hear(announcement: Announcement) -> None:
            if announcement.replica != self.replica:
                self._tell(announcement)

        await (asyncio.Event().wait() if self.db.is_sqlite else announcements.listen(self.db, hear))

    def _run(
        self,
        work: Callable[[Transaction], T],
        command_id: str | None,
        known: Answers,
        db: Connection,
    ) -> tuple[T, list[Announcement]]:
        tx = self.transaction(db)
        tx.answers = known
        if command_id and not bookkeeping.is_new_command(db, command_id, tx.now):
            raise Repeated
        outcome = work(tx)
        news = [
            Announcement(self.replica, table_id, revision, wake, tx.closed.get(table_id))
            for table_id, revision, wake in tx.revised
        ]
        for announcement in news:
            announcements.announce(db, announcement)
        return outcome, news

    def _tell(self, announcement: Announcement) -> None:
        for subscriber in self.subscribers:
            subscriber(announcement)
