"""How a packed hand falls apart into plays. Training compiles this module with Numba."""

from core.climbing.packed import EVERY_RANK, at_least, contains, size
from core.doudizhu.packed import BOTH_JOKERS, run_starts

Run = tuple[int, int, int, int]
"""A straight, pair run or airplane: its cards, width, lowest slot and length."""

Split = tuple[int, int, int, int]
"""Runs that a hand can make together: their cards, how many they are, how many of them can be
beaten, and how many trios they hold."""

_SHORTEST_RUN = (0, 5, 3, 2)  # by width


def runs_in(hand: int) -> list[Run]:
    runs = []
    for width in range(1, 4):
        for length in range(_SHORTEST_RUN[width], 13):
            starts = run_starts(hand, width, length)
            if not starts:
                break
            cards = width * (EVERY_RANK & (1 << 4 * length) - 1)
            for slot in range(13 - length):
                if starts >> 4 * slot & 1:
                    runs.append((cards << 4 * slot, width, slot, length))
    return runs


def splits_of(hand: int, rivals: int, rival_cards: int) -> list[Split]:
    """Every choice of runs from `hand`, none included. They serve for any part of the hand too.

    A run can be beaten if `rivals` hold a higher one of at most `rival_cards` cards.
    """
    splits = [(0, 0, 0, 0)]
    for cards, width, slot, length in runs_in(hand):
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
