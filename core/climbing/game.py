"""A hand of any climbing game, and what their definitions share."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, Generic, Self

from core.climbing.grammar import Fault, is_too_long
from core.climbing.mistakes import Mistake
from core.climbing.tricks import PASS, Public, Turn
from core.climbing.words import is_applause, is_pass
from core.deck import Cards, without
from core.fair import Dealt
from core.game import GameDefinition, Move, Refusal, Result, Stamp, View, Why


@dataclass(frozen=True, slots=True)
class ClimbingHand(Generic[Public]):
    dealt: Dealt
    hands: tuple[Cards, ...]
    public: Public

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.result else self.public.choosers or (self.public.turn,)

    @property
    def active(self) -> tuple[int, ...]:
        """Those who are out still have a stake, and watch their partner."""
        return tuple(range(len(self.hands)))

    @property
    def stamp(self) -> Stamp:
        return self.public.stamp

    @property
    def result(self) -> Result | None:
        return self.public.result

    def turn_of(self, seat: int, move: Move) -> Turn[Any] | Refusal:
        """The play that the move means, with its cards, if the seat may make it."""
        raise NotImplementedError

    def take_turn(self, seat: int, move: Move) -> Self | Refusal:
        if move != PASS and move.verb != "play":
            return Refusal(Why.NO_SUCH_MOVE)
        if seat != self.public.turn:
            return Refusal(Why.NOT_YOUR_TURN)
        if move == PASS and self.public.to_beat is None:
            return Refusal(Mistake.MUST_LEAD)
        turn = Turn(seat, None) if move == PASS else self.turn_of(seat, move)
        if isinstance(turn, Refusal):
            return turn
        hands = (*self.hands[:seat], without(self.hands[seat], turn.cards), *self.hands[seat + 1 :])
        table = self.public.after(turn)
        shown = replace(table, leftovers=hands) if table.result else table
        return replace(self, hands=hands, public=shown)


@dataclass(frozen=True, kw_only=True)
class ClimbingGame(GameDefinition[View]):
    on_leave: Move | None = None
    timeouts_to_takeover: int | None = 2
    empty_move: Move | None = PASS
    is_plainly_empty: Callable[[View], bool] = attrgetter("is_plainly_stuck")
    is_stuck: Callable[[View], bool] = attrgetter("is_stuck")


def read_turn(move: Move, standard: Callable[[Move], Move | Refusal]) -> Move | Refusal:
    """A typed pass or play. `standard` spells a play that the seat could make, or refuses it."""
    if is_too_long(move.arg):
        return Refusal(Fault.TOO_LONG)
    if move.verb == PASS.verb or is_pass(move.arg):
        return PASS
    if isinstance(found := standard(move), Move):
        return found
    # Whatever else is wrong with it, `apply` says so, and after whose turn it is.
    return found if found.reason in (*Fault, Mistake.UNREADABLE_WITH_WILDS) else move


def why_no_move(text: str, in_group: bool) -> Refusal | None:
    """For text that came with no command."""
    if is_too_long(text):
        return Refusal(Fault.TOO_LONG)
    return Refusal(Mistake.SIXES_NEED_PLAY) if in_group and is_applause(text) else None
