"""Open tables: finding, locking and saving them."""

from collections import OrderedDict
from threading import Lock
from typing import Any

from sqlalchemy import Connection, Row, Select, bindparam, delete, func, insert, select, update

from bot.store.open_table import OpenTable, decode, encode
from bot.store.schema import broken_tables, seats, tables

CACHED_TABLES = 20_000


class BrokenTable(Exception):
    def __init__(self, table_id: str) -> None:
        super().__init__(f"table {table_id} can't be read")
        self.table_id = table_id


_THIS = tables.c.id == bindparam("table")
_BY_ID = select(tables).where(_THIS)
_LOCK = _BY_ID.with_for_update()
_BY_HAND = select(tables).where(tables.c.hand_id == bindparam("hand"))
_BY_TOKEN = select(tables).where(tables.c.token == bindparam("link"))
_IN_CHAT = select(tables).where(tables.c.chat_id == bindparam("chat")).order_by(tables.c.thread)
_AT = _IN_CHAT.where(tables.c.thread == bindparam("topic"))
_SEATING = (
    select(tables)
    .join(seats, seats.c.table_id == tables.c.id)
    .where(seats.c.person_id == bindparam("person"))
    .order_by(tables.c.chat_id, tables.c.thread)
)
_DUE = (
    select(tables.c.id)
    .where(tables.c.wake <= bindparam("now"))
    .order_by(tables.c.wake)
    .limit(bindparam("limit"))
    .with_for_update(skip_locked=True)
)
_NEXT_WAKE = select(func.min(tables.c.wake))
_ADD, _CHANGE, _DELETE = insert(tables), update(tables).where(_THIS), delete(tables).where(_THIS)
_SIT, _UNSEAT = insert(seats), delete(seats).where(seats.c.table_id == bindparam("table"))

# Replaying a long hand takes milliseconds. A copy is used only if the database has the same text.
_copies: OrderedDict[str, tuple[str, OpenTable]] = OrderedDict()
_copies_lock = Lock()


def lock(db: Connection, table_id: str) -> OpenTable | None:
    """No other transaction can change the table until this one ends."""
    return next(iter(_select(db, _LOCK, table=table_id)), None)


def by_id(db: Connection, table_id: str) -> OpenTable | None:
    return next(iter(_select(db, _BY_ID, table=table_id)), None)


def by_hand(db: Connection, hand_id: str) -> OpenTable | None:
    return next(iter(_select(db, _BY_HAND, hand=hand_id)), None)


def by_token(db: Connection, token: str) -> OpenTable | None:
    return next(iter(_select(db, _BY_TOKEN, link=token)), None)


def at(db: Connection, chat_id: int, thread: int) -> list[OpenTable]:
    return sorted(_select(db, _AT, chat=chat_id, topic=thread), key=lambda opened: opened.number)


def in_chat(db: Connection, chat_id: int) -> list[OpenTable]:
    return _select(db, _IN_CHAT, chat=chat_id)


def seating(db: Connection, person_id: int) -> list[OpenTable]:
    """Where the person is one of the `members`."""
    return _select(db, _SEATING, person=person_id)


def outside_matches(db: Connection) -> list[OpenTable]:
    return _select(db, select(tables).where(tables.c.match_id.is_(None)))


def groups(db: Connection) -> list[int]:
    """Those with a table open."""
    return list(db.scalars(select(tables.c.chat_id).where(tables.c.chat_id < 0).distinct()))


def count(db: Connection) -> int:
    return db.execute(select(func.count()).select_from(tables)).scalar_one()


def next_wake(db: Connection) -> float | None:
    soonest: float | None = db.scalar(_NEXT_WAKE)
    return soonest


def claim_due(db: Connection, now: float, until: float, limit: int) -> list[str]:
    """Tables whose time has come. No replica is given them again before `until`."""
    due = list(db.scalars(_DUE, {"now": now, "limit": limit}))
    if due:
        db.execute(_CHANGE, [{"table": table_id, "wake": until} for table_id in due])
    return due


def save(db: Connection, opened: OpenTable, before: OpenTable | None) -> None:
    state, key = encode(opened), {"table": opened.id}
    changes = {"revision": opened.revision, "state": state, "wake": opened.wake}
    changes |= {"match_id": opened.match_id, "hand_id": opened.hand_id}
    if before:
        db.execute(_CHANGE, key | changes)
    else:
        ids = {"id": opened.id, "token": opened.token}
        db.execute(_ADD, {**ids, "chat_id": opened.chat_id, "thread": opened.thread, **changes})
    if not before or before.members != opened.members:
        db.execute(_UNSEAT, key)
        if opened.members:
            db.execute(_SIT, [{"table_id": opened.id, "person_id": p} for p in opened.members])
    _keep_copy(state, opened)


def remove(db: Connection, table_id: str) -> None:
    db.execute(_DELETE, {"table": table_id})
    db.execute(_UNSEAT, {"table": table_id})
    with _copies_lock:
        _copies.pop(table_id, None)


def set_aside(db: Connection, table_id: str) -> tuple[str, int, int] | None:
    """Keep a broken table for the host to look at, and return its hand, chat and topic."""
    row = db.execute(_LOCK, {"table": table_id}).first()
    if row is None:
        return None
    db.execute(
        insert(broken_tables), {"id": row.hand_id, "chat_id": row.chat_id, "state": row.state}
    )
    remove(db, table_id)
    return row.hand_id, row.chat_id, row.thread


def move(db: Connection, old: int, new: int) -> None:
    """A table that is already in the new chat is seconds old, and gives way."""
    threads = db.scalars(select(tables.c.thread).where(tables.c.chat_id == old)).all()
    clashing = select(tables.c.id).where(tables.c.chat_id == new, tables.c.thread.in_(threads))
    for table_id in db.scalars(clashing).all():
        remove(db, table_id)
    db.execute(update(tables).where(tables.c.chat_id == old).values(chat_id=new))


def _select(db: Connection, query: Select[Any], **values: object) -> list[OpenTable]:
    return [_load(row) for row in db.execute(query, values).all()]


def _load(row: Row[Any]) -> OpenTable:
    state, opened = _copies.get(row.id, ("", None))
    stored = (row.state, row.chat_id, row.revision, row.match_id)
    if opened and stored == (state, opened.chat_id, opened.revision, opened.match_id):
        return opened
    beside = ("id", "chat_id", "thread", "revision", "match_id", "token")
    try:
        opened = decode(row.state, **{name: getattr(row, name) for name in beside})
    except Exception as error:
        raise BrokenTable(row.id) from error
    _keep_copy(row.state, opened)
    return opened


def _keep_copy(state: str, opened: OpenTable) -> None:
    with _copies_lock:
        _copies[opened.id] = (state, opened)
        _copies.move_to_end(opened.id)
        if len(_copies) > CACHED_TABLES:
            _copies.popitem(last=False)
