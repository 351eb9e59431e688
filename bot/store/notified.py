"""Who has asked to be told when a table or a club night opens in a group."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, select, update

from bot.store.schema import notified
from bot.store.upsert import Upsert

_ADD = Upsert(notified)
_DUE = (
    select(notified.c.person_id)
    .where(notified.c.chat_id == bindparam("chat"), notified.c.told_at <= bindparam("since"))
    .order_by(notified.c.person_id)
    .with_for_update()
)


def add(db: Connection, chat_id: int, person_id: int) -> None:
    _ADD.run(db, [{"chat_id": chat_id, "person_id": person_id, "told_at": 0}])


def remove(db: Connection, chat_id: int, person_id: int) -> None:
    db.execute(delete(notified).filter_by(chat_id=chat_id, person_id=person_id))


def groups_of(db: Connection, person_id: int) -> list[int]:
    return list(db.scalars(select(notified.c.chat_id).where(notified.c.person_id == person_id)))


def untold_since(db: Connection, chat_id: int, since: float) -> list[int]:
    return list(db.scalars(_DUE, {"chat": chat_id, "since": since}))


def note_told(db: Connection, chat_id: int, people: Collection[int], now: float) -> None:
    told = (notified.c.chat_id == chat_id, notified.c.person_id.in_(people))
    db.execute(update(notified).where(*told).values(told_at=now))
