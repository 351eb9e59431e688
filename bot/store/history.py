"""Finished hands. Who played is kept apart from what happened, so that it can be erased."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection

from bot.store.chats import changed_rules
from bot.store.sql import Sql
from bot.store.tables import OpenTable
from core.fair import Deal
from core.game import Result
from core.record import make_record

FORGOTTEN = 0


@dataclass(frozen=True, slots=True)
class PastHand:
    number: int
    id: str
    chat_id: int | None  # None: a forgotten person's private chat
    thread: int
    ended_at: float
    opens_at: float | None  # when the seed may be shown; None for never
    record: dict[str, Any]
    players: tuple[int, ...]
    names: tuple[str, ...]

    @property
    def proof(self) -> dict[str, Any]:
        return dict(self.record["proof"])

    @property
    def sole_winner(self) -> int | None:
        winners = self.record["winners"]
        return self.players[winners[0]] if len(winners) == 1 else None

    def exported(self) -> dict[str, Any]:
        """The keys are public: add to them, never change them."""
        proof = self.proof
        seats = zip(self.players, self.names, proof["hands"], self.record["points"], strict=True)
        return {
            "id": self.id,
            "chat": self.chat_id,
            "topic": self.thread or None,
            "game": proof["game"],
            "ended": datetime.fromtimestamp(self.ended_at, UTC).isoformat(timespec="seconds"),
            "rules": self.record["rules"],
            "seats": [
                {"user": None if user < 0 else user, "name": name, "cards": cards, "points": points}
                for user, name, cards, points in seats
            ],
            "moves": [{"seat": seat, "move": move} for seat, move in self.record["moves"]],
            "winners": self.record["winners"],
            "record": proof,
        }


_ADD = Sql("""INSERT INTO hands (id, chat_id, thread, ended_at, opens_at, record)
    VALUES (:id, :chat_id, :thread, :ended_at, :opens_at, :record) RETURNING number""")
_ADD_SEAT = Sql("INSERT INTO hand_seats VALUES (:hand, :seat, :player, :name)")
_SEATS = Sql("SELECT player, name FROM hand_seats WHERE hand = :hand ORDER BY seat")
_BY_ID = Sql("SELECT * FROM hands WHERE id = :id")
_LAST_AT = Sql("""SELECT * FROM hands WHERE chat_id = :chat_id AND thread = :thread
    ORDER BY number DESC LIMIT 1""")
_LAST_OF = Sql("""SELECT * FROM hands
    WHERE number = (SELECT max(hand) FROM hand_seats WHERE player = :player)""")
_AFTER = Sql("SELECT * FROM hands WHERE number > :number ORDER BY number LIMIT 500")


def add(db: Connection, sitting: OpenTable, deal: Deal, result: Result, now: float) -> None:
    table = sitting.table
    sealed = table.game.sealed_for(table.rules)
    record = {
        "proof": make_record(table.game, table.shuffle, deal),
        "rules": changed_rules(table.rules),
        "moves": [(seat, str(move)) for seat, move in table.moves],
        "points": result.points,
        "winners": result.winners,
    }
    hand = {
        "id": sitting.id,
        "chat_id": sitting.chat_id,
        "thread": sitting.thread,
        "ended_at": now,
        "opens_at": None if sealed is None else now + sealed,
        "record": json.dumps(record, ensure_ascii=False),
    }
    number = _ADD.value(db, **hand)
    seats = [
        {"hand": number, "seat": index, "player": seat.player, "name": seat.name}
        for index, seat in enumerate(table.seats)
    ]
    _ADD_SEAT.run_each(db, seats)


def by_id(db: Connection, table_id: str) -> PastHand | None:
    return next(iter(_select(db, _BY_ID, id=table_id)), None)


def last_at(db: Connection, chat_id: int, thread: int) -> PastHand | None:
    return next(iter(_select(db, _LAST_AT, chat_id=chat_id, thread=thread)), None)


def last_of(db: Connection, player: int) -> PastHand | None:
    return next(iter(_select(db, _LAST_OF, player=player)), None)


def page_after(db: Connection, number: int) -> list[PastHand]:
    return _select(db, _AFTER, number=number)


def _select(db: Connection, query: Sql, **values: object) -> list[PastHand]:
    hands = []
    for number, table_id, chat_id, thread, ended_at, opens_at, record in query.all(db, **values):
        players, names = zip(*_SEATS.all(db, hand=number), strict=True)
        facts = (number, table_id, chat_id, thread, ended_at, opens_at)
        hands.append(PastHand(*facts, json.loads(record), players, names))
    return hands
