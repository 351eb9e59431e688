"""Sends each table's pages its every revision.

A change made here is drawn at once from the service's snapshots. The table is read only for a page
that has just come or fallen behind, and for a change at another replica.
"""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.runtime.background import Background
from bot.runtime.errors import StorageDown
from bot.sessions import snapshots
from bot.sessions.service import TableService
from bot.sessions.snapshots import Snapshot
from bot.sessions.transaction import Transaction
from bot.store.announcements import ANY_TABLE, Announcement
from bot.store.faults import is_outage
from bot.web.connection import Goodbye
from bot.web.views.table import TableFrames, clock_of
from bot.web.visitor import Visitor

log = logging.getLogger(__name__)

TABLES_A_ROUND = 50  # so that nothing waits long behind a read


class _Stored(NamedTuple):
    now: Snapshot | None  # None once the table is gone, or resting
    ended: dict[str | None, Snapshot | None]  # by hand; under None, its last


class Broadcast:
    def __init__(self, service: TableService, background: Background, username: str) -> None:
        self._service, self._background, self._username = service, background, username
        self._by_table: dict[str, set[Visitor]] = {}
        self._stale: dict[str, str | None] = {}  # and why it closed, if it did
        self._being_read: set[str] = set()
        self._turned: set[Visitor] = set()  # those who turned elsewhere during a round's read
        self._is_running = False
        self._next_round = asyncio.Event()
        service.subscribers.append(self._hear)
        service.watched = self._by_table

    def follow(self, visitor: Visitor, table_id: str | None, hand_id: str | None = None) -> None:
        if visitor.table_id:
            self._by_table[visitor.table_id].remove(visitor)
            if not self._by_table[visitor.table_id]:
                del self._by_table[visitor.table_id]
        if self._is_running:
            self._turned.add(visitor)
        visitor.table_id, visitor.hand_id = table_id, hand_id
        visitor.revision, visitor.is_over, visitor.match_id = None, False, None
        if table_id:
            self._by_table.setdefault(table_id, set()).add(visitor)
            self._mark(table_id)

    async def sent(self, table_id: str) -> None:
        """Wait until the table's pages have been sent all that has happened."""
        if table_id in self._stale:
            await self._next_round.wait()

    def _hear(self, announcement: Announcement, taken: Sequence[Snapshot]) -> None:
        table_id = announcement.table_id
        if announcement is ANY_TABLE:
            for each in self._by_table:
                self._mark(each)
        elif announcement.reaction:
            seat, sign = announcement.reaction
            for visitor in self._by_table.get(table_id, ()):
                visitor.connection.send({"reaction": {"seat": seat, "sign": sign}})
        elif audience := self._by_table.get(table_id):
            is_behind = table_id in self._stale or table_id in self._being_read or not taken
            if is_behind or any(v.revision != taken[0].table.revision - 1 for v in audience):
                self._mark(table_id, announcement.closed)
            else:
                self._send(dict.fromkeys(audience, taken))

    def _mark(self, table_id: str, closed: str | None = None) -> None:
        self._stale[table_id] = closed or self._stale.get(table_id)
        if not self._is_running:
            self._is_running = True
            self._background.start(self._run())

    async def _run(self) -> None:
        try:
            while self._stale:
                done, self._next_round = self._next_round, asyncio.Event()
                try:
                    await self._round()
                finally:
                    self._being_read = set()
                    done.set()
        finally:
            self._is_running = False

    async def _round(self) -> None:
        closings = {key: self._stale.pop(key) for key in list(self._stale)[:TABLES_A_ROUND]}
        audiences = {key: set(self._by_table.get(key, ())) for key in closings}
        shown = {key: {v.hand_id for v in them if not v.is_over} for key, them in audiences.items()}
        self._turned, self._being_read = set(), set(closings)
        try:
            found = await self._service.read(partial(_read_each, shown))
        except StorageDown:
            found = {}
        for table_id, audience in audiences.items():
            audience -= self._turned
            if stored := found.get(table_id):
                self._send({v: _missed(v, stored, closings[table_id]) for v in audience})
            else:
                _put_off(audience)

    def _send(self, news: dict[Visitor, Sequence[Snapshot]]) -> None:
        frames = TableFrames(self._username, self._service.clock.now(), self._service.options.games)
        try:
            for visitor, taken in news.items():
                for snapshot in taken:
                    _show(visitor, snapshot, frames)
        except Exception:
            log.exception("a table can't be drawn for its pages")
            _put_off(news)


def _show(visitor: Visitor, snapshot: Snapshot, frames: TableFrames) -> None:
    table = snapshot.table
    if (table.hand_id, table.revision) != (visitor.hand_id, visitor.revision):
        visitor.connection.send(frames.frame(snapshot, visitor.words, visitor.newcomer))
    elif snapshot.deadline != visitor.deadline:
        visitor.connection.send({"clock": clock_of(snapshot, frames.now)})
    if visitor.who.player in table.people:
        visitor.sat_at = table.id
    visitor.hand_id = table.hand_id
    visitor.revision = table.revision
    visitor.match_id = table.match_id
    visitor.deadline, visitor.is_over = snapshot.deadline, not table.is_open


def _put_off(audience: Iterable[Visitor]) -> None:
    """The page says so, and tries again."""
    for visitor in audience:
        visitor.connection.close(Goodbye.TRY_LATER)


def _read_each(shown: dict[str, set[str | None]], tx: Transaction) -> dict[str, _Stored]:
    """A table that can't be read is left out, and costs no other its frame."""
    found = {}
    for table_id, hand_ids in shown.items():
        try:
            now = snapshots.now(tx, table_id)
            wanted = hand_ids - {None, now.table.hand_id} if now else hand_ids
            wanted |= {None} if wanted else set()
            found[table_id] = _Stored(now, {h: snapshots.ended(tx, table_id, h) for h in wanted})
        except Exception as error:
            if is_outage(error):
                raise  # the database's trouble, not this table's
            log.exception("table %s can't be read for its pages", table_id)
    return found


def _missed(visitor: Visitor, stored: _Stored, closed: str | None) -> list[Snapshot]:
    """The end of the hand that the page has, and then whatever has followed it."""
    now = [stored.now] if stored.now else []
    if visitor.is_over or (stored.now and visitor.hand_id in (None, stored.now.table.hand_id)):
        return now
    if ended := stored.ended.get(visitor.hand_id):
        return [ended, *now]
    # A match that ends between hands is summed up under its last result.
    last, summed_up = stored.ended.get(None), []
    if (
        last
        and visitor.match_id
        and last.table.match_id == visitor.match_id
        and not last.match_goes_on
    ):
        summed_up = [replace(last, table=replace(last.table, revision=(visitor.revision or 0) + 1))]
    notice = visitor.words.plain(f"closed-{closed}" if closed else "page-table-over")
    visitor.connection.send({"closed": notice, "gone": not (now or summed_up)})
    visitor.is_over = True
    return [*summed_up, *now]
