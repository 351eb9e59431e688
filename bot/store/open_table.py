"""An open table, and its stored form."""

import json
from dataclasses import dataclass, replace
from typing import Any

from core.fair import Shuffle
from core.games import GAMES
from core.house import HouseRules
from core.replay import record_of, replay, whole_rules
from core.table import Seat, Table

HAND_ID_LENGTH = 12
_CLOCKS = ("turn_seconds", "turn_started", "deadline", "computer_at", "remind_at")


@dataclass(frozen=True, slots=True)
class OpenTable:
    """A table, with its place and its clocks."""

    id: str
    chat_id: int
    thread: int
    table: Table
    turn_seconds: int
    turn_started: float
    deadline: float
    computer_at: float | None = None
    remind_at: float | None = None
    revision: int = 0  # counts the changes that anyone could see
    match_id: str | None = None  # None for a single hand

    @property
    def hand_id(self) -> str:
        """The hand in play or, in the lobby, the one to be dealt."""
        return self.table.shuffle.commitment[:HAND_ID_LENGTH]

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0

    @property
    def wake(self) -> float:
        return min(t for t in (self.deadline, self.computer_at, self.remind_at) if t is not None)


def encode(opened: OpenTable) -> str:
    table = opened.table
    state: dict[str, Any] = {name: getattr(opened, name) for name in _CLOCKS}
    state["seats"] = [(s.player, s.name, s.username, s.auto, s.timeouts) for s in table.seats]
    state |= {"awaited": table.awaited, "last_winner": table.last_winner}
    if table.hand:
        state["hand"] = record_of(table)
    else:
        shuffle = {"seed": table.shuffle.seed, "cuts": table.shuffle.cuts}
        state["lobby"] = {"game": table.game_key, "rules": whole_rules(table.rules), **shuffle}
    return json.dumps(state)


def decode(stored: str, **columns: Any) -> OpenTable:
    """`columns` are the fields that are stored beside the text."""
    state = json.loads(stored)
    seats = tuple(Seat(*seat) for seat in state["seats"])
    if lobby := state.get("lobby"):
        shuffle = Shuffle(lobby["seed"], tuple(lobby["cuts"]))
        table = Table(GAMES[lobby["game"]].key, HouseRules(**lobby["rules"]), shuffle, seats)
    else:
        table = replay(state["hand"], seats)
    table = replace(table, awaited=tuple(state["awaited"]), last_winner=state["last_winner"])
    return OpenTable(table=table, **columns, **{name: state[name] for name in _CLOCKS})
