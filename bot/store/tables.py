"""Open tables. They are kept in memory, and each change is one write to one row.

A row's version fences replicas: a save on top of any other than it read changes nothing. On
PostgreSQL each read asks for the version too. SQLite has one bot, so there memory is the truth.
"""

from dataclasses import replace
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache
from sqlalchemy import Connection, Select, bindparam, delete, func, insert, select, update

from bot.store.connection import RowLocked, unfinished
from bot.store.schema import broken_tables, seats, tables
from bot.store.table_codec import decode, encode, encode_moves
from core.table import Table

KEPT_TABLES = 20_000


class BrokenTable(Exception):
    def __init__(self, table_id: str) -> None:
        super().__init__(f"table {table_id} can't be read")
        self.table_id = table_id


class _Copy(NamedTuple):
    version: int
    table: Table | None  # None once it is removed


_THIS, _LIVE = tables.c.id == bindparam("table"), ~tables.c.is_resting
_ROW = select(tables).where(_THIS)
_FIND = select(tables.c.id, tables.c.version)
_BY_ID = _FIND.where(_THIS)
_LOCK = _BY_ID.with_for_update()
_BY_HAND = _FIND.where(tables.c.hand_id == bindparam("hand"), _LIVE)
_BY_TOKEN = _FIND.where(tables.c.token == bindparam("link"), _LIVE)
_IN_CHAT = _FIND.where(tables.c.chat_id == bindparam("chat"))
_IN_PLACE = _IN_CHAT.where(tables.c.thread == bindparam("topic"))
_AT = {False: _IN_PLACE.where(_LIVE), True: _IN_PLACE.where(tables.c.is_resting)}
_KNOWING = _FIND.where(seats.c.table_id == tables.c.id, seats.c.person_id == bindparam("person"))
_SEATING = _KNOWING.where(_LIVE).order_by(tables.c.chat_id, tables.c.thread)
_DUE = (
    select(tables.c.id)
    .where(tables.c.wake <= bindparam("now"))
    .order_by(tables.c.wake)
    .limit(bindparam("limit"))
    .with_for_update(skip_locked=True)
)
_NEXT_WAKE = select(func.min(tables.c.wake))
_CHANGE = update(tables).where(_THIS)
_REPLACE = _CHANGE.where(tables.c.version == bindparam("was"))
_APPEND = _REPLACE.values(moves=tables.c.moves + bindparam("more"))
_SIT, _UNSEAT = insert(seats), delete(seats).where(seats.c.table_id == bindparam("table"))


class Memory:
    """The tables as they were last committed, for all of one bot's threads."""

    def __init__(self) -> None:
        self._copies: LRUCache[str, _Copy] = LRUCache(KEPT_TABLES)
        self._lock = Lock()

    def get(self, table_id: str) -> _Copy | None:
        with self._lock:
            return self._copies.get(table_id)

    def keep(self, copies: dict[str, _Copy]) -> None:
        """A slow reader may bring an older version than is here."""
        with self._lock:
            for table_id, copy in copies.items():
                if copy.version >= self._copies.get(table_id, copy).version:
                    self._copies[table_id] = copy

    def drop(self, table_id: str) -> None:
        with self._lock:
            self._copies.pop(table_id, None)


