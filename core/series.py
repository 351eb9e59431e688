"""What gives a table its hands. Each kind says what a hand counts for, and what follows it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Self

from core.game import Carry
from core.hand import Hand

if TYPE_CHECKING:
    from core.table import Table


class Closing(StrEnum):
    """Why a hand or a lobby ended with no points moved."""

    CANCELLED = "cancelled"
    EMPTY = "empty"
    EXPIRED = "expired"
    UNSHOWN = "unshown"
    BROKEN = "broken"
    DROPPED = "dropped"  # by agreement
    UNSEATED = "unseated"  # the table's maker put out one of its players
    STOPPED = "stopped"  # a match, by agreement
    DESERTED = "deserted"  # a match that everyone walked away from
    BLOCKED = "blocked"  # by the host
    LAPSED = "lapsed"  # a hand against computers, after a week
    GIVEN_UP = "given-up"  # someone's one try at a deal
    TIME_UP = "time-up"  # the day, or the challenge, has closed
    NIGHT_STOPPED = "night-stopped"


class Sequel(NamedTuple):
    goes_on: bool  # to another hand, with everyone still seated
    cut_short: Closing | None = None  # why not, if it was to have more


class _OneHand:
    """A series whose hand leaves nothing to another."""

    __slots__ = ()
    length: ClassVar[int] = 1
    played: ClassVar[int] = 0
    has_begun: ClassVar[bool] = True  # so its table has no lobby
    allows_help: ClassVar[bool] = True  # hints and auto-play
    is_timed: ClassVar[bool] = False  # even with one person at the table

    def dealt(self) -> Self:
        return self

    def after(self, hand: Hand) -> Self:
        return self

    def sequel(self, table: "Table", closed: Closing | None) -> Sequel:
        return Sequel(False)


@dataclass(frozen=True, slots=True)
class Single(_OneHand):
    """One hand."""

    id: str
    kind: Literal["single"] = "single"
    has_begun: ClassVar[bool] = False  # nothing is settled between its hands, as it has but one
    carry: ClassVar[Carry | None] = None

    def sequel(self, table: "Table", closed: Closing | None) -> Sequel:
        return Sequel(closed is Closing.UNSEATED)


@dataclass(frozen=True, slots=True)
class Match:
    """Several hands that deal themselves, and add up to a winner."""

    id: str
    length: int
    played: int = 0
    has_begun: bool = False
    carry: Carry | None = None
    kind: Literal["match"] = "match"

    allows_help: ClassVar[bool] = True
    is_timed: ClassVar[bool] = False

    def dealt(self) -> Self:
        return self if self.has_begun else replace(self, has_begun=True)

    def after(self, hand: Hand) -> Self:
        return replace(self, played=self.played + 1, carry=hand.state.public.carry)

    def sequel(self, table: "Table", closed: Closing | None) -> Sequel:
        """`closed` is why its hand or lobby has ended, if that was not with a result."""
        verdict = table.game.verdict
        if self.played == self.length or (verdict and self.carry and verdict(self.carry).is_final):
            return Sequel(False)
        if closed not in (None, Closing.DROPPED, Closing.UNSEATED):
            return Sequel(False, closed)
        if not closed and (table.is_deserted or (table.away and not table.anyone_acted)):
            return Sequel(False, Closing.DESERTED)
        if table.all_agree(table.stop_votes):
            return Sequel(False, Closing.STOPPED)
        return Sequel(True)


@dataclass(frozen=True, slots=True, kw_only=True)
class Contest(_OneHand):
    """Deals that others play too. Its hands are compared with theirs, and move no points."""

    id: str
    closes_at: float
    number: int = 1  # of the table's deal, among
    deals: int = 1
    carry: Carry | None = None
    allows_help: ClassVar[bool] = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Daily(Contest):
    """One person's try at one of the day's deals."""

    kind: Literal["daily"] = "daily"

    IN_A_DAY: ClassVar[int] = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Challenge(Contest):
    """One person's try at a hand that a friend has played."""

    kind: Literal["challenge"] = "challenge"

    allows_help: ClassVar[bool] = True


@dataclass(frozen=True, slots=True, kw_only=True)
class Round(Contest):
    """One table's deals in a round of a club night."""

    night: str
    round: int
    rounds: int
    kind: Literal["event"] = "event"

    is_timed: ClassVar[bool] = True

    def sequel(self, table: "Table", closed: Closing | None) -> Sequel:
        return Sequel(self.number < self.deals and bool(table.staying) and not closed)


@dataclass(frozen=True, slots=True)
class Practice(_OneHand):
    """Another try at one turn of a finished hand, against computers. It counts for nothing."""

    id: str
    hand_id: str  # the real hand,
    place: int  # and the turn among its moves
    opens_at: float | None  # the real hand's record, which is this one's too
    carry: Carry | None = None
    is_right: bool = False  # once it is over: the turn was played well, with no help
    kind: Literal["practice"] = "practice"


AnyContest = Daily | Challenge | Round
Series = Single | Match | AnyContest | Practice
