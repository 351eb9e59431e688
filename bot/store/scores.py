"""Running scores, kept as totals so that reading them never scans the history."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select

from bot.store.schema import people, scores
from bot.store.upsert import Upsert
from core.game import Result
from core.table import Table


class Score(NamedTuple):
    label: str  # a game's key, or a person's name
    points: int
    hands: int
    wins: int


_COUNTS = ("points", "hands", "wins")
# Added by the database, so that two hands which end together both count.
_ADD = Upsert(scores, lambda new: {name: scores.c[name] + new[name] for name in _COUNTS})
_POINTS, _HANDS, _WINS = (func.sum(scores.c[name]).label(name) for name in _COUNTS)
_OF_PERSON = (
    select(scores.c.chat_id, scores.c.game, _POINTS, _HANDS, _WINS)
    .where(scores.c.person_id == bindparam("person_id"))
    .group_by(scores.c.chat_id, scores.c.game)
    .order_by(scores.c.chat_id.desc())
)
_TOP = (
    select(people.c.name, _POINTS, _HANDS, _WINS)
    .join_from(scores, people, people.c.id == scores.c.person_id)
    .where(scores.c.chat_id == bindparam("chat_id"), scores.c.ranked)
    .group_by(scores.c.person_id, people.c.name)
    .order_by(_POINTS.desc(), scores.c.person_id)
    .limit(bindparam("limit"))
)


def add(db: Connection, chat_id: int, table: Table, result: Result) -> None:
    ranked = table.is_all_people  # hands with computers stay out of /top
    hand = {"chat_id": chat_id, "game": table.game_key, "ranked": ranked, "hands": 1}
    gains = sorted(  # one order everywhere, so that two hands can't wait for each other
        (seat.player, result.points[index], int(index in result.winners))
        for index, seat in enumerate(table.seats)
        if not seat.is_computer
    )
    _ADD.run(db, [{**hand, "person_id": p, "points": n, "wins": won} for p, n, won in gains])


def of_person(db: Connection, person_id: int) -> dict[int, list[Score]]:
    """Each chat's scores, by game."""
    by_chat: dict[int, list[Score]] = {}
    for row in db.execute(_OF_PERSON, {"person_id": person_id}):
        score = Score(row.game, int(row.points), int(row.hands), int(row.wins))
        by_chat.setdefault(row.chat_id, []).append(score)
    return by_chat


def top(db: Connection, chat_id: int, limit: int) -> list[Score]:
    rows = db.execute(_TOP, {"chat_id": chat_id, "limit": limit})
    return [Score(row.name, int(row.points), int(row.hands), int(row.wins)) for row in rows]


def move(db: Connection, old: int, new: int) -> None:
    """Whatever was scored in the new chat before we heard of the upgrade is added to."""
    rows = db.execute(delete(scores).where(scores.c.chat_id == old).returning(scores)).mappings()
    _ADD.run(db, [{**row, "chat_id": new} for row in rows])
