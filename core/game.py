"""The one protocol that every game follows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, NamedTuple, Protocol, Self

from core.deck import Cards
from core.fair import Deal, Shuffle
from core.house import HouseRules


class Move(NamedTuple):
    verb: str
    arg: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.arg}" if self.arg else self.verb

    @classmethod
    def parse(cls, text: str) -> Self:
        verb, _, arg = text.partition(" ")
        return cls(verb, arg)


class Refusal(NamedTuple):
    """A player's mistake. The rules name the reason; the bot words it."""

    reason: StrEnum
    detail: str = ""


class Why(StrEnum):
    """Reasons that any game can give. Each game adds an enum of its own."""

    NOT_YOUR_TURN = "not-your-turn"
    NO_SUCH_MOVE = "no-such-move"
    HAND_OVER = "hand-over"


class Stamp(NamedTuple):
    """What a turn's buttons carry, so that a late tap can't act on another turn or price."""

    turn: int
    price: int = 0


class Result(NamedTuple):
    points: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Setup:
    seats: int
    rules: HouseRules
    shuffle: Shuffle
    last_winner: int | None = None  # the seat of the last hand's sole winner


class Hand(Protocol):
    """One hand in play. It is immutable and holds secrets: only its views leave the rules."""

    @property
    def deal(self) -> Deal: ...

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

    def legal_moves(self, seat: int) -> tuple[Move, ...]: ...

    def apply(self, seat: int, move: Move) -> Self | Refusal: ...

    def public(self) -> Any:
        """What the whole chat may know."""

    def view(self, seat: int) -> Any:
        """What one seat may know. Hashable; `.cards` is its hand, None for a card unseen."""


# Every name that each seat answers to.
SeatNames = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Game:
    """A game's fixed facts. Its callables are given one seat's view, never the hand."""

    key: str
    names: tuple[str, ...]  # other things people call it, in lower case with no spaces
    seats: range
    solo_seats: int  # the table's size when one person plays computers
    deck: Cards
    hand_size: int
    verbs: tuple[str, ...]
    house_rules: tuple[str, ...]
    start: Callable[[Setup], Hand]
    choose: Callable[[Any, Random], Move]
    on_timeout: Callable[[Any], Move]
    on_leave: Move | None  # None: the computer takes the seat over
    timeouts_to_takeover: int | None = None
    kitty_size: int = 0
    # A typed command, as a move in its standard spelling.
    read: Callable[[Move, Any, SeatNames], Move | Refusal] = lambda move, *_: Move(move.verb)
    # Text with no command; None where it isn't meant as a move. The flag is "in a group".
    read_bare: Callable[[str, Any, bool], Move | Refusal | None] = lambda *_: None
    # Seconds from the hand's end until its seed may be shown; None for never.
    sealed_for: Callable[[HouseRules], float | None] = lambda _: 0

    @property
    def has_choices(self) -> bool:
        return len(self.verbs) > 1


def split_pot(paid: Sequence[int], winners: Sequence[int]) -> list[int]:
    """Each seat's gain or loss. Odd points go to the earliest winners in dealing order."""
    share, odd = divmod(sum(paid), len(winners))
    points = [-amount for amount in paid]
    for place, seat in enumerate(sorted(winners)):
        points[seat] += share + (place < odd)
    return points
