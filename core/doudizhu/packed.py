"""Cards as one integer, four bits a rank, so that adding or removing them is plain arithmetic.

A *slot* is a rank counted from 0 for the 3. A *mask* is a packed set with one card a slot at most.
Training compiles all but `pack` and `unpack`, so the rest keep to what Numba understands.
"""

from collections.abc import Iterable

from core.doudizhu.ranks import THREE, Ranks

SLOTS = 15
EVERY_RANK = 0x111_1111_1111_1111
RUN_RANKS = 0x000_1111_1111_1111
BOTH_JOKERS = 0x110_0000_0000_0000
WHOLE_DECK = 0x114_4444_4444_4444
_HIGH_BITS = 8 * EVERY_RANK


def pack(ranks: Iterable[int]) -> int:
    return sum([1 << 4 * (rank - THREE) for rank in ranks])


def unpack(cards: int) -> Ranks:
    return tuple([slot + THREE for slot in range(SLOTS) for _ in range(count_at(cards, slot))])


def count_at(cards: int, slot: int) -> int:
    return cards >> 4 * slot & 15


def contains(cards: int, part: int) -> bool:
    # A slot that is short borrows from its own high bit.
    return ((cards | _HIGH_BITS) - part) & _HIGH_BITS == _HIGH_BITS


def without(cards: int, part: int) -> int:
    """`cards` less as much of `part` as they hold."""
    difference = (cards | _HIGH_BITS) - part
    return difference & (difference >> 3 & EVERY_RANK) * 7


def at_least(cards: int, width: int) -> int:
    """The mask of ranks held `width` times or more."""
    return (cards + (8 - width) * EVERY_RANK) >> 3 & EVERY_RANK


def size(mask: int) -> int:
    """How many ranks a mask holds: the product sums every slot into the top one."""
    return mask * EVERY_RANK >> 56 & 15


def total(cards: int) -> int:
    """How many cards there are: neighbouring slots are added, then all the bytes."""
    in_bytes = (cards + (cards >> 4)) & 0x0F0F_0F0F_0F0F_0F0F
    return in_bytes * 0x0101_0101_0101_0101 >> 56 & 255


def above(slot: int) -> int:
    """The mask of all ranks higher than `slot`."""
    return EVERY_RANK >> 4 * (slot + 1) << 4 * (slot + 1)


def below_top(mask: int) -> int:
    """The mask of all ranks lower than the highest in `mask`."""
    mask |= mask >> 4
    mask |= mask >> 8
    mask |= mask >> 16
    mask |= mask >> 32
    return mask >> 4


def lowest(mask: int) -> int:
    """The lowest slot in a mask, or `SLOTS` if it is empty."""
    return size((mask - 1) & ~mask & EVERY_RANK)


def run_starts(cards: int, width: int, length: int) -> int:
    """The mask of ranks at which `length` consecutive ranks, each held `width` times, begin."""
    starts = at_least(cards, width)
    if length > 1:
        starts &= RUN_RANKS
    for _ in range(length - 1):
        starts &= starts >> 4
    return starts
