"""The turns that a person's reviews found costly, each with the day on which it comes back."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from bot.store.schema import lessons
from bot.store.upsert import Upsert

_ADD = Upsert(lessons)


class Lesson(NamedTuple):
    hand_id: str
    place: int  # among the hand's moves


class Counts(NamedTuple):
    due: int
    later: int
    learnt: int


def add(db: Connection, person_id: int, found: Iterable[Lesson], day: int) -> None:
    _ADD.run(db, [{"person_id": person_id, "due": day, **each._asdict()} for each in found])


def due(db: Connection, person_id: int, today: int) -> list[Lesson]:
    """Those that have waited longest first."""
    theirs = select(lessons.c.hand_id, lessons.c.place).where(lessons.c.person_id == person_id)
    found = theirs.where(lessons.c.due <= today).order_by(lessons.c.due, *lessons.primary_key)
    return [Lesson(*row) for row in db.execute(found)]


def note_try(db: Connection, person_id: int, lesson: Lesson, today: int, is_right: bool) -> None:
    """It is learnt only when it is due, as on the day of its review the answer is fresh."""
    tried = update(lessons).filter_by(person_id=person_id, **lesson._asdict())
    db.execute(tried.where(lessons.c.due <= today).values(due=None if is_right else today + 1))


def counts(db: Connection, person_id: int, today: int) -> Counts:
    day = lessons.c.due
    each = (func.count().filter(which) for which in (day <= today, day > today, day.is_(None)))
    return Counts._make(db.execute(select(*each).where(lessons.c.person_id == person_id)).one())
