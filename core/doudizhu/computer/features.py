"""What the network is told about a position and a move: the one definition, for play and training.

Training compiles these functions with Numba, so they keep to integers and tuples. Any change here
needs new weights.
"""

from collections.abc import Sequence

from core.climbing.features import Features, Numbers
from core.climbing.packed import (
    EVERY_RANK,
    SLOTS,
    above,
    at_least,
    below_top,
    contains,
    lowest,
    size,
    total,
)
from core.climbing.splits import BOTH_JOKERS, Split, groups_in, run_starts
from core.doudizhu.computer.position import (
    BOMB,
    LANDLORD,
    PAIR,
    ROCKET,
    SINGLE,
    TRIO,
    TRIO_PAIR,
    TRIO_SINGLE,
    Move,
    Position,
    are_partners,
    follows_partner,
)

_TWOS_AND_JOKERS = 0xFFF << 48
_NOBODY = -1


def position_features(position: Position, history: Sequence[Move], plays_now: int) -> Features:
    """The features that all of a turn's moves share."""
    seat, unseen = position.seat, position.unseen
    after, before = (seat + 1) % 3, (seat + 2) % 3
    # Others are described by their role, so that what one seat learns serves the other two.
    rival_after = _NOBODY if are_partners(seat, after) else after
    rival_before = _NOBODY if are_partners(seat, before) else before
    partner = _NOBODY if seat == LANDLORD else 3 - seat
    about_after, played_after = _player(rival_after, position, history)
    about_before, played_before = _player(rival_before, position, history)
    about_partner, played_partner = _player(partner, position, history)
    kind = height = 0
    if position.turns_back:
        to_beat = history[len(history) - position.turns_back]
        kind, height = to_beat.kind, to_beat.slot + 1
    numbers = (
        (seat, 2),
        (position.turns_back, 2),
        (int(follows_partner(position)), 1),
        (kind, ROCKET),
        (height, SLOTS),
        (plays_now, 10),
        (size(at_least(unseen, 4)), 5),
        (int(contains(unseen, BOTH_JOKERS)), 1),
        (total(unseen & _TWOS_AND_JOKERS), 6),
    )
    cards = (
        (unseen, 4),
        (position.kitty_held, 1),
        (played_after, 3),
        (played_before, 3),
        (played_partner, 3),
    )
    return numbers + about_after + about_before + about_partner, cards


def _player(seat: int, position: Position, history: Sequence[Move]) -> tuple[Numbers, int]:
    """What a player's turns have given away, and the cards played. All zeros for `_NOBODY`."""
    played = last_kind = last_height = lead_kind = lead_height = highest_kicker = 0
    # How low a play of each kind they have let an opponent keep; 0 if they never have.
    passed_single = passed_pair = passed_trio = 0
    for turn in range(len(history) if seat == _NOBODY else seat, len(history), 3):
        move = history[turn]
        faced = turn - 1 if turn and history[turn - 1].cards else turn - 2
        if move.cards:
            played += move.cards
            last_kind, last_height = move.kind, move.slot + 1
            if faced < 0 or not history[faced].cards:
                lead_kind, lead_height = last_kind, last_height
            if move.kind == TRIO_SINGLE:
                kicker = lowest(move.cards - (3 << 4 * move.slot))
                highest_kicker = max(highest_kicker, kicker + 1)
        elif not are_partners(seat, faced % 3):
            kind, depth = history[faced].kind, SLOTS - history[faced].slot
            if kind == SINGLE:
                passed_single = max(passed_single, depth)
            elif kind == PAIR:
                passed_pair = max(passed_pair, depth)
            elif TRIO <= kind <= TRIO_PAIR:
                passed_trio = max(passed_trio, depth)
    numbers = (
        (0 if seat == _NOBODY else position.cards_left[seat], 20),
        (last_kind, 8),
        (last_height, SLOTS),
        (lead_kind, 8),
        (lead_height, 13),
        (highest_kicker, 10),
        (passed_single, SLOTS),
        (passed_pair, SLOTS),
        (passed_trio, 12),
    )
    return numbers, played


def move_features(position: Position, move: Move, splits: list[Split], plays_now: int) -> Features:
    """The move, and the hand that it leaves. `splits` are those of the hand before it."""
    unseen, left = position.unseen, position.hand - move.cards
    # The ranks at which a single, a pair or a trio can be beaten without a bomb.
    weak_singles = below_top(at_least(unseen, 1))
    weak_pairs = below_top(at_least(unseen, 2)) if position.longest_rival >= 2 else 0
    weak_trios = below_top(at_least(unseen, 3)) if position.longest_rival >= 3 else 0

    fewest = fewest_weak = 20
    best_cost, best = 1 << 30, splits[0]
    for split in splits:
        used, runs, weak_runs, run_trios = split
        if not contains(left, used):
            continue
        singles, pairs, trios, bombs = groups_in(left - used)
        carriers = size(trios) + run_trios
        plays = runs + size(trios | bombs) + max(0, size(singles | pairs) - carriers)
        weak_loose = max(0, size(singles & weak_singles | pairs & weak_pairs) - carriers)
        weak = weak_runs + size(trios & weak_trios) + weak_loose
        fewest, fewest_weak = min(fewest, plays), min(fewest_weak, weak)
        cost = 4 * (plays + weak) + size(singles & weak_singles) - 12 * size(bombs)
        if cost < best_cost:
            best_cost, best = cost, split

    used, runs, weak_runs, run_trios = best
    singles, pairs, trios, bombs = groups_in(left - used)
    masters = size(singles & ~weak_singles | pairs & ~weak_pairs | trios & ~weak_trios)
    second_single = singles & singles - 1
    held = at_least(left, 1)
    height = move.slot + 1 if move.cards else 0
    numbers = (
        (move.kind, ROCKET),
        (move.number, 12),
        (height, SLOTS),
        (height if move.kind == SINGLE else 0, SLOTS),
        (height if move.kind == PAIR else 0, 13),
        (height if follows_partner(position) else 0, SLOTS),
        (_answers(position, move) + 1 if move.cards else 0, 10),
        (total(left), 20),
        (fewest, 10),
        (max(0, fewest - plays_now + 2), 5),
        (fewest_weak, 9),
        (runs, 3),
        (weak_runs, 2),
        (size(trios) + run_trios, 4),
        (size(bombs), 3),
        (masters, 5),
        (size(singles & weak_singles), 7),
        (size(pairs & weak_pairs), 5),
        (total(left & 15 * (EVERY_RANK - weak_singles)), 5),
        (total(left & _TWOS_AND_JOKERS), 6),
        (SLOTS - lowest(singles), SLOTS),
        (SLOTS - lowest(second_single), SLOTS),
        (SLOTS - lowest(pairs), SLOTS),
        (_higher_cards(unseen, held), 10),
        (_higher_cards(unseen, held & below_top(held)), 10),
        (_higher_cards(at_least(unseen, 2), at_least(left, 2)), 7),
    )
    return numbers, ((left, 4), (singles, 1), (pairs, 1))


def _answers(position: Position, move: Move) -> int:
    """How many unseen bodies of the same kind beat the move."""
    if move.kind == ROCKET or (move.number > position.longest_rival and move.kind != BOMB):
        return 0
    return size(run_starts(position.unseen, move.width, move.length) & above(move.slot))


def _higher_cards(cards: int, mask: int) -> int:
    """One more than the number of `cards` above the top rank of `mask`; 0 for an empty mask."""
    return 1 + total(cards & 15 * above(size(below_top(mask)))) if mask else 0
