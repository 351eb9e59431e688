"""The one protocol that every game follows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from core.cards import Card
from core.deck import Cards
from core.fair import Deal, Dealt
from core.house import HouseRules

MOST_IDEAS = 8
LEAST_COST = 0.05  # of a move that is worth a lesson; less is within a network's own error

Carry = dict[str, Any]
"""What one hand of a match leaves to the next. Only its game reads it; the rest store it."""


class Move(NamedTuple):
    verb: str
    arg: str = ""
    cards: Cards = ()  # the very cards, where a player picked among those of equal rank

    def __str__(self) -> str:
        return f"{self.verb} {self.arg}" if self.arg else self.verb

    @classmethod
    def parse(cls, text: str, cards: Cards = ()) -> Self:
        verb, _, arg = text.partition(" ")
        return cls(verb, arg, cards)


class Refusal(NamedTuple):
    """A player's mistake. The rules name the reason; the bot words it."""

    reason: StrEnum
    detail: str = ""
    choices: tuple[Move, ...] = ()  # what they may have meant, to be asked by buttons


class Why(StrEnum):
    """Reasons that any game can give. Each game adds an enum of its own."""

    NOT_YOUR_TURN = "not-your-turn"
    NO_SUCH_MOVE = "no-such-move"
    HAND_OVER = "hand-over"


class Level(StrEnum):
    """A computer player's. Hints and auto-play are always hard."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Ground(NamedTuple):
    """A fact of the position that speaks for a move, or against it. The bot words it."""

    name: str
    move: Move | None = None  # a play that it names
    seat: int | None = None
    number: int = 0


class Idea(NamedTuple):
    """A hint."""

    move: Move
    chance: float | None = None  # that the seat's side wins after it
    grounds: tuple[Ground, ...] = ()


class Judgement(NamedTuple):
    """A move that was made, judged by what its player could see."""

    best: Idea  # the move itself, wherever that is as good
    chance: float | None  # that their side wins after it; None where that is not the question
    cost: float = 0  # where 1 is a certain win thrown away
    loss: float = 0  # in points, where they can be told
    faults: tuple[Ground, ...] = ()


class Extra(NamedTuple):
    """A part of a deal that is in nobody's hand."""

    key: str  # in the record
    chinese: str
    cards: str


class Stamp(NamedTuple):
    """What a turn's buttons carry, so that a late tap can't act on another turn or price."""

    turn: int
    price: int = 0


class Result(NamedTuple):
    points: tuple[int, ...]
    winners: tuple[int, ...]


class Verdict(NamedTuple):
    """How a match stands, in a game whose matches are not decided by points."""

    ahead: tuple[int, ...]  # the seats that win if it ends here; none in a draw
    is_final: bool  # it does end here


@dataclass(frozen=True, slots=True)
class Setup:
    """All that a hand starts from. It is stored whole, so a replay needs no default."""

    seats: int
    rules: HouseRules
    deal: Deal
    last_winner: int | None = None  # the seat of the last hand's sole winner
    ante: int = 1
    version: int = 1  # of the game's rules
    carry: Carry | None = None


@dataclass(frozen=True, slots=True)
class BasePublicView:
    """What anyone may know. Only each game's `PublicView` is one, and mypy holds callers to it."""

    rules: HouseRules

    @property
    def wilds(self) -> Cards:
        return ()

    @property
    def carry(self) -> Carry | None:
        """Once the hand is over, in a game that has any."""
        return None


class AnySeatView(Protocol):
    """What one seat may know."""

    def __hash__(self) -> int: ...

    @property
    def public(self) -> BasePublicView: ...

    @property
    def seat(self) -> int: ...

    @property
    def cards(self) -> tuple[Card | None, ...]:
        """The seat's hand, with None for a card that it has not seen."""


