"""The open pages of this replica: who is here, and which table each one shows."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from bot.runtime import metrics
from bot.runtime.background import Background
from bot.runtime.errors import StorageDown
from bot.runtime.shares import Allowance, Share
from bot.sessions import admission, presence, queries
from bot.sessions.admission import Newcomer
from bot.sessions.contests.comparing import may_watch
from bot.sessions.refusals import Reason, Refused
from bot.sessions.service import TableService
from bot.sessions.transaction import Transaction
from bot.store import blocks, viewers
from bot.store.announcements import Announcement
from bot.web.broadcast import Broadcast
from bot.web.connection import Goodbye
from bot.web.views.home import home_frame
from bot.web.visitor import Visitor

log = logging.getLogger(__name__)

SOCKETS_EACH = 4
SHARE = Share(60, 10)
REACTION_SHARE = Share(3, 0.2)
RENEW_SECONDS = viewers.LEASE_SECONDS / 5

IsMember = Callable[[int, int], Awaitable[bool | None]]
"""Given a group and a person. None where Telegram would not say."""


class Hub:
    def __init__(
        self, service: TableService, background: Background, username: str, is_member: IsMember
    ) -> None:
        self.service, self.is_member, self._background = service, is_member, background
        self.username = username
        self.broadcast = Broadcast(service, background, username)
        self._allowance = Allowance(SHARE.times(1 if service.options.paced else 10), service.clock)
        self._by_person: dict[int, list[Visitor]] = {}
        self._is_stopping = False
        self.reactions = Allowance(REACTION_SHARE, service.clock)
        service.subscribers.append(self._call)

    def allows(self, person: int, frames: int = 1) -> bool:
        return self._allowance.spend(person, self.service.clock.now(), frames)

    def spend(self, person: int, frames: int) -> None:
        """For a request that costs more than its one frame."""
        if not self.allows(person, frames):
            raise Refused(Reason.TOO_FAST)

    def admit(self, visitor: Visitor) -> None:
        """The oldest gives way, since it may be a dead connection that nobody has noticed."""
        own = self._by_person.setdefault(visitor.who.player, [])
        own.append(visitor)
        metrics.SOCKETS.inc()
        for older in own[:-SOCKETS_EACH]:
            older.connection.close(Goodbye.REPLACED)

    def part_with(self, visitor: Visitor) -> None:
        own = self._by_person[visitor.who.player]
        own.remove(visitor)
        if not own:
            del self._by_person[visitor.who.player]
        metrics.SOCKETS.dec()
        self.broadcast.follow(visitor, None)
        for task in visitor.asking:
            task.cancel()
        # Across a restart the lease runs on, so that a page which comes back causes no DM.
        if not self._is_stopping:
            self._background.start(self.note_look(visitor))

    def on_the_side(self, visitor: Visitor, work: Coroutine[Any, Any, None]) -> None:
        """The socket is read meanwhile, so that the work is dropped if the page goes."""
        visitor.asking.add(task := self._background.start(work))
        task.add_done_callback(visitor.asking.discard)

    def stop(self) -> None:
        self._is_stopping = True
        for visitor in self._visitors():
            visitor.connection.close(Goodbye.RESTARTING)

    async def turn_to(
        self, visitor: Visitor, table_id: str | None, hand: str | None = None
    ) -> None:
        """Send a table, or with None the home. `hand` is one that the page has already shown."""
        looked_at, person = visitor.looks_at, visitor.who.player
        if table_id and not await self.service.read(
            partial(may_watch, person=person, table_id=table_id)
        ):
            visitor.connection.send({"closed": visitor.words.plain("refused-play-it-first")})
            table_id = None
        visitor.in_group = await self._is_in_group(visitor, table_id) if table_id else None
        self.broadcast.follow(visitor, table_id, hand)
        if visitor.looks_at != looked_at:
            await self.note_look(visitor)
        if table_id:
            await self.broadcast.sent(table_id)
        else:
            visitor.connection.send(await self.service.read(partial(home_frame, visitor)))

    def _call(self, announcement: Announcement, _: object) -> None:
        """A page with no hand in play goes to the table where its reader has just been seated."""
        for visitor in (
            v for person in announcement.calls for v in self._by_person.get(person, ())
        ):
            if visitor.table_id is None or visitor.is_over:
                self.on_the_side(visitor, self._turn_if_able(visitor, announcement.table_id))

    async def _turn_if_able(self, visitor: Visitor, table_id: str) -> None:
        with suppress(StorageDown):  # their DM calls them too
            await self.turn_to(visitor, table_id)

    async def _is_in_group(self, visitor: Visitor, table_id: str) -> bool | None:
        """Asked ahead, so that nobody is offered a seat that they would be refused."""

        def find(tx: Transaction) -> tuple[int, bool | None]:
            table, who = queries.company(tx, table_id), Newcomer(visitor.who)
            if table is None or not table.in_group or who.player in table.members:
                return 0, None
            return table.chat_id, admission.as_known(tx, table, who).in_group

        group, known = await self.service.read(find)
        said = await self.is_member(group, visitor.who.player) if group else None
        return known if said is None else said

    async def note_look(self, visitor: Visitor) -> None:
        def work(tx: Transaction) -> None:
            person, replica = visitor.who.player, self.service.replica
            presence.look_at(tx, visitor.id, person, visitor.looks_at, replica)

        try:
            async with visitor.noting:  # on PostgreSQL, two at once would both add its row
                await self.service.transact(work, durable=False)
        except StorageDown as error:  # `keep_leases` puts it right
            log.warning("who is looking at a table can't be stored for now: %s", error)

    async def keep_leases(self) -> None:
        """Until cancelled. It also ends the leases that a dead replica has left."""
        while True:
            await self.service.clock.wait(asyncio.Event(), RENEW_SECONDS)
            try:
                await self._renew()
            except StorageDown as error:
                log.warning("the pages' leases are waiting for the database: %s", error)

    async def _renew(self) -> None:
        service = self.service
        stored, lapsed, blocked = await service.transact(
            lambda tx: (
                viewers.renew(tx.db, service.replica, tx.now),
                viewers.lapsed(tx.db, tx.now),
                blocks.every(tx.db),
            ),
            durable=False,
        )
        for person in blocked & self._by_person.keys():
            for visitor in self._by_person[person]:
                visitor.connection.close(Goodbye.BLOCKED)
        looking = {visitor.id: visitor for visitor in self._visitors() if visitor.looks_at}
        for page_id in {*lapsed, *stored} - looking.keys():
            await service.transact(partial(presence.lapse, page_id=page_id), durable=False)
        for visitor in looking.values():
            if stored.get(visitor.id) != visitor.looks_at:
                await self.note_look(visitor)

    def _visitors(self) -> list[Visitor]:
        return [visitor for own in self._by_person.values() for visitor in own]
