"""How many made each result. They name nobody, so a score reads no crowd and outlives /forget."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from sqlalchemy import ColumnElement, Connection, Double, case, func, literal, select

from bot.store.schema import day_tallies, streaks, tallies
from bot.store.upsert import Upsert
from core.matchpoints import HAIR

UNFINISHED = -(2**31)  # in place of a deal's points

Position = tuple[str, int, int]
"""A contest, one of its deals and a seat."""

_DAYS_POINTS = (day_tallies.c.points1, day_tallies.c.points2, day_tallies.c.points3)
_ADD = Upsert(tallies, lambda new: {"times": tallies.c.times + new.times})
_ADD_DAY = Upsert(day_tallies, lambda new: {"times": day_tallies.c.times + new.times})
_EXTEND = Upsert(
    streaks,
    lambda new: {
        "day": case((new.day > streaks.c.day, new.day), else_=streaks.c.day),
        "length": case(
            (new.day <= streaks.c.day, streaks.c.length),
            (new.day == streaks.c.day + 1, streaks.c.length + 1),
            else_=1,
        ),
    },
)


def add(db: Connection, contest_id: str, number: int, results: Iterable[tuple[int, int]]) -> None:
    """Each result is a seat and its points."""
    deal = {"contest": contest_id, "number": number}
    counted = sorted(Counter(results).items())  # one order, so that none waits for another
    _ADD.run(db, [deal | {"seat": s, "points": p, "times": times} for (s, p), times in counted])


def of(db: Connection, contest_ids: Collection[str]) -> dict[Position, dict[int, int]]:
    found: defaultdict[Position, dict[int, int]] = defaultdict(dict)
    for row in db.execute(select(tallies).where(tallies.c.contest.in_(contest_ids))):
        found[row.contest, row.number, row.seat][row.points] = row.times
    return found


def move_day(
    db: Connection, contest_id: str, before: Mapping[int, int], after: Mapping[int, int]
) -> None:
    """Someone has finished one more deal. Each mapping has their points, by the deal's number."""
    rows = [
        {"contest": contest_id, "times": times}
        | {column.name: points.get(n, UNFINISHED) for n, column in enumerate(_DAYS_POINTS, 1)}
        for points, times in ((before, -1), (after, 1))
        if points
    ]
    _ADD_DAY.run(db, rows)


def ahead_of(
    db: Connection, contest_id: str, scores: Sequence[Mapping[int, float]], total: float
) -> tuple[int, int]:
    """How many people's scores add up to more than `total`, and how many have played."""
    each = zip(_DAYS_POINTS, scores, strict=True)
    first, second, third = (_score_of(p, [(UNFINISHED, 0.0), *sorted(s.items())]) for p, s in each)
    times = day_tallies.c.times
    counts = select(
        func.sum(case((first + second + third > total + HAIR, times), else_=0)), func.sum(times)
    )
    ahead, everyone = db.execute(counts.where(day_tallies.c.contest == contest_id)).one()
    return int(ahead or 0), int(everyone or 0)


def _score_of(points: ColumnElement[int], scores: list[tuple[int, float]]) -> ColumnElement[float]:
    """By halving, as a plain CASE would try every result for each of thousands of rows."""
    if len(scores) == 1:
        return literal(scores[0][1], Double)
    half = len(scores) // 2
    below, above = _score_of(points, scores[:half]), _score_of(points, scores[half:])
    return case((points < scores[half][0], below), else_=above)


def extend_streak(db: Connection, person_id: int, day: int) -> None:
    _EXTEND.run(db, [{"person_id": person_id, "day": day, "length": 1}])


def streak(db: Connection, person_id: int, today: int) -> int:
    """Days in a row with a finished deal, up to today or yesterday."""
    alive = (streaks.c.person_id == person_id, streaks.c.day >= today - 1)
    return db.scalar(select(streaks.c.length).where(*alive)) or 0
