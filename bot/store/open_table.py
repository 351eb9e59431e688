"""An open table, and its stored form."""

import json
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from core.fair import Shuffle
from core.games import GAMES
from core.house import HouseRules
from core.match import Ladder, Match
from core.replay import record_of, replay, whole_rules
from core.table import Seat, Table

HAND_ID_LENGTH = 12
_CLOCKS = ("turn_seconds", "turn_started", "deadline", "computer_at", "remind_at")
# What tables have gained since the first format, and so may lack.
_EXTRAS = ("number", "maker", "pass_at", "turn_revision")
_PEOPLE = ("away", "leaving", "drop_votes")
NO_CHAT = 0  # the chat of an invited table, which lives in its players' DMs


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
    seen: tuple[tuple[int, float], ...] = ()  # people known to have seen this turn, and since when
    turn_revision: int = 0  # the revision at which the turn, or its price, last changed
    match_id: str | None = None  # None for a single hand
    match: Match = field(default_factory=Match)
    number: int = 1  # among the tables in its place
    pass_at: float | None = None  # when the seat on turn passes, as its player asked
    token: str | None = None  # an invited table's link
    maker: int | None = None  # of an invited table
    barred: tuple[int, ...] = ()  # those whom the maker has unseated

    @property
    def hand_id(self) -> str:
        """The hand in play or, in the lobby, the one to be dealt."""
        return self.table.shuffle.commitment[:HAND_ID_LENGTH]

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0

    @property
    def has_clock(self) -> bool:
        """Alone against computers, nobody is kept waiting."""
        return len(self.table.people) > 1 or bool(self.table.queue)

    @property
    def is_pausing(self) -> bool:
        """Whether it is a lobby that will deal a match's next hand by itself."""
        table, has_begun = self.table, self.match_id is not None
        return has_begun and table.hand is None and len(table.seats) in table.game.seats

    @property
    def members(self) -> set[int]:
        """Everyone who is seated, queued or awaited."""
        table = self.table
        return {*table.people, *table.queued, *table.held}

    @property
    def wake(self) -> float:
        times = (self.deadline, self.computer_at, self.remind_at, self.pass_at)
        return min(time for time in times if time is not None)


def encode(opened: OpenTable) -> str:
    table = opened.table
    state: dict[str, Any] = {name: getattr(opened, name) for name in (*_CLOCKS, *_EXTRAS)}
    state |= {name: getattr(table, name) for name in (*_PEOPLE, "anyone_acted")}
    for name, seats in (("seats", table.seats), ("queue", table.queue)):
        state[name] = [(s.player, s.name, s.username, s.auto, s.timeouts, s.level) for s in seats]
    match = opened.match
    state |= {"match": (match.length, match.played, match.stop_votes), "barred": opened.barred}
    state["seen"] = opened.seen
    state |= {"awaited": table.awaited, "last_winner": table.last_winner}
    if table.hand:
        state["hand"] = record_of(table)
    else:
        shuffle = {"seed": table.shuffle.seed, "cuts": table.shuffle.cuts}
        state["lobby"] = {"game": table.game_key, "rules": whole_rules(table.rules), **shuffle}
        state["lobby"] |= {"places": table.places, "ladder": table.ladder and asdict(table.ladder)}
    return json.dumps(state)


def decode(stored: str, **columns: Any) -> OpenTable:
    """`columns` are the fields that are stored beside the text."""
    state = json.loads(stored)
    seats = tuple(Seat(*seat) for seat in state["seats"])
    if lobby := state.get("lobby"):
        shuffle = Shuffle(lobby["seed"], tuple(lobby["cuts"]))
        table = Table(GAMES[lobby["game"]].key, HouseRules(**lobby["rules"]), shuffle, seats)
        ladder = Ladder.from_json(lobby.get("ladder"))
        table = replace(table, places=tuple(lobby.get("places", ())), ladder=ladder)
    else:
        table = replay(state["hand"], seats)
    lists: dict[str, Any] = {name: tuple(state.get(name, ())) for name in ("awaited", *_PEOPLE)}
    lists["queue"] = tuple(Seat(*seat) for seat in state.get("queue", ()))
    acted = state.get("anyone_acted", True)
    table = replace(table, last_winner=state["last_winner"], anyone_acted=acted, **lists)
    length, played, votes = state.get("match", (1, 0, ()))
    columns |= {name: state[name] for name in (*_CLOCKS, *_EXTRAS) if name in state}
    match, barred = Match(length, played, tuple(votes)), tuple(state.get("barred", ()))
    seen = tuple((person, at) for person, at in state.get("seen", ()))
    return OpenTable(table=table, match=match, barred=barred, seen=seen, **columns)
