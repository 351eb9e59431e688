"""Running scores, kept as totals so that reading them never scans the history."""

from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, bindparam, case, delete, func, select

from bot.store.schema import daily_scores, evenings, people, records, scores
from bot.store.upsert import Upsert
from core.company import Company
from core.game import Result

DAY = 24 * 3600
EVENING_GAP = 6 * 3600


class Period(StrEnum):
    TONIGHT = "tonight"  # the latest run of hands with no gap of six hours
    WEEK = "week"  # today, in UTC, and the 6 days before
    MONTH = "month"  # today and the 29 before
    ALL = "all"


class Score(NamedTuple):
    label: str  # a game's key, or a person's name
    points: int
    hands: int
    wins: int
    streak: int = 0  # wins in a row, up to the last hand
    best_streak: int = 0
    best_points: int = 0  # from one hand


def _adding(table: Table) -> Upsert:
    """The database adds, so that two hands which end together both count."""
    return Upsert(table, lambda new: {n: table.c[n] + new[n] for n in ("points", "hands", "wins")})


def _totals(table: Table) -> list[ColumnElement[Any]]:
    return [func.sum(table.c[name]).label(name) for name in ("points", "hands", "wins")]


def _greater(a: ColumnElement[Any], b: ColumnElement[Any]) -> ColumnElement[Any]:
    return case((a > b, a), else_=b)


def _bettered(new: Any) -> dict[str, ColumnElement[Any]]:
    streak = case((new.streak > 0, records.c.streak + new.streak), else_=0)
    return {
        "streak": streak,
        "best_streak": _greater(_greater(streak, new.best_streak), records.c.best_streak),
        "best_points": _greater(new.best_points, records.c.best_points),
    }


def _extended(new: Any) -> dict[str, ColumnElement[Any]]:
    goes_on = new.last_at - evenings.c.last_at < EVENING_GAP
    return {"began": case((goes_on, evenings.c.began), else_=new.began), "last_at": new.last_at}


_ADD, _ADD_DAILY = _adding(scores), _adding(daily_scores)
_NOTE_RECORD, _NOTE_EVENING = Upsert(records, _bettered), Upsert(evenings, _extended)
_EVENING = select(evenings.c.began).where(evenings.c.chat_id == bindparam("chat"))
_OF_PERSON = (
    select(scores.c.chat_id, scores.c.game, *_totals(scores))
    .where(scores.c.person_id == bindparam("person"))
    .group_by(scores.c.chat_id, scores.c.game)
    .order_by(scores.c.chat_id.desc())
)
_RECORDS = select(records).where(records.c.person_id == bindparam("person"))


def add(db: Connection, table: Company, result: Result, now: float) -> None:
    chat_id = table.chat_id
    gains = sorted(  # one order everywhere, so that two hands can't wait for each other
        (seat.player, result.points[index], int(index in result.winners))
        for index, seat in enumerate(table.seats)
        if not seat.is_computer
    )
    keys = [{"chat_id": chat_id, "game": table.game.family, "person_id": p} for p, _, _ in gains]
    counts = [{"points": points, "hands": 1, "wins": won} for _, points, won in gains]
    bests = [{"streak": won, "best_streak": won, "best_points": max(n, 0)} for _, n, won in gains]
    rows = [key | count for key, count in zip(keys, counts, strict=True)]
    ranked = len(gains) == len(table.seats)  # hands with computers stay out of /top
    if ranked and table.in_group:
        _NOTE_EVENING.run(db, [{"chat_id": chat_id, "began": int(now), "last_at": now}])
        when = {"day": int(now // DAY), "evening": db.scalar(_EVENING, {"chat": chat_id})}
        _ADD_DAILY.run(db, [row | when for row in rows])
    _ADD.run(db, [row | {"ranked": ranked} for row in rows])
    _NOTE_RECORD.run(db, [key | best for key, best in zip(keys, bests, strict=True)])


def of_person(db: Connection, person_id: int, only_in: int | None = None) -> dict[int, list[Score]]:
    """Each chat's scores, by game."""
    totals, noted = _OF_PERSON, _RECORDS
    if only_in is not None:
        totals = totals.where(scores.c.chat_id == only_in)
        noted = noted.where(records.c.chat_id == only_in)
    bests = {
        (row.chat_id, row.game): (row.streak, row.best_streak, row.best_points)
        for row in db.execute(noted, {"person": person_id})
    }
    by_chat: dict[int, list[Score]] = {}
    for row in db.execute(totals, {"person": person_id}):
        counts = map(int, (row.points, row.hands, row.wins))
        best = bests.get((row.chat_id, row.game), ())
        by_chat.setdefault(row.chat_id, []).append(Score(row.game, *counts, *best))
    return by_chat


def top(
    db: Connection,
    chat_id: int,
    limit: int,
    now: float,
    period: Period = Period.ALL,
    game: str = "",
) -> list[Score]:
    table = scores if period is Period.ALL else daily_scores
    wanted: list[ColumnElement[bool]] = [table.c.chat_id == chat_id]
    if period is Period.ALL:
        wanted.append(table.c.ranked)
    elif period is Period.TONIGHT:
        began = db.scalar(_EVENING, {"chat": chat_id}) or 0
        wanted += [table.c.day >= began // DAY, table.c.evening == began]
    else:
        wanted.append(table.c.day > int(now // DAY) - (7 if period is Period.WEEK else 30))
    points, *counts = _totals(table)
    rows = db.execute(
        select(people.c.name, points, *counts)
        .join_from(table, people, people.c.id == table.c.person_id)
        .where(*wanted, *([table.c.game == game] if game else []))
        .group_by(table.c.person_id, people.c.name)
        .order_by(points.desc(), table.c.person_id)
        .limit(limit)
    )
    return [Score(row.name, int(row.points), int(row.hands), int(row.wins)) for row in rows]


def move(db: Connection, old: int, new: int) -> None:
    """Whatever was scored in the new chat before we heard of the upgrade is added to."""
    merges = {
        evenings: _NOTE_EVENING,
        daily_scores: _ADD_DAILY,
        scores: _ADD,
        records: _NOTE_RECORD,
    }
    for table, merge in merges.items():
        locked = select(table).where(table.c.chat_id == old).with_for_update()
        if not (rows := [row._asdict() for row in db.execute(locked)]):
            continue
        # By key, so that a row which another replica has added meanwhile is not lost.
        db.execute(delete(table).where(*(c == bindparam(c.name) for c in table.primary_key)), rows)
        merge.run(db, [{**row, "chat_id": new} for row in rows])
