"""Guandan's packed cards and moves. Training compiles this module with Numba.

Slots run from the 2 to the ace as printed, then the jokers; wilds are counted apart, above them.
A set of *suits* has a slot for each rank too, with one bit for each suit that is held.
"""

from typing import NamedTuple

from core.climbing.packed import EVERY_RANK, at_least, size

ACE, SMALL_JOKER, BIG_JOKER, WILDS = 12, 13, 14, 15
WILD = 1 << 4 * WILDS
JOKERS = 0x110 << 4 * ACE
SINGLE, PAIR, TRIPLE, FULL_HOUSE, STRAIGHT, TUBE, PLATE, BOMB, FLUSH, ALL_JOKERS = range(1, 11)
FLUSH_TIER, TOP_TIER = 3, 9


class Move(NamedTuple):
    """A play as integers, or all zeros for a pass."""

    cards: int
    number: int
    kind: int
    height: int
    tier: int  # 0 unless it is a bomb of some kind
    suits: int  # of a straight flush's natural cards


PASS = Move(0, 0, 0, 0, 0, 0)


def bomb_tier(number: int) -> int:
    return number - 3 if number <= 5 else number - 2


def beats(move: Move, last: Move) -> bool:
    if move.tier != last.tier:
        return move.tier > last.tier
    return move.kind == last.kind and move.height > last.height


def slot_at(height: int, level: int) -> int:
    if height == ACE:
        return level
    return height + 1 if level <= height < ACE else height


def by_height(cards: int, level: int) -> int:
    """The same cards, with the level's slot moved above the ace."""
    below = (1 << 4 * level) - 1
    between = (1 << 4 * ACE) - 1 - below
    moved = cards & below | cards >> 4 & between | (cards >> 4 * level & 15) << 4 * ACE
    return moved | cards >> 4 * SMALL_JOKER << 4 * SMALL_JOKER


def span(top: int, length: int) -> int:
    """The mask of a run's ranks. One that starts below the 2 takes the ace."""
    ranks = EVERY_RANK & (1 << 4 * length) - 1
    return ranks << 4 * (top + 1 - length) if top + 1 >= length else ranks >> 4 | 1 << 4 * ACE


def run_length(kind: int) -> int:
    return 3 if kind == TUBE else 2 if kind == PLATE else 5


def run_width(kind: int) -> int:
    return 2 if kind == TUBE else 3 if kind == PLATE else 1


def run_cards(hand: int, kind: int, top: int) -> int:
    """The hand's cards for a run, with the wilds that it lacks, even if there aren't so many."""
    ranks, cards, lacking = span(top, run_length(kind)), 0, 0
    for width in range(1, run_width(kind) + 1):
        held = at_least(hand, width) & ranks
        cards, lacking = cards + held, lacking + size(ranks - held)
    return cards + min(lacking, 3) * WILD


def runs_in(hand: int, suits: int) -> list[Move]:
    """Every run that the hand can make, straight flushes first, each with the fewest wilds."""
    runs, wilds = [], hand >> 4 * WILDS
    for top in range(3, ACE + 1):
        ranks = span(top, 5)
        for suit in range(4):
            held = suits >> suit & ranks
            if size(ranks - held) <= wilds:
                cards = held + size(ranks - held) * WILD
                runs.append(Move(cards, 5, FLUSH, top, FLUSH_TIER, held << suit))
    for kind in (STRAIGHT, TUBE, PLATE):
        length = run_length(kind)
        for top in range(length - 2, ACE + 1):
            cards = run_cards(hand, kind, top)
            if cards >> 4 * WILDS <= wilds:
                runs.append(Move(cards, length * run_width(kind), kind, top, 0, 0))
    return runs
