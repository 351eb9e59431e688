"""Sends each table's pages what is stored, whenever any replica announces a change."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial

from bot.runtime.background import Background
from bot.runtime.errors import StorageDown
from bot.sessions.service import TableService
from bot.sessions.transaction import Transaction
from bot.store.announcements import ANY_TABLE, Announcement
from bot.store.faults import apart, is_outage
from bot.web.line import Goodbye
from bot.web.showing import News, Showing, read_news
from bot.web.views.table import TableFrames, clock_of
from bot.web.visitor import Visitor

log = logging.getLogger(__name__)

TABLES_A_ROUND = 50  # so that moves never wait long behind a read


class Broadcast:
    def __init__(self, service: TableService, background: Background, username: str) -> None:
        self._service, self._background, self._username = service, background, username
        self._by_table: dict[str, set[Visitor]] = {}
        self._stale: dict[str, str | None] = {}  # and why it closed, if it did
        self._turned: set[Visitor] = set()  # those who turned elsewhere during a round's read
        self._is_running = False
        self._next_round = asyncio.Event()
        service.subscribers.append(self._hear)

    def follow(self, visitor: Visitor, table_id: str | None, hand_id: str | None = None) -> None:
        if visitor.table_id:
            self._by_table[visitor.table_id].remove(visitor)
            if not self._by_table[visitor.table_id]:
                del self._by_table[visitor.table_id]
        if self._is_running:
            self._turned.add(visitor)
        visitor.table_id, visitor.hand_id = table_id, hand_id
        visitor.revision, visitor.is_over = None, False
        if table_id:
            self._by_table.setdefault(table_id, set()).add(visitor)
            self._mark(table_id)

    async def sent(self) -> None:
        """Wait for the next round, if there is to be one."""
        if self._stale:
            await self._next_round.wait()

    def _hear(self, announcement: Announcement) -> None:
        if announcement is ANY_TABLE:
            for table_id in self._by_table:
                self._mark(table_id)
        elif announcement.table_id in self._by_table:
            self._mark(announcement.table_id, announcement.closed)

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
                    done.set()
        finally:
            self._is_running = False

    async def _round(self) -> None:
        closings = {key: self._stale.pop(key) for key in list(self._stale)[:TABLES_A_ROUND]}
        audiences = {key: set(self._by_table.get(key, ())) for key in closings}
        shown = {key: {v.hand_id for v in them if not v.is_over} for key, them in audiences.items()}
        self._turned.clear()
        try:
            news = await self._service.read(partial(_read_each, shown))
        except StorageDown:
            news = {}
        for table_id, audience in audiences.items():
            audience -= self._turned
            try:
                if table_id in news:
                    self._tell(audience, news[table_id], closings[table_id])
                    continue
            except Exception:
                log.exception("table %s can't be drawn for its pages", table_id)
            for visitor in audience:  # it says so, and tries again
                visitor.line.close(Goodbye.TRY_LATER)

    def _tell(self, audience: Iterable[Visitor], news: News, closed: str | None) -> None:
        frames = TableFrames(self._username, self._service.clock.now())
        for visitor in audience:
            for showing in _to_show(visitor, news, closed):
                table = showing.table
                if (table.hand_id, table.revision) != (visitor.hand_id, visitor.revision):
                    visitor.line.send(frames.frame(showing, visitor.words, visitor.who.player))
                elif showing.deadline != visitor.deadline:
                    visitor.line.send({"clock": clock_of(showing, frames.now)})
                if table.token and visitor.who.player in table.people:
                    visitor.invitation = table.token  # so that they can stand up and sit again
                visitor.hand_id, visitor.revision = table.hand_id, table.revision
                visitor.deadline, visitor.is_over = showing.deadline, not table.is_open


def _read_each(shown: dict[str, set[str | None]], tx: Transaction) -> dict[str, News]:
    """A table that can't be read is left out, and costs no other its frame."""
    news = {}
    for table_id, hand_ids in shown.items():
        try:
            with apart(tx.db):
                news[table_id] = read_news(tx, table_id, hand_ids)
        except Exception as error:
            if is_outage(error):
                raise  # the database's trouble, not this table's
            log.exception("table %s can't be read for its pages", table_id)
    return news


def _to_show(visitor: Visitor, news: News, closed: str | None) -> list[Showing]:
    """The end of the hand that the page has, and then whatever has followed it."""
    now = [news.now] if news.now else []
    if visitor.is_over or (news.now and visitor.hand_id in (None, news.now.table.hand_id)):
        return now
    if ended := news.ended.get(visitor.hand_id):
        return [ended, *now]
    notice = visitor.words.plain(f"closed-{closed}" if closed else "page-table-over")
    visitor.line.send({"closed": notice, "gone": not now})
    visitor.is_over = True
    return now
