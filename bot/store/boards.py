"""Each group's board of the day's deals: who has asked to be on it, and their past days."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select

from bot.store.schema import board_days, board_members, boards
from bot.store.upsert import Upsert


class Board(NamedTuple):
    chat_id: int
    thread: int
    game: str  # the last that was asked for


class Total(NamedTuple):
    game: str
    person_id: int
    means: float  # added up
    days: int


_PLACE = Upsert(boards, lambda new: {"thread": new.thread, "game": new.game})
_JOIN, _ADD_DAY = Upsert(board_members), Upsert(board_days)
_members = board_members.c


def place(db: Connection, board: Board) -> None:
    _PLACE.run(db, [board._asdict()])


def get(db: Connection, chat_id: int) -> Board | None:
    row = db.execute(select(boards).where(boards.c.chat_id == chat_id)).first()
    return Board(*row) if row else None


def join(db: Connection, chat_id: int, person_id: int) -> None:
    _JOIN.run(db, [{"chat_id": chat_id, "person_id": person_id}])


def leave(db: Connection, chat_id: int, person_id: int) -> bool:
    """False if they were not on it."""
    theirs = delete(board_members).filter_by(chat_id=chat_id, person_id=person_id)
    return db.execute(theirs).rowcount > 0


def members(db: Connection, chat_id: int) -> list[int]:
    return list(db.scalars(select(_members.person_id).where(_members.chat_id == chat_id)))


def of_person(db: Connection, person_id: int) -> list[Board]:
    theirs = (_members.chat_id == boards.c.chat_id, _members.person_id == person_id)
    return sorted(Board(*row) for row in db.execute(select(boards).where(*theirs)))


def friends(db: Connection, person_id: int) -> set[int]:
    """The others on any board that they are on."""
    theirs = select(_members.chat_id).where(_members.person_id == person_id)
    found = db.scalars(select(_members.person_id).where(_members.chat_id.in_(theirs)))
    return set(found) - {person_id}


def add_day(
    db: Connection, chat_id: int, day: int, means: Iterable[tuple[str, int, float]]
) -> None:
    """Each is a game, a person and their mean."""
    where = {"chat_id": chat_id, "day": day}
    _ADD_DAY.run(db, [where | {"game": g, "person_id": p, "mean": mean} for g, p, mean in means])


def totals(db: Connection, chat_id: int, first_day: int, last_day: int) -> list[Total]:
    days = board_days.c
    rows = db.execute(
        select(days.game, days.person_id, func.sum(days.mean), func.count())
        .where(days.chat_id == chat_id, days.day.between(first_day, last_day))
        .group_by(days.game, days.person_id)
    )
    return [Total(*row) for row in rows]
