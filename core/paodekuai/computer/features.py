"""What the network is told about a position and a move: the one definition, for play and training.

Training compiles these functions with Numba, so they keep to integers and tuples. Any change here
needs new weights.
"""

from collections.abc import Sequence
from typing import NamedTuple

from core.climbing.features import Features, Numbers
from core.climbing.packed import (
    EVERY_RANK,
    above,
    at_least,
    below_top,
    contains,
    lowest,
    size,
    total,
)
from core.climbing.splits import Split, groups_in, run_starts, splits_of, without

SINGLE, PAIR, PAIR_RUN, STRAIGHT, TRIO_TWO, AIRPLANE, BOMB = range(1, 8)
WIDTHS = (0, 1, 2, 2, 1, 3, 3, 4)  # by kind
RANKS = 13
WHOLE_DECK = 0x1_3444_4444_4444


class Move(NamedTuple):
    cards: int
    kind: int
    slot: int  # its body's lowest
    length: int  # its body's ranks


PASS = Move(0, 0, 0, 0)


class Rival(NamedTuple):
    """All zeros for the empty seat of a game of two."""

    left: int
    may_hold: int  # the unseen cards, less those that a pass has ruled out
    played: int
    habits: Numbers


class Position(NamedTuple):
    hand: int
    unseen: int
    after: Rival  # who plays next
    before: Rival
    turns_back: int  # to the play to beat; 0 on a lead
    bombs_ahead: int  # in tens of points, already won or lost


def faced_at(history: Sequence[Move], turn: int, seats: int) -> int:
    """The turn whose play was to be beaten, or -1 on a lead."""
    for earlier in range(turn - 1, max(turn - seats, -1), -1):
        if history[earlier].cards:
            return earlier
    return -1


def position_of(hand: int, history: Sequence[Move], seats: int) -> Position:
    """`history` has every turn, passes too, so its length tells whose turn it is."""
    turns, unseen, ahead = len(history), WHOLE_DECK - hand, 0
    for turn in range(turns):
        unseen -= history[turn].cards
        is_won = turn + seats <= turns and faced_at(history, turn + seats, seats) < 0
        if history[turn].kind == BOMB and is_won:
            ahead += seats - 1 if turn % seats == turns % seats else -1
    after = _rival((turns + 1) % seats, history, seats, unseen)
    before = _rival((turns + 2) % seats if seats > 2 else -1, history, seats, unseen)
    faced = faced_at(history, turns, seats)
    return Position(hand, unseen, after, before, turns - faced if faced >= 0 else 0, ahead)


def _rival(seat: int, history: Sequence[Move], seats: int, unseen: int) -> Rival:
    played = last_kind = last_height = lead_kind = lead_height = highest_kicker = 0
    passed_straight = passed_pairs = 0
    for turn in range(seat if seat >= 0 else len(history), len(history), seats):
        move, faced = history[turn], faced_at(history, turn, seats)
        if move.cards:
            played += move.cards
            last_kind, last_height = move.kind, move.slot + 1
            if faced < 0:
                lead_kind, lead_height = last_kind, last_height
            if move.kind == TRIO_TWO:
                kickers = at_least(move.cards - (3 << 4 * move.slot), 1)
                highest_kicker = max(highest_kicker, size(below_top(kickers)) + 1)
            continue
        kind, slot = history[faced].kind, history[faced].slot
        # Whoever could have beaten it would have had to.
        most = (4 if kind == BOMB else 3) * EVERY_RANK
        if history[faced].length == 1:
            most = without(most, (5 - WIDTHS[kind] - int(kind != BOMB)) * above(slot))
        unseen -= without(unseen, most)
        if kind == STRAIGHT:
            passed_straight = max(passed_straight, 14 - slot - history[faced].length)
        if kind == PAIR_RUN:
            passed_pairs = max(passed_pairs, 14 - slot - history[faced].length)
    habits = (
        (last_kind, 6),
        (last_height, RANKS),
        (lead_kind, 6),
        (lead_height, 12),
        (highest_kicker, 11),
        (passed_straight, 9),
        (passed_pairs, 12),
    )
    return Rival(16 - total(played) if seat >= 0 else 0, unseen * int(seat >= 0), played, habits)