class Tables:
    """The tables as one command sees them."""

    def __init__(self, db: Connection, memory: Memory) -> None:
        self._db, self._memory = db, memory
        self._is_sole_owner = db.dialect.name == "sqlite"
        self._locked: dict[str, _Copy] = {}
        self.changed: dict[str, _Copy] = {}

    def finish(self) -> None:
        """The command has succeeded. Others in its transaction see its changes, and then all do."""
        if self.changed:
            shared = unfinished(self._db)
            if not shared.tables:
                shared.at_commit.append(lambda: self._memory.keep(shared.tables))
            shared.tables |= self.changed

    def lock(self, table_id: str) -> Table | None:
        """No other transaction can change the table until this one ends."""
        if table_id not in self._locked:
            self._locked[table_id] = self._one(table_id, _LOCK)
        return self._locked[table_id].table

    def by_id(self, table_id: str) -> Table | None:
        """A resting one too."""
        return self._one(table_id, _BY_ID).table

    def by_hand(self, hand_id: str) -> Table | None:
        found = (t for t in self._find(_BY_HAND, hand=hand_id) if t.hand_id == hand_id)
        return next(found, None)

    def by_token(self, token: str) -> Table | None:
        return next(iter(self._find(_BY_TOKEN, link=token)), None)

    def at(self, chat_id: int, thread: int, resting: bool = False) -> list[Table]:
        found = self._find(_AT[resting], chat=chat_id, topic=thread)
        return sorted(found, key=lambda table: table.number)

    def in_chat(self, chat_id: int) -> list[Table]:
        return self._find(_IN_CHAT.where(_LIVE), chat=chat_id)

    def seating(self, person_id: int) -> list[Table]:
        """Where the person is one of the `members`."""
        return self._find(_SEATING, person=person_id)

    def knowing(self, person_id: int) -> list[Table]:
        """As `seating`, with those that rest."""
        return self._find(_KNOWING, person=person_id)

    def lobbies(self) -> list[Table]:
        unplayed = self._find(_FIND.where(_LIVE, tables.c.moves == ""))
        return [table for table in unplayed if not table.is_dealt]

    def save(self, table: Table) -> None:
        before = self.lock(table.id)
        was = self._locked[table.id].version
        row: dict[str, Any] = {"version": was + 1, "state": encode(table)}
        row["wake"], moves = table.clocks.wake, table.hand.moves if table.hand else ()
        if before and before.hand and table.hand and _columns(before) == _columns(table):
            more = encode_moves(moves[len(before.hand.moves) :])
            done = self._db.execute(_APPEND, {"table": table.id, "was": was, "more": more, **row})
        else:
            row |= _columns(table) | {"moves": encode_moves(moves)}
            key = {"table": table.id, "was": was} if before else {"id": table.id}
            done = self._db.execute(_REPLACE if before else insert(tables), key | row)
        if before and not done.rowcount:
            self._memory.drop(table.id)
            raise RowLocked
        if not before or before.members != table.members:
            self._db.execute(_UNSEAT, {"table": table.id})
            if rows := [{"table_id": table.id, "person_id": person} for person in table.members]:
                self._db.execute(_SIT, rows)
        self._locked[table.id] = self.changed[table.id] = _Copy(was + 1, table)

    def remove(self, table_id: str) -> None:
        self._db.execute(delete(tables).where(_THIS), {"table": table_id})
        self._db.execute(_UNSEAT, {"table": table_id})
        self._locked[table_id] = self.changed[table_id] = _Copy(2**62, None)

    def set_aside(self, table_id: str) -> tuple[str, int, int] | None:
        """Keep a broken table for the host to look at, and return its hand, chat and topic."""
        if (row := self._db.execute(_ROW.with_for_update(), {"table": table_id}).first()) is None:
            return None
        kept = {"id": row.hand_id, "chat_id": row.chat_id, "state": f"{row.state}\n{row.moves}"}
        self._db.execute(insert(broken_tables), kept)
        self.remove(table_id)
        return row.hand_id, row.chat_id, row.thread

    def move(self, old: int, new: int) -> None:
        """To a supergroup. A table that is already there is seconds old, and gives way."""
        moving = [t for found in self._find(_IN_CHAT, chat=old) if (t := self.lock(found.id))]
        for clashing in self.in_chat(new):
            if any(table.thread == clashing.thread and not table.is_resting for table in moving):
                self.remove(clashing.id)
        for table in moving:
            self.save(replace(table, chat_id=new))

    def _known(self, table_id: str) -> _Copy | None:
        shared: _Copy | None = unfinished(self._db).tables.get(table_id)
        return self._locked.get(table_id) or shared or self._memory.get(table_id)

    def _one(self, table_id: str, query: Select[Any]) -> _Copy:
        if (self._is_sole_owner or table_id in self._locked) and (known := self._known(table_id)):
            return known
        row = self._db.execute(query, {"table": table_id}).first()
        return self._at_least(row.id, row.version) if row else _Copy(0, None)

    def _find(self, query: Select[Any], **values: object) -> list[Table]:
        copies = [self._at_least(r.id, r.version) for r in self._db.execute(query, values).all()]
        return [copy.table for copy in copies if copy.table]

    def _at_least(self, table_id: str, version: int) -> _Copy:
        if (known := self._known(table_id)) and known.version >= version:
            return known
        if (row := self._db.execute(_ROW, {"table": table_id}).first()) is None:
            return _Copy(0, None)
        try:
            copy = _Copy(row.version, decode(row.state, row.moves))
        except Exception as error:
            raise BrokenTable(table_id) from error
        self._memory.keep({table_id: copy})
        return copy


def _columns(table: Table) -> dict[str, Any]:
    """What tables are found by."""
    place = {"chat_id": table.chat_id, "thread": table.thread, "is_resting": table.is_resting}
    return {"hand_id": table.hand_id, "token": table.token, **place}


def groups(db: Connection) -> list[int]:
    """Those with a table open."""
    return list(db.scalars(select(tables.c.chat_id).where(tables.c.chat_id < 0, _LIVE).distinct()))


def count(db: Connection) -> int:
    return db.execute(select(func.count()).where(_LIVE)).scalar_one()


def next_wake(db: Connection) -> float | None:
    soonest: float | None = db.scalar(_NEXT_WAKE)
    return soonest


def claim_due(db: Connection, now: float, until: float, limit: int) -> list[str]:
    """Tables whose time has come. No replica is given them again before `until`."""
    due = list(db.scalars(_DUE, {"now": now, "limit": limit}))
    if due:
        db.execute(_CHANGE, [{"table": table_id, "wake": until} for table_id in due])
    return due
