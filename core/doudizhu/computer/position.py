"""What the seat on turn knows, in packed form. Seat 0 is the landlord, who leads.

Training compiles `position_of` with Numba and passes it a record array in place of the `Move`s.
"""

from collections.abc import Sequence
from typing import NamedTuple

from core.climbing.ranks import THREE
from core.climbing.splits import WHOLE_DECK, pack, without
from core.doudizhu.plays import Kind, Play

LANDLORD = 0
KIND_CODES = {kind: code for code, kind in enumerate(Kind, start=1)}
SINGLE, PAIR, TRIO = KIND_CODES[Kind.SINGLE], KIND_CODES[Kind.PAIR], KIND_CODES[Kind.TRIO]
TRIO_SINGLE, TRIO_PAIR = KIND_CODES[Kind.TRIO_SINGLE], KIND_CODES[Kind.TRIO_PAIR]
BOMB, ROCKET = KIND_CODES[Kind.BOMB], KIND_CODES[Kind.ROCKET]


class Move(NamedTuple):
    """A play as integers, or all zeros for a pass. Its body is `length` ranks from `slot` up."""

    cards: int
    number: int
    kind: int
    slot: int
    width: int
    length: int


PASS = Move(0, 0, 0, 0, 0, 0)


class Position(NamedTuple):
    seat: int
    hand: int
    unseen: int
    kitty_held: int  # the kitty's cards that a peasant knows the landlord still has
    cards_left: tuple[int, int, int]  # by seat
    longest_rival: int  # the most cards that one opponent holds
    turns_back: int  # how long ago the play to beat was made: 1 or 2, or 0 on a lead


def move_of(play: Play | None) -> Move:
    if play is None:
        return PASS
    lowest, highest = play.body[0], play.body[-1]
    length = highest - lowest + 1
    kind = KIND_CODES[play.kind]
    return Move(pack(play), len(play), kind, lowest - THREE, len(play.body) // length, length)


def position_of(hand: int, kitty: int, history: Sequence[Move]) -> Position:
    turns = len(history)
    seat = turns % 3
    unseen = WHOLE_DECK - hand
    kitty_held = 0 if seat == LANDLORD else kitty
    left = [20, 17, 17]
    turns_back = 0
    for turn in range(turns):
        move = history[turn]
        unseen = without(unseen, move.cards)
        left[turn % 3] -= move.number
        if turn % 3 == LANDLORD:
            kitty_held = without(kitty_held, move.cards)
        if move.cards and turns - turn <= 2:
            turns_back = turns - turn
    longest_rival = max(left[1], left[2]) if seat == LANDLORD else left[LANDLORD]
    cards_left = (left[0], left[1], left[2])
    return Position(seat, hand, unseen, kitty_held, cards_left, longest_rival, turns_back)


def are_partners(seat: int, other: int) -> bool:
    return (seat == LANDLORD) == (other == LANDLORD)


def follows_partner(position: Position) -> bool:
    """Whether the play to beat is the other peasant's."""
    played_by = (position.seat - position.turns_back) % 3
    return position.turns_back > 0 and are_partners(position.seat, played_by)
