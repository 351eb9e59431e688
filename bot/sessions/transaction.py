"""What a command has to hand while it runs, and what the service asks of a front end."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Protocol

from sqlalchemy import Connection

from bot.sessions.refusals import Reason, Refused
from bot.sessions.thinking import Answers, NeedsThought, Question
from bot.sessions.views import TableView
from bot.store import tables, viewers
from bot.store.open_table import OpenTable
from core.game import Hand
from core.games import GAMES
from core.table import Reason as TableReason


class Closing(StrEnum):
    """Why a hand or a lobby ended with no points moved."""

    CANCELLED = "cancelled"
    EMPTY = "empty"
    EXPIRED = "expired"
    UNSHOWN = "unshown"
    BROKEN = "broken"
    DROPPED = "dropped"  # by agreement
    STOPPED = "stopped"  # a match, by agreement
    DESERTED = "deserted"  # a match that everyone walked away from
    BLOCKED = "blocked"  # by the host
    LAPSED = "lapsed"  # a hand against computers, after a week


@dataclass(frozen=True, slots=True)
class Change:
    table: TableView
    just_dealt: bool = False
    new_turn: bool = False
    seats: tuple[int, ...] = ()  # those whose turn, cards or standing changed
    knocked_out: tuple[int, ...] = ()  # by the clock, or by another's move
    closed: Closing | None = None
    ends_match: bool = False
    cut_short: Closing | None = None  # why, if before its last hand
    follows: str | None = None  # the hand after which this lobby opened
    from_queue: tuple[int, ...] = ()  # people who have just been given a seat
    made_way: tuple[int, ...] = ()  # people whose seat has just gone to the queue
    gone: tuple[int, ...] = ()  # people who are no longer at the table
    will_pass: bool = False  # the seat on turn does, so its player need not be called


class FrontEnd:
    """Called inside the transaction, so it only notes what is out of date, and draws nothing."""

    def table_changed(self, tx: "Transaction", change: Change) -> None:
        """It has a new revision."""

    def half_time(self, tx: "Transaction", table: TableView) -> None:
        """Half of the turn's clock has run."""

    def table_broke(self, tx: "Transaction", hand_id: str, chat_id: int, thread: int) -> None:
        """The table was set aside, and there is no view of it."""

    def looked_away(self, tx: "Transaction", table: TableView, player: int) -> None:
        """Someone at the table no longer has its page before them."""

    def owes_news(self, tx: "Transaction", table: TableView, seat: int) -> bool:
        """Whether a seat has seen its turn but not what came since, such as cards it looked at."""
        return False

    def shown_since(self, tx: "Transaction", table: TableView, seat: int) -> float | None:
        """Since when the seat's player could see this turn, by a way that they can play from."""
        return None


class Command(Protocol):
    def run(self, tx: "Transaction") -> TableView:
        """The table's new revision. Raises `Refused`."""


@dataclass(frozen=True)
class HostOptions:
    turn_seconds: int
    paced: bool
    games: tuple[str, ...] = tuple(GAMES)  # that a table may be opened for
    allowed_chats: frozenset[int] = frozenset()  # empty: any group


@dataclass
class Transaction:
    db: Connection
    now: float
    options: HostOptions
    front_ends: Sequence[FrontEnd]
    answers: Answers = field(default_factory=dict)
    revised: list[tuple[str, int, float | None]] = field(default_factory=list)
    """Each table that was saved or removed: its id, its revision and when it next wakes."""
    closed: dict[str, Closing] = field(default_factory=dict)
    """By table: why its hand or lobby ended with no points moved."""
    sender_in_page: int | None = None
    """The sender, if their page will show whichever table the command brings them to."""
    _by_hand: dict[str, OpenTable | None] = field(default_factory=dict)
    _by_place: dict[tuple[int, int], list[OpenTable]] = field(default_factory=dict)

    def by_hand(self, hand_id: str) -> OpenTable | None:
        """Without a lock. A table's messages are drawn together, so it is read once."""
        if self.revised or hand_id not in self._by_hand:
            self._by_hand[hand_id] = tables.by_hand(self.db, hand_id)
        return self._by_hand[hand_id]

    def at(self, chat_id: int, thread: int) -> list[OpenTable]:
        """As `by_hand`, for a place."""
        if self.revised or (chat_id, thread) not in self._by_place:
            self._by_place[chat_id, thread] = tables.at(self.db, chat_id, thread)
        return self._by_place[chat_id, thread]

    def in_page(self, table_id: str) -> set[int]:
        """The people who are looking at the table's page."""
        found = {viewer.person_id for viewer in viewers.at(self.db, table_id, self.now)}
        return found | {self.sender_in_page} if self.sender_in_page else found

    def lock(self, table_id: str) -> OpenTable:
        if opened := tables.lock(self.db, table_id):
            return opened
        raise Refused(Reason.TABLE_GONE)

    def lock_hand(self, hand_id: str) -> None:
        """Its table, if the hand is still that table's."""
        found = self.by_hand(hand_id)
        if found is None or self.lock(found.id).hand_id != hand_id:
            raise Refused(Reason.TABLE_GONE)

    def ask(self, asked: Sequence[Question], person: int | None = None) -> list[Any]:
        """The computer's answers, for a person or else for its own moves."""
        if any(each not in self.answers for each in asked):
            raise NeedsThought(asked, person)
        return [self.answers[each] for each in asked]


def seat_of(opened: OpenTable, player: int) -> int:
    seat = opened.table.seat_of(player)
    if seat is None:
        raise Refused(Reason.NOT_SEATED)
    return seat


def hand_of(opened: OpenTable) -> Hand:
    if opened.table.hand is None:
        raise Refused(TableReason.NOT_DEALT)
    return opened.table.hand
