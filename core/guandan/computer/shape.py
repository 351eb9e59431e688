"""How a packed Guandan hand falls apart into plays. Training compiles this module with Numba.

A hand's *burden* is about four for each play that it takes, more for a low single and less for a
bomb or a card that wins the lead.
"""

from typing import NamedTuple

from core.climbing.packed import EVERY_RANK, at_least, contains, size, total
from core.guandan.computer.packed import (
    ACE,
    FLUSH,
    JOKERS,
    STRAIGHT,
    WILD,
    WILDS,
    Move,
    by_height,
    run_cards,
)

MOST_SPLITS = 40
BOMB_WORTH = 8
_RUN_BURDEN = 4
_SLACK = 5  # a run that adds this little is kept in mind: it may pay beside another, or later
_LOW = EVERY_RANK >> 4 * 7  # by height, the eight lowest ranks
_BELOW_TOP = EVERY_RANK >> 4 * 3  # all under the level


class Split(NamedTuple):
    """Runs that a hand can make together. The rest of it is played by rank."""

    burden: int  # of the runs alone
    cards: int
    suits: int  # that its straight flushes need
    flushes: int
    straights: int  # the top of each, packed
    wide_runs: int  # likewise, for tubes and plates


NO_RUNS = Split(0, 0, 0, 0, 0, 0)


def groups_in(cards: int, level: int) -> tuple[int, int, int, int]:
    """Masks by height of singles, pairs, triples and bombs, with wilds put where they do most."""
    wilds, ranked = cards >> 4 * WILDS, by_height(cards, level) & WILD - 1
    ones, twos, threes = at_least(ranked, 1), at_least(ranked, 2), at_least(ranked, 3)
    bombs = at_least(ranked, 4)
    singles, pairs, triples = ones - twos, twos - threes, threes - bombs
    if pairs & JOKERS == JOKERS:
        pairs, bombs = pairs - JOKERS, bombs | JOKERS & JOKERS << 4
    for spare in range(wilds, 0, -1):
        if triples:
            lowest = triples & -triples
            triples, bombs = triples - lowest, bombs | lowest
        elif pairs & ~JOKERS and (spare == 2 or not singles & ~JOKERS):
            lowest = pairs & -pairs
            pairs, triples = pairs - lowest, triples | lowest
        elif singles & ~JOKERS:
            lowest = singles & -singles
            singles, pairs = singles - lowest, pairs | lowest
        elif not bombs & ~JOKERS:
            singles |= 1 << 4 * ACE  # by height, that is the level
    return singles, pairs, triples, bombs


def burden_of(cards: int, level: int) -> int:
    """With no runs. Each triple takes a low pair along."""
    singles, pairs, triples, bombs = groups_in(cards, level)
    groups = singles | pairs | triples
    carried = min(size(triples), size(pairs & _BELOW_TOP))
    plays = size(groups & _BELOW_TOP) - carried
    low = 2 * size(singles & _LOW) + max(0, size(pairs & _LOW) - carried)
    return 4 * plays + low - size(groups & JOKERS) - BOMB_WORTH * size(bombs)


def splits_of(hand: int, runs: list[Move], level: int) -> list[Split]:
    """The lightest ways of taking runs out of the hand, and the way of taking none."""
    found = [(burden_of(hand, level), 0, NO_RUNS)]
    at = 0
    while at < len(found):
        burden, first, split = found[at]
        rest = hand - split.cards
        for index in range(first, len(runs)):
            run = runs[index]
            cards = run.cards
            if run.kind != FLUSH and not contains(rest, cards):
                cards = run_cards(rest, run.kind, run.height)
            if contains(rest, cards) and not run.suits & split.suits:
                more = _with_run(split, run, cards)
                new_burden = more.burden + burden_of(rest - cards, level)
                if new_burden <= burden + (_SLACK if at == 0 else 0):
                    found.append((new_burden, index, more))
        at += 1
    if len(found) > MOST_SPLITS:
        found.sort()
        found[MOST_SPLITS - 1] = (0, 0, NO_RUNS)
    return [split for _, _, split in found[:MOST_SPLITS]]


def run_burden(is_flush: bool) -> int:
    return -BOMB_WORTH - 1 if is_flush else _RUN_BURDEN


def _with_run(split: Split, run: Move, cards: int) -> Split:
    top, is_flush = 1 << 4 * run.height, run.kind == FLUSH
    return Split(
        split.burden + run_burden(is_flush),
        split.cards + cards,
        split.suits | run.suits,
        split.flushes + is_flush,
        split.straights + (top if run.kind == STRAIGHT else 0),
        split.wide_runs + (0 if is_flush or run.kind == STRAIGHT else top),
    )


def best_split(left: int, spent_suits: int, splits: list[Split], level: int) -> tuple[int, Split]:
    """The least burden of what a move leaves, and the split that gives it."""
    least, best = 1 << 30, NO_RUNS
    for split in splits:
        if contains(left, split.cards) and not split.suits & spent_suits:
            burden = split.burden + burden_of(left - split.cards, level)
            if burden < least:
                least, best = burden, split
    return least, best


def plays_in(left: int, split: Split, level: int) -> int:
    """How many plays that are not bombs it takes to be rid of these cards."""
    singles, pairs, triples, _ = groups_in(left - split.cards, level)
    runs = total(split.straights + split.wide_runs)
    return runs + size(singles) + max(size(pairs), size(triples))
