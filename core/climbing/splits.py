"""Packed cards whose slot 0 is the 3, and how a hand of them falls apart into plays.

Training compiles all but `pack` and `unpack`, so the rest keep to what Numba understands.
"""

from collections.abc import Iterable

from core.climbing.packed import EVERY_RANK, SLOTS, at_least, contains, count_at, size
from core.climbing.ranks import THREE, Ranks

RUN_RANKS = 0x000_1111_1111_1111
BOTH_JOKERS = 0x110_0000_0000_0000
WHOLE_DECK = 0x114_4444_4444_4444
_HIGH_BITS = 8 * EVERY_RANK

Run = tuple[int, int, int, int]
"""A straight, pair run or airplane: its cards, width, lowest slot and length."""

Split = tuple[int, int, int, int]
"""Runs that a hand can make together: their cards, how many they are, how many of them can be
beaten, and how many trios they hold."""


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


def runs_in(hand: int, fewest_pairs: int = 3) -> list[Run]:
    runs = []
    for width in range(1, 4):
        for length in range((5, fewest_pairs, 2)[width - 1], 13):
            starts = run_starts(hand, width, length)
            if not starts:
                break
            cards = width * (EVERY_RANK & (1 << 4 * length) - 1)
            for slot in range(13 - length):
                if starts >> 4 * slot & 1:
                    runs.append((cards << 4 * slot, width, slot, length))
    return runs


def splits_of(hand: int, rivals: int, rival_cards: int, fewest_pairs: int = 3) -> list[Split]:
    """Every choice of runs from `hand`, none included. They serve for any part of the hand too.

    A run can be beaten if `rivals` hold a higher one of at most `rival_cards` cards.
    """
    splits = [(0, 0, 0, 0)]
    for cards, width, slot, length in runs_in(hand, fewest_pairs):
        higher = run_starts(rivals, width, length) >> 4 * (slot + 1)
        beatable = int(higher != 0 and width * length <= rival_cards)
        trios = length if width == 3 else 0
        at = 0
        # The list grows as it is read, so that a run can be taken twice.
        while at < len(splits):
            used, runs, weak_runs, run_trios = splits[at]
            if contains(hand - used, cards):
                splits.append((used + cards, runs + 1, weak_runs + beatable, run_trios + trios))
            at += 1
    return splits


def groups_in(cards: int) -> tuple[int, int, int, int]:
    """Masks of the singles, pairs, trios and bombs. The rocket is a bomb in a joker's slot."""
    ones, twos = at_least(cards, 1), at_least(cards, 2)
    threes, fours = at_least(cards, 3), at_least(cards, 4)
    if ones & BOTH_JOKERS == BOTH_JOKERS:
        return ones - twos - BOTH_JOKERS, twos - threes, threes - fours, fours | 1 << 56
    return ones - twos, twos - threes, threes - fours, fours


def plays_needed(hand: int, splits: list[Split]) -> int:
    """About how few plays empty `hand`, if bombs stay whole and every trio takes a kicker."""
    fewest = 20
    for used, runs, _, run_trios in splits:
        if runs < fewest and contains(hand, used):
            singles, pairs, trios, bombs = groups_in(hand - used)
            loose = max(0, size(singles | pairs) - size(trios) - run_trios)
            fewest = min(fewest, runs + size(trios | bombs) + loose)
    return fewest
