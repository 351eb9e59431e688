"""Each person's one try at a contest's deal."""

from collections.abc import Collection, Iterable
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, or_, select, update

from bot.store.schema import blocks, contests, spent_tries, tries
from bot.store.upsert import Upsert


class Try(NamedTuple):
    contest: str
    person_id: int
    number: int
    seat: int
    at_table: str
    hand_id: str | None = None  # once it is finished
    points: int | None = None  # None unless it is finished, and counts
    was_helped: bool = False


_SPEND = Upsert(spent_tries)


def add(db: Connection, begun: Iterable[Try]) -> None:
    db.execute(insert(tries), [each._asdict() for each in begun])


def change(db: Connection, ended: Try) -> None:
    key = (column == getattr(ended, column.name) for column in tries.primary_key)
    db.execute(update(tries).where(*key).values(ended._asdict()))


def of_people(db: Connection, contest_id: str, people: Collection[int]) -> list[Try]:
    return _found(db, tries.c.contest == contest_id, tries.c.person_id.in_(people))


def of_contests(db: Connection, contest_ids: Collection[str]) -> list[Try]:
    """Everyone's, so not for a day's."""
    return _found(db, tries.c.contest.in_(contest_ids))


def best(db: Connection, contest_id: str, number: int, seat: int, limit: int) -> list[Try]:
    """The most points first, without anyone who is blocked."""
    found = select(tries).where(
        *(tries.c.contest == contest_id, tries.c.number == number, tries.c.seat == seat),
        tries.c.points.is_not(None),
        ~exists().where(blocks.c.id == tries.c.person_id),
    )
    return [Try(*row) for row in db.execute(found.order_by(tries.c.points.desc()).limit(limit))]


def forget(db: Connection, person_id: int, now: float) -> None:
    """Until each contest closes a digest stays, or coming back would give a second try."""
    theirs, closes_at = tries.c.person_id == person_id, contests.c.closes_at
    is_open = (contests.c.id == tries.c.contest) & or_(closes_at.is_(None), closes_at > now)
    open_ids = db.scalars(select(tries.c.contest).where(theirs, is_open).distinct())
    _SPEND.run(db, [_spent(contest_id, person_id) for contest_id in open_ids])
    db.execute(delete(tries).where(theirs))


def was_spent(db: Connection, contest_id: str, person_id: int) -> bool:
    """Whether they had a try at it, and were then forgotten."""
    found = select(spent_tries).filter_by(**_spent(contest_id, person_id))
    return db.execute(found).first() is not None


def _spent(contest_id: str, person_id: int) -> dict[str, str]:
    digest = sha256(f"{contest_id} {person_id}".encode()).hexdigest()[:12]
    return {"contest": contest_id, "digest": digest}


def _found(db: Connection, *conditions: ColumnElement[bool]) -> list[Try]:
    return sorted(Try(*row) for row in db.execute(select(tries).where(*conditions)))