def splits_in(position: Position) -> list[Split]:
    longest = max(position.after.left, position.before.left)
    return splits_of(position.hand, _possible(position), longest, 2)


def _possible(position: Position) -> int:
    """As many of each rank as one rival may hold."""
    return position.after.may_hold + without(position.before.may_hold, position.after.may_hold)


def loose_plays(singles: int, pairs: int, trios: int) -> int:
    """How many singles and pairs are left once the trios have taken their kickers."""
    return max(0, singles - 2 * trios) + max(0, pairs - max(0, 2 * trios - singles) // 2)


def position_features(position: Position, history: Sequence[Move]) -> Features:
    """The features that all of a turn's moves share."""
    after, before = position.after, position.before
    kind = height = 0
    if position.turns_back:
        to_beat = history[len(history) - position.turns_back]
        kind, height = to_beat.kind, to_beat.slot + 1
    numbers = (
        (position.turns_back, 2),
        (kind, BOMB),
        (height, RANKS),
        (max(0, position.bombs_ahead), 4),
        (max(0, -position.bombs_ahead), 2),
        (size(at_least(_possible(position), 4)), 4),
        (after.left * int(before.left == 0), 16),
        (after.left * int(before.left > 0), 16),
        (before.left, 16),
    )
    cards = ((after.may_hold, 4), (before.may_hold, 4), (after.played, 3), (before.played, 3))
    return numbers + after.habits + before.habits, cards


def move_features(position: Position, move: Move, splits: list[Split]) -> Features:
    """The move, and the hand that it leaves. `splits` are those of the hand before it."""
    left, after, before = position.hand - move.cards, position.after, position.before
    # The ranks at which a single, a pair or a trio can be beaten without a bomb.
    weak_singles = below_top(_held(after, 1) | _held(before, 1))
    weak_pairs = below_top(_held(after, 2) | _held(before, 2))
    weak_trios = below_top(_held(after, 3) | _held(before, 3))

    fewest = fewest_weak = 20
    best_cost, best = 1 << 30, splits[0]
    for split in splits:
        used, runs, weak_runs, run_trios = split
        if not contains(left, used):
            continue
        singles, pairs, trios, bombs = groups_in(left - used)
        carriers, low_singles = size(trios) + run_trios, size(singles & weak_singles)
        plays = runs + size(trios | bombs) + loose_plays(size(singles), size(pairs), carriers)
        weak = weak_runs + size(trios & weak_trios)
        weak += loose_plays(low_singles, size(pairs & weak_pairs), carriers)
        fewest, fewest_weak = min(fewest, plays), min(fewest_weak, weak)
        cost = 4 * (plays + weak) + low_singles - 16 * size(bombs)
        if cost < best_cost:
            best_cost, best = cost, split

    used, runs, weak_runs, run_trios = best
    singles, pairs, trios, bombs = groups_in(left - used)
    height = move.slot + 1
    numbers = (
        (move.kind, BOMB),
        (total(move.cards), 12),
        (height, RANKS),
        (height * int(move.kind == SINGLE), RANKS),
        (height * int(move.kind == PAIR), 12),
        (height * int(move.kind == TRIO_TWO), 12),
        (_answers(after, move), 8),
        (_answers(before, move), 8),
        (total(left), 15),
        (fewest, 9),
        (fewest_weak, 8),
        (runs, 3),
        (weak_runs, 2),
        (total(used), 12),
        (size(trios) + run_trios, 3),
        (size(bombs), 2),
        (size(singles & weak_singles), 6),
        (size(pairs & weak_pairs), 4),
        (size(singles & ~weak_singles | pairs & ~weak_pairs | trios & ~weak_trios), 4),
        (lowest(singles & singles - 1), RANKS),
    )
    return numbers, ((left, 4), (singles, 1), (pairs, 1), (move.cards, 2))


def _held(rival: Rival, width: int) -> int:
    return at_least(rival.may_hold, width) if rival.left >= width else 0


def _answers(rival: Rival, move: Move) -> int:
    """How many higher bodies the rival may hold."""
    width = WIDTHS[move.kind]
    if rival.left < width * move.length:
        return 0
    return size(run_starts(rival.may_hold, width, move.length) & above(move.slot))
