"""What the seat on turn knows, in packed form, and the moves that are worth weighing.

A history has one move for each seat in turn, from the first lead, so a seat that is out or passed
over for 接风 is given a pass. Training compiles this module, and passes it a record array.
"""

from collections.abc import Sequence
from typing import NamedTuple

from core.climbing.packed import EVERY_RANK, SLOTS, at_least, count_at
from core.guandan.computer.packed import (
    ALL_JOKERS,
    BIG_JOKER,
    BOMB,
    FULL_HOUSE,
    JOKERS,
    PASS,
    SMALL_JOKER,
    TOP_TIER,
    WILD,
    WILDS,
    Move,
    beats,
    bomb_tier,
    runs_in,
    slot_at,
)
from core.guandan.computer.shape import Split, best_split, splits_of
from core.guandan.ladder import HAND_SIZE

PARTNER = 2
_PAIRS_TRIED = 2  # with each triple


class Position(NamedTuple):
    """Seats are counted from the one on turn."""

    level: int
    hand: int
    unseen: int
    cards_left: tuple[int, int, int, int]
    first_out: int  # -1 while nobody is
    last: Move  # to beat: a pass on a lead
    last_by: int  # 0 on a lead
    runs: list[Move]
    splits: list[Split]
    burden: int
    split: Split  # the best


def position_of(hand: int, suits: int, level: int, history: Sequence[Move]) -> Position:
    turns = len(history)
    unseen = 8 * (EVERY_RANK - JOKERS) + 2 * (JOKERS + WILD - (1 << 4 * level)) - hand
    left, first_out, last, last_by = [HAND_SIZE] * 4, -1, PASS, 0
    for turn in range(turns):
        move, seat = history[turn], (turn - turns) % 4
        unseen -= move.cards
        left[seat] -= move.number
        if first_out < 0 and not left[seat]:
            first_out = seat
        if move.cards and turns - turn <= 3:
            last = Move(move.cards, move.number, move.kind, move.height, move.tier, move.suits)
            last_by = seat
    runs = runs_in(hand, suits)
    splits = splits_of(hand, runs, level)
    burden, split = best_split(hand, 0, splits, level)
    cards_left = (left[0], left[1], left[2], left[3])
    return Position(
        level, hand, unseen, cards_left, first_out, last, last_by, runs, splits, burden, split
    )


def choices_in(position: Position) -> list[Move]:
    """A move that empties the hand is the only choice. Short of that, a partner is never bombed."""
    last, leads = position.last, not position.last_by
    plays = _alike(position.hand, position.level) + position.runs
    if leads or last.kind == FULL_HOUSE:
        plays += _full_houses(position)
    choices = [PASS][: int(not leads)]
    out = PASS
    for move in plays:
        if not leads and not beats(move, last):
            continue
        if move.cards == position.hand:
            out = move if (move.tier, move.height) >= (out.tier, out.height) else out
        elif not (move.tier and position.last_by == PARTNER):
            choices.append(move)
    return [out] if out.cards else choices


def _alike(hand: int, level: int) -> list[Move]:
    moves, wilds = [], hand >> 4 * WILDS
    for height in range(SLOTS):
        slot = slot_at(height, level)
        held = count_at(hand, slot)
        # Wilds alone are level cards, and they never join a joker.
        joining = wilds if slot < SMALL_JOKER and (held or slot == level) else 0
        for number in range(1, held + joining + 1):
            cards = _cards(hand, slot, number)
            kind, tier = (number, 0) if number <= 3 else (BOMB, bomb_tier(number))
            moves.append(Move(cards, number, kind, height, tier, 0))
    if at_least(hand, 2) & JOKERS == JOKERS:
        moves.append(Move(2 * JOKERS, 4, ALL_JOKERS, BIG_JOKER, TOP_TIER, 0))
    return moves


def _full_houses(position: Position) -> list[Move]:
    """Each triple takes the lowest pairs that break up least."""
    hand, level = position.hand, position.level
    rest = hand - position.split.cards
    spare, pairs = at_least(rest, 2) - at_least(rest, 3), at_least(hand, 2)
    slots = [slot_at(height, level) for height in range(SLOTS)]
    riders = [
        slot
        for ranks in (spare, pairs - spare, at_least(hand, 1) - pairs & ~JOKERS)
        for slot in slots
        if count_at(ranks, slot)
    ]
    moves = []
    for height in range(SMALL_JOKER):
        triple, tried = _cards(hand, slots[height], 3), 0
        for rider in riders:
            cards = triple + _cards(hand, rider, 2)
            if (
                rider != slots[height]
                and tried < _PAIRS_TRIED
                and cards >> 4 * WILDS <= hand >> 4 * WILDS
            ):
                moves.append(Move(cards, 5, FULL_HOUSE, height, 0, 0))
                tried += 1
    return moves


def _cards(hand: int, slot: int, number: int) -> int:
    """So many of a rank, with wilds for those that the hand lacks."""
    natural = min(number, count_at(hand, slot))
    return (natural << 4 * slot) + (number - natural) * WILD
