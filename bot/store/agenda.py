"""Work that falls due at a time, and is no table's."""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, case, delete, func, select, update

from bot.store.schema import agenda
from bot.store.upsert import Upsert


class Job(StrEnum):
    CHOOSE_DEALS = "choose-deals"  # about a game
    CLOSE_BOARD = "close-board"  # about a group and a day
    RUN_NIGHT = "run-night"


class Item(NamedTuple):
    job: str
    about: str


_SOONER = Upsert(
    agenda, lambda new: {"due": case((new.due < agenda.c.due, new.due), else_=agenda.c.due)}
)
_NEXT_DUE = select(func.min(agenda.c.due))


def add(db: Connection, item: Item, due: float) -> None:
    """One that is there is only ever brought forward. Its row is then locked."""
    _SOONER.run(db, [item._asdict() | {"due": due}])


def has(db: Connection, item: Item, lock: bool = False) -> bool:
    found = select(agenda).filter_by(**item._asdict())
    return db.execute(found.with_for_update() if lock else found).first() is not None


def count_after(db: Connection, job: Job, time: float) -> int:
    later = (agenda.c.job == job, agenda.c.due >= time)
    return db.execute(select(func.count()).where(*later)).scalar_one()


def next_due(db: Connection) -> float | None:
    soonest: float | None = db.scalar(_NEXT_DUE)
    return soonest


def claim_due(db: Connection, now: float, until: float, limit: int) -> list[Item]:
    """No replica is given them again before `until`."""
    due = select(agenda.c.job, agenda.c.about).where(agenda.c.due <= now).order_by(agenda.c.due)
    items = [Item(*row) for row in db.execute(due.limit(limit).with_for_update(skip_locked=True))]
    for item in items:
        put_off(db, item, until)
    return items


def put_off(db: Connection, item: Item, until: float) -> None:
    db.execute(update(agenda).filter_by(**item._asdict()).values(due=until))


def remove(db: Connection, item: Item) -> None:
    db.execute(delete(agenda).filter_by(**item._asdict()))