class HandState(Protocol):
    """Where one hand stands. It is immutable and holds secrets: only its views leave the rules."""

    @property
    def dealt(self) -> Dealt: ...

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that the clock is running for."""

    @property
    def active(self) -> tuple[int, ...]:
        """The seats that may yet have to act."""

    @property
    def stamp(self) -> Stamp: ...

    @property
    def result(self) -> Result | None: ...

    @property
    def progress(self) -> tuple[object, ...]:
        """The turn and the stakes as JSON values. Stored digests cover it: never change it."""

    def legal_moves(self, seat: int) -> tuple[Move, ...]: ...

    def apply(self, seat: int, move: Move) -> Self | Refusal: ...

    @property
    def public(self) -> BasePublicView: ...

    def view(self, seat: int) -> AnySeatView: ...


class GuidedHand(NamedTuple):
    """A tiny hand that teaches one thing. The learner has seat 0."""

    start: HandState
    # Every seat's moves, in order. After each of the learner's come wrong ones to choose from.
    script: tuple[tuple[Move, ...], ...]


class SameDeals(NamedTuple):
    """How a game is played when everyone gets the same cards."""

    in_a_round: int = 3  # of a club night
    minutes_each: int = 10  # that a round allows
    quick_tries: int = 8  # as many as the computers can try out while someone waits
    carry: Callable[[Deal], Carry | None] = lambda _: None  # whatever else the deal draws


# Every name that each seat answers to.
SeatNames = Sequence[Sequence[str]]


View = TypeVar("View", bound=AnySeatView)


@dataclass(frozen=True)
class GameDefinition(Generic[View]):
    """A game's fixed facts. Its callables are given one seat's view, never the hand."""

    key: str
    names: tuple[str, ...]  # other things people call it, in lower case with no spaces
    seats: range
    solo_seats: int  # the table's size when one person plays computers
    deck: Cards
    hand_size: int
    verbs: tuple[str, ...]
    house_rules: tuple[str, ...]
    start: Callable[[Setup], HandState]
    choose: Callable[[View, Random, Level], Move]
    on_timeout: Callable[[View], Move]
    on_leave: Move | None  # None: the computer takes the seat over
    timeouts_to_takeover: int | None = None
    ante: int = 0
    # Raise it with any change to the rules, and keep the old ones for a lower `Setup.version`.
    version: int = 1
    # What a seat does when it can do nothing else, if its player asks for that to be done for them.
    empty_move: Move | None = None
    # Whether everyone knows that the seat on turn has only that move.
    is_plainly_empty: Callable[[View], bool] = lambda _: False
    # Whether the seat on turn has only that move.
    is_stuck: Callable[[View], bool] = lambda _: False
    # The moves worth a hint, best first and with their cards. None: just the one that it chooses.
    ideas: Callable[[View], Sequence[Idea]] | None = None
    # For a review, which opens every hand. It gives None for a move that it can't judge.
    judge: Callable[[View, Move], Judgement | None] | None = None
    # What else the seed settles, which the record of the deal then proves.
    extras: Callable[[Dealt], Sequence[Extra]] = lambda _: ()
    # What a hand is called, in Chinese and English, for the terminal.
    name_hand: Callable[[Cards], str] = lambda _: ""
    verdict: Callable[[Carry], Verdict] | None = None
    has_partners: bool = False  # who sit opposite, and keep their seats through a match
    same_deals: SameDeals | None = None
    guided: tuple[GuidedHand, ...] = ()
    variant_of: str | None = None  # the game whose views and scores it shares
    # A typed command, as a move in its standard spelling.
    read: Callable[[Move, View, SeatNames], Move | Refusal] = lambda move, *_: Move(move.verb)
    # Text with no command; None where the game has no word on it. The flag is "in a group".
    read_bare: Callable[[str, View, bool], Move | Refusal | None] = lambda *_: None
    # Seconds from the hand's end until its seed may be shown; None for never.
    sealed_for: Callable[[HouseRules], float | None] = lambda _: 0

    @property
    def family(self) -> str:
        """The key that it is scored and shown under."""
        return self.variant_of or self.key

    @property
    def has_choices(self) -> bool:
        return len(self.verbs) > 1


Game = GameDefinition[AnySeatView]


def split_pot(paid: Sequence[int], winners: Sequence[int]) -> list[int]:
    """Each seat's gain or loss. Odd points go to the earliest winners in dealing order."""
    share, odd = divmod(sum(paid), len(winners))
    points = [-amount for amount in paid]
    for place, seat in enumerate(sorted(winners)):
        points[seat] += share + (place < odd)
    return points
