"""Dou Dizhu's packed cards, whose slot 0 is the 3.

Training compiles all but `pack` and `unpack`, so the rest keep to what Numba understands.
"""

from collections.abc import Iterable

from core.climbing.packed import EVERY_RANK, SLOTS, at_least, count_at
from core.doudizhu.ranks import THREE, Ranks

RUN_RANKS = 0x000_1111_1111_1111
BOTH_JOKERS = 0x110_0000_0000_0000
WHOLE_DECK = 0x114_4444_4444_4444
_HIGH_BITS = 8 * EVERY_RANK


def pack(ranks: Iterable[int]) -> int:
    return sum([1 << 4 * (rank - THREE) for rank in ranks])


def unpack(cards: int) -> Ranks:
    return tuple([slot + THREE for slot in range(SLOTS) for _ in range(count_at(cards, slot))])


def without(cards: int, part: int) -> int:
    """`cards` less as much of `part` as they hold."""
    difference = (cards | _HIGH_BITS) - part
    return difference & (difference >> 3 & EVERY_RANK) * 7


def run_starts(cards: int, width: int, length: int) -> int:
    """The mask of ranks at which `length` consecutive ranks, each held `width` times, begin."""
    starts = at_least(cards, width)
    if length > 1:
        starts &= RUN_RANKS
    for _ in range(length - 1):
        starts &= starts >> 4
    return starts
