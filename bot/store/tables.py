"""Open tables.

A hand is stored as its seed and its moves, and rebuilt by playing them again. That keeps the
stored format small and apart from how the rules hold their state.
"""

import json
from collections import OrderedDict
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from bot.store.chats import changed_rules
from bot.store.sql import Sql
from core.fair import Shuffle
from core.game import Move, Refusal
from core.games import GAMES
from core.house import HouseRules
from core.table import Seat, Table

CACHED_TABLES = 20_000


@dataclass(frozen=True, slots=True)
class OpenTable:
    """A table, with its place and its clocks."""

    id: str
    chat_id: int
    thread: int
    table: Table
    turn_seconds: int
    clock_started: float
    deadline: float
    computer_at: float | None = None
    remind_at: float | None = None
    panels_in_group: tuple[int, ...] = ()  # the seats that opened one there

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0

    @property
    def wake(self) -> float:
        return min(t for t in (self.deadline, self.computer_at, self.remind_at) if t is not None)


class BrokenTable(Exception):
    def __init__(self, table_id: str) -> None:
        super().__init__(f"table {table_id} can't be read")
        self.table_id = table_id


_SELECT = "SELECT id, chat_id, thread, state FROM tables"
_BY_ID = Sql(f"{_SELECT} WHERE id = :id")
_BY_PLACE = Sql(f"{_SELECT} WHERE chat_id = :chat_id AND thread = :thread")
_BY_CHAT = Sql(f"{_SELECT} WHERE chat_id = :chat_id ORDER BY thread")
_BY_PERSON = Sql(f"""{_SELECT} JOIN seats ON tables.id = table_id
    WHERE person_id = :id ORDER BY chat_id, thread""")
_NEXT = Sql("SELECT id, chat_id, wake FROM tables ORDER BY wake LIMIT :limit")
_SAVE = Sql("""
    INSERT INTO tables (id, chat_id, thread, state, wake)
    VALUES (:id, :chat_id, :thread, :state, :wake)
    ON CONFLICT (id) DO UPDATE SET state = excluded.state, wake = excluded.wake""")
_SIT = Sql("INSERT INTO seats (table_id, person_id) VALUES (:id, :person_id)")
_UNSEAT = Sql("DELETE FROM seats WHERE table_id = :id")
_DELETE = Sql("DELETE FROM tables WHERE id = :id")
_SET_ASIDE = Sql("INSERT INTO broken_tables SELECT id, chat_id, state FROM tables WHERE id = :id")

# Each table as this process last saved it. It is used only if the database has the same text.
_saved: OrderedDict[str, tuple[str, OpenTable]] = OrderedDict()


def by_id(db: Connection, table_id: str) -> OpenTable | None:
    row = _BY_ID.first(db, id=table_id)
    return _load(*row) if row else None


def at(db: Connection, chat_id: int, thread: int) -> OpenTable | None:
    row = _BY_PLACE.first(db, chat_id=chat_id, thread=thread)
    return _load(*row) if row else None


def in_chat(db: Connection, chat_id: int) -> list[OpenTable]:
    return [_load(*row) for row in _BY_CHAT.all(db, chat_id=chat_id)]


def seating(db: Connection, person_id: int) -> list[OpenTable]:
    return [_load(*row) for row in _BY_PERSON.all(db, id=person_id)]


def next_to_wake(db: Connection, limit: int) -> list[tuple[str, int, float]]:
    return _NEXT.all(db, limit=limit)


def count(db: Connection) -> int:
    return int(Sql("SELECT count(*) FROM tables").value(db))


def save(db: Connection, sitting: OpenTable, seats_changed: bool) -> None:
    state, key = encode(sitting), {"id": sitting.id}
    place = {"chat_id": sitting.chat_id, "thread": sitting.thread}
    _SAVE.run(db, **key, **place, state=state, wake=sitting.wake)
    if seats_changed:
        _UNSEAT.run(db, **key)
        _SIT.run_each(db, [{**key, "person_id": person} for person in sitting.table.people])
    _saved[sitting.id] = (state, sitting)
    _saved.move_to_end(sitting.id)
    if len(_saved) > CACHED_TABLES:
        _saved.popitem(last=False)


def delete(db: Connection, table_id: str) -> None:
    _UNSEAT.run(db, id=table_id)
    _DELETE.run(db, id=table_id)
    _saved.pop(table_id, None)


def set_aside(db: Connection, table_id: str) -> tuple[int, int] | None:
    """Keep a broken table for the host to look at, and return the place that it frees."""
    row = _BY_ID.first(db, id=table_id)
    _SET_ASIDE.run(db, id=table_id)
    delete(db, table_id)
    if row is None:
        return None
    _, chat_id, thread, _ = row
    return chat_id, thread


def encode(sitting: OpenTable) -> str:
    table = sitting.table
    state = {
        "game": table.game_key,
        "rules": changed_rules(table.rules),
        "seed": table.shuffle.seed,
        "cuts": table.shuffle.cuts,
        "seats": [(s.player, s.name, s.username, s.auto, s.timeouts) for s in table.seats],
        "awaited": table.awaited,
        "last_winner": table.last_winner,
        "dealt": table.hand is not None,
        "moves": [(seat, str(move)) for seat, move in table.moves],
        "turn_seconds": sitting.turn_seconds,
        "clock_started": sitting.clock_started,
        "deadline": sitting.deadline,
        "computer_at": sitting.computer_at,
        "remind_at": sitting.remind_at,
        "panels_in_group": sitting.panels_in_group,
    }
    return json.dumps(state)


def decode(table_id: str, chat_id: int, thread: int, stored: str) -> OpenTable:
    state = json.loads(stored)
    table = Table(
        GAMES[state["game"]].key,
        HouseRules(**state["rules"]),
        Shuffle(state["seed"], tuple(state["cuts"])),
        tuple(Seat(*seat) for seat in state["seats"]),
        tuple(state["awaited"]),
        state["last_winner"],
    )
    if state["dealt"]:
        table = _legal(table.deal())
    for seat, move in state["moves"]:
        table = _legal(table.apply(seat, Move.parse(move)))
    clocks = ("turn_seconds", "clock_started", "deadline", "computer_at", "remind_at")
    timing = {name: state[name] for name in clocks}
    panels = tuple(state["panels_in_group"])
    return OpenTable(table_id, chat_id, thread, table, **timing, panels_in_group=panels)


def _legal(table: Table | Refusal) -> Table:
    if isinstance(table, Refusal):
        raise ValueError(f"a stored move is refused: {table.reason}")
    return table


def _load(table_id: str, chat_id: int, thread: int, stored: str) -> OpenTable:
    state, sitting = _saved.get(table_id, ("", None))
    if sitting and state == stored:
        return sitting if sitting.chat_id == chat_id else replace(sitting, chat_id=chat_id)
    try:
        return decode(table_id, chat_id, thread, stored)
    except Exception as error:
        raise BrokenTable(table_id) from error
