"""The trick, which every climbing game plays alike: beat the last play or pass, in turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from core.deck import Cards
from core.game import BasePublicView, Move, Result, Stamp

PASS = Move("pass")


class AnyPlay(Protocol):
    """What the engine asks of a game's plays."""

    @property
    def kind(self) -> StrEnum: ...

    @property
    def body(self) -> Sequence[Any]:
        """The ranks that it is compared by, without any that ride along."""

    @property
    def tier(self) -> float:
        """0 unless it is a bomb."""

    @property
    def is_top(self) -> bool:
        """Whether everyone knows that nothing beats it."""

    @property
    def traits(self) -> tuple[Any, ...]:
        """For the picker: what sorts and tells apart the plays of a kind, the weightiest first."""

    def beats(self, other: Self) -> bool: ...

    def __len__(self) -> int: ...


APlay = TypeVar("APlay", bound=AnyPlay)


class Turn(NamedTuple, Generic[APlay]):
    seat: int
    play: APlay | None  # None for a pass
    cards: Cards = ()  # in the order of the play's reading


@dataclass(frozen=True, slots=True, kw_only=True)
class Tricks(BasePublicView, Generic[APlay]):
    """What anyone may know of the play. A game adds what comes before it, and the score."""

    turn: int  # the seat to act
    cards_left: tuple[int, ...]  # as anyone could count from the turns
    turns: tuple[Turn[APlay], ...] = ()
    trick_start: int = 0  # the place in `turns` of the latest lead
    to_beat: Turn[APlay] | None = None
    finishers: tuple[int, ...] = ()
    leftovers: tuple[Cards, ...] = ()  # empty until the hand is over

    @property
    def stamp(self) -> Stamp:
        return Stamp(len(self.turns))

    @property
    def choosers(self) -> tuple[int, ...]:
        """The seats that have something to choose, all at once, before any card is played."""
        return ()

    @property
    def is_playing(self) -> bool:
        """All that comes before the first lead is over."""
        return not self.choosers

    @property
    def result(self) -> Result | None:
        raise NotImplementedError

    @property
    def play_to_beat(self) -> APlay | None:
        return self.to_beat.play if self.to_beat else None

    @property
    def may_pass(self) -> bool:
        return self.to_beat is not None

    def last_turn_of(self, seat: int) -> Turn[APlay] | None:
        """In this trick. One that is won stays until the next lead."""
        return next((t for t in reversed(self.turns[self.trick_start :]) if t.seat == seat), None)

    def after(self, turn: Turn[APlay]) -> Self:
        seats = len(self.cards_left)
        left = [n - len(turn.cards) * (seat == turn.seat) for seat, n in enumerate(self.cards_left)]
        best = self.to_beat if self.to_beat and not turn.play else turn
        # The trick is won when the turn comes round to the best play's seat, even an empty one,
        # whose lead goes to the partner opposite.
        later = ((turn.seat + step) % seats for step in range(1, seats + 1))
        following = next(seat for seat in later if left[seat] or seat == best.seat)
        return replace(
            self,
            turn=following if left[following] else (following + seats // 2) % seats,
            turns=(*self.turns, turn),
            trick_start=self.trick_start if self.to_beat else len(self.turns),
            to_beat=None if following == best.seat else best,
            cards_left=tuple(left),
            finishers=self.finishers + (turn.seat,) * (not left[turn.seat]),
        )


Public = TypeVar("Public", bound=Tricks[Any], covariant=True)


@dataclass(frozen=True, slots=True)
class Holding(Generic[Public]):
    """What one seat may know."""

    public: Public
    seat: int
    cards: Cards

    @property
    def plays(self) -> Sequence[AnyPlay]:
        """Those that it may make if it is on turn."""
        raise NotImplementedError

    @property
    def is_stuck(self) -> bool:
        return self.public.to_beat is not None and not self.plays

    @property
    def is_plainly_stuck(self) -> bool:
        """As everyone knows."""
        return bool((last := self.public.play_to_beat) and last.is_top)
