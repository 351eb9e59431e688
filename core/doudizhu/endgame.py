"""Near the end of a hand: guess where the unseen cards lie, and solve each guess exactly."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from core.doudizhu.packed import contains, pack, total, unpack
from core.doudizhu.plays import legal_plays
from core.doudizhu.position import BOMB, LANDLORD, PASS, Move, Position, move_of

_MOST_CARDS = 18  # in all three hands
_GUESSES = 24
_FEWEST_GUESSES = 6
# Moves tried, not seconds, so that a busy machine gives the same answer.
_BUDGET = 4000

_Hands = tuple[int, int, int]
"""Packed hands in playing order, from the seat on turn."""


class _OutOfBudgetError(Exception):
    pass


def winning_shares(position: Position, to_beat: Move, moves: Sequence[Move]) -> list[float] | None:
    """For each move, the share of guesses that it wins if everyone then plays with open cards.

    None if the position is too large to solve.
    """
    if sum(position.cards_left) > _MOST_CARDS or not _adds_up(position):
        return None
    solver = _Solver(position)
    outcomes = []
    with suppress(_OutOfBudgetError):
        for hands in _guesses(position):
            turn = (hands, position.seat, to_beat, position.turns_back)
            outcomes.append([solver.wins_with(move, *turn) for move in moves])
    if len(outcomes) < _FEWEST_GUESSES:
        return None
    return [sum(wins) / len(outcomes) for wins in zip(*outcomes, strict=True)]


def _adds_up(position: Position) -> bool:
    """Whether the hand, kitty and history fit one deck. A caller may give only a sketch of them."""
    own = position.cards_left[position.seat]
    return (
        total(position.hand) == own
        and total(position.unseen) == sum(position.cards_left) - own
        and min(position.cards_left) > 0
        and contains(position.unseen, position.kitty_held)
        and total(position.kitty_held) <= position.cards_left[LANDLORD]
    )


def _guesses(position: Position) -> Iterator[_Hands]:
    rng = Random(position.hand ^ position.unseen)
    next_seat = (position.seat + 1) % 3
    known = position.kitty_held if next_seat == LANDLORD else 0
    unknown = unpack(position.unseen - position.kitty_held)
    for _ in range(_GUESSES):
        next_hand = known + pack(rng.sample(unknown, position.cards_left[next_seat] - total(known)))
        yield position.hand, next_hand, position.unseen - next_hand


class _Solver:
    """Minimax over win or loss. Guesses share many positions, so they share one memory."""

    def __init__(self, position: Position) -> None:
        self._budget = _BUDGET
        self._solved: dict[tuple[_Hands, int, int, int], bool] = {}
        self._leads: dict[int, list[Move]] = {}
        plays = {*legal_plays(unpack(position.hand)), *legal_plays(unpack(position.unseen))}
        # Long plays first: they reach the end of the game soonest.
        self._every_move = sorted(map(move_of, plays), key=lambda move: (-move.number, move))

    def wins_with(self, move: Move, hands: _Hands, seat: int, to_beat: Move, back: int) -> bool:
        """Whether the side of `seat` wins after `move`. `to_beat` was played `back` turns ago."""
        self._budget -= 1
        if self._budget < 0:
            raise _OutOfBudgetError
        own, following, last = hands
        if move.cards == own:
            return True
        if move.cards:
            to_beat, back = move, 1
        else:
            to_beat, back = (to_beat, 2) if back == 1 else (PASS, 0)
        next_wins = self._wins((following, last, own - move.cards), (seat + 1) % 3, to_beat, back)
        # Only the first peasant is followed by a partner.
        return next_wins == (seat == LANDLORD + 1)

    def _wins(self, hands: _Hands, seat: int, to_beat: Move, back: int) -> bool:
        key = (hands, seat, to_beat.cards, back)
        if key not in self._solved:
            self._solved[key] = any(
                self.wins_with(move, hands, seat, to_beat, back)
                for move in self._moves(hands[0], to_beat)
            )
        return self._solved[key]

    def _moves(self, hand: int, to_beat: Move) -> list[Move]:
        if hand not in self._leads:
            self._leads[hand] = [move for move in self._every_move if contains(hand, move.cards)]
        if not to_beat.cards:
            return self._leads[hand]
        return [*(move for move in self._leads[hand] if _beats(move, to_beat)), PASS]


def _beats(move: Move, other: Move) -> bool:
    if move.kind == other.kind:
        return move.length == other.length and move.slot > other.slot
    return move.kind >= max(BOMB, other.kind)
