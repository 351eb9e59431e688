"""Cards as one integer, four bits a rank, so that adding or removing them is plain arithmetic.

A *slot* is a rank counted from 0 for the lowest. A *mask* is a packed set with one card a slot at
most. Training compiles this module, so it keeps to what Numba understands.
"""

SLOTS = 15
EVERY_RANK = 0x111_1111_1111_1111
_EVERY_OTHER = 0x0F0F_0F0F_0F0F_0F0F


def count_at(cards: int, slot: int) -> int:
    return cards >> 4 * slot & 15


def contains(cards: int, part: int) -> bool:
    # A slot that is short borrows from the next.
    return cards >= part and not ((cards - part) ^ cards ^ part) & EVERY_RANK << 4


def at_least(cards: int, width: int) -> int:
    """The mask of ranks held `width` times or more."""
    return (cards + (8 - width) * EVERY_RANK) >> 3 & EVERY_RANK


def size(mask: int) -> int:
    """How many ranks a mask holds: the product sums every slot into the top one."""
    return mask * EVERY_RANK >> 56 & 15


def total(cards: int) -> int:
    """How many cards there are: neighbouring slots are added, then all the bytes."""
    in_bytes = (cards & _EVERY_OTHER) + (cards >> 4 & _EVERY_OTHER)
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
