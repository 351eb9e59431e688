"""Running scores, kept as totals so that reading them never scans the history."""

from typing import NamedTuple

from sqlalchemy import Connection

from bot.store.sql import Sql
from core.game import Result
from core.table import Table


class Score(NamedTuple):
    label: str  # a game's key, or a person's name
    points: int
    hands: int
    wins: int


_ADD = Sql("""
    INSERT INTO scores (chat_id, person_id, game, ranked, points, hands, wins)
    VALUES (:chat_id, :person_id, :game, :ranked, :points, 1, :wins)
    ON CONFLICT (chat_id, person_id, game, ranked) DO UPDATE
    SET points = scores.points + excluded.points, hands = scores.hands + 1,
        wins = scores.wins + excluded.wins""")
_TOTALS = "sum(points) AS total, sum(hands), sum(wins)"
_OF_PERSON = Sql(f"""SELECT chat_id, game, {_TOTALS} FROM scores WHERE person_id = :id
    GROUP BY chat_id, game ORDER BY chat_id DESC""")
_TOP = Sql(f"""SELECT name, {_TOTALS} FROM scores JOIN people ON people.id = person_id
    WHERE chat_id = :chat_id AND ranked GROUP BY person_id, name
    ORDER BY total DESC, person_id LIMIT :limit""")


def add(db: Connection, chat_id: int, table: Table, result: Result) -> None:
    ranked = table.is_all_people  # hands with computers stay out of /top
    hand = {"chat_id": chat_id, "game": table.game_key, "ranked": ranked}
    rows = [
        {**hand, "person_id": seat.player, "points": points, "wins": int(index in result.winners)}
        for index, (seat, points) in enumerate(zip(table.seats, result.points, strict=True))
        if not seat.is_computer
    ]
    _ADD.run_each(db, rows)


def of_person(db: Connection, person_id: int) -> dict[int, list[Score]]:
    """Each chat's scores, by game."""
    by_chat: dict[int, list[Score]] = {}
    for chat_id, game, *totals in _OF_PERSON.all(db, id=person_id):
        by_chat.setdefault(chat_id, []).append(Score(game, *map(int, totals)))
    return by_chat


def top(db: Connection, chat_id: int, limit: int) -> list[Score]:
    rows = _TOP.all(db, chat_id=chat_id, limit=limit)
    return [Score(name, *map(int, totals)) for name, *totals in rows]
