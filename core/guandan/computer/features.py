"""What the network is told about a position and a move: the one definition, for play and training.

Ranks are given by height, so one network serves every level. Training compiles these functions
with Numba. Any change here needs new weights.
"""

from collections.abc import Sequence

from core.climbing.features import Features, Numbers
from core.climbing.packed import (
    SLOTS,
    above,
    at_least,
    below_top,
    lowest,
    size,
    total,
)
from core.guandan.computer.packed import (
    ACE,
    ALL_JOKERS,
    FLUSH_TIER,
    FULL_HOUSE,
    JOKERS,
    PAIR,
    SINGLE,
    STRAIGHT,
    TOP_TIER,
    TRIPLE,
    WILD,
    WILDS,
    Move,
    bomb_tier,
    by_height,
)
from core.guandan.computer.position import PARTNER, Position
from core.guandan.computer.shape import best_split, groups_in, plays_in
from core.guandan.ladder import HAND_SIZE


def position_features(position: Position, history: Sequence[Move]) -> Features:
    """The features that all of a turn's moves share."""
    left, last, by = position.cards_left, position.last, position.last_by
    unseen = by_height(position.unseen, position.level)
    rivals_left = min(left[1] or HAND_SIZE, left[3] or HAND_SIZE)
    numbers = (
        (int(by == 1), 1),
        (int(by == PARTNER), 1),
        (int(by == 3), 1),
        (last.kind, ALL_JOKERS),
        (last.tier, TOP_TIER),
        (last.height + 1 if by else 0, SLOTS),
        (left[by] + 1 if by % 2 else 0, 16),
        (left[by] + 1 if by == PARTNER else 0, 16),
        (int(position.first_out == PARTNER), 1),
        (int(position.first_out in (1, 3)), 1),
        (rivals_left, 16),
        (position.unseen >> 4 * WILDS, 2),
        (size(at_least(unseen, 4)), 13),
        (size(at_least(unseen, 6)), 8),
        (plays_in(position.hand, position.split, position.level), 12),
    )
    for_others = (
        _player(1, position, history)
        + _player(2, position, history)
        + _player(3, position, history)
    )
    return numbers + for_others, ((unseen & WILD - 1, 7),)


def _player(seat: int, position: Position, history: Sequence[Move]) -> Numbers:
    """What a player's turns have given away. It is all zeros once they are out."""
    played = bombs = bomb = lead_kind = lead_height = single = pair = 0
    # By kind, how low a play they have let a rival keep; 0 if they never have.
    passed = [0] * (ALL_JOKERS + 1)
    turns, left = len(history), position.cards_left[seat]
    for turn in range((turns + seat) % 4, turns if left else 0, 4):
        move, back = history[turn], 1
        while back <= min(3, turn) and not history[turn - back].cards:
            back += 1
        leads = back > min(3, turn)
        if move.cards:
            played += move.cards
            if move.tier:
                bombs, bomb = bombs + 1, move.tier
            elif leads:
                lead_kind, lead_height = move.kind, move.height + 1
            single = move.height + 1 if move.kind == SINGLE else single
            pair = move.height + 1 if move.kind == PAIR else pair
        elif not leads and back != PARTNER:
            faced = history[turn - back]
            passed[faced.kind] = max(passed[faced.kind], SLOTS - faced.height)
    high = by_height(played, position.level) >> 4 * ACE
    return (
        (left, HAND_SIZE),
        (bombs, 4),
        (bomb, 5),
        (total(high), 6),
        (played >> 4 * WILDS, 2),
        (int(lead_kind == SINGLE), 1),
        (int(lead_kind == PAIR), 1),
        (lead_kind, 7),
        (lead_height, 13),
        (single, SLOTS),
        (pair, 13),
        (passed[SINGLE], SLOTS),
        (passed[PAIR], SLOTS),
        (passed[TRIPLE], SLOTS),
        (passed[FULL_HOUSE], SLOTS),
        (passed[STRAIGHT], 12),
    )


def move_features(position: Position, move: Move) -> Features:
    """The move, and the hand that it leaves."""
    level, others = position.level, position.cards_left
    left, unseen = position.hand - move.cards, by_height(position.unseen, level) & WILD - 1
    burden, split = best_split(left, move.suits, position.splits, level)
    singles, pairs, triples, bombs = groups_in(left - split.cards, level)
    ranked = by_height(left - split.cards, level) & WILD - 1
    # The heights at which a single, a pair or a triple can be beaten without a bomb.
    weak_singles = below_top(at_least(unseen, 1))
    weak_pairs, weak_triples = below_top(at_least(unseen, 2)), below_top(at_least(unseen, 3))
    masters = size(singles & ~weak_singles | pairs & ~weak_pairs | triples & ~weak_triples)
    plays, all_bombs = plays_in(left, split, level), size(bombs) + split.flushes
    height = move.height + 1 if move.cards else 0
    about_move = (
        (move.kind, ALL_JOKERS),
        (move.tier, 6),
        (move.cards >> 4 * WILDS, 2),
        (height if move.kind == SINGLE else 0, SLOTS),
        (height if move.kind == PAIR else 0, SLOTS),
        (height if move.kind > PAIR and not move.tier else 0, 13),
        (height if move.tier else 0, 13),
        (height if position.last_by == PARTNER else 0, SLOTS),
        (_answers(unseen, move), 12),
        (int(move.cards > 0 and move.number == others[1]), 1),
        (int(move.cards > 0 and move.number == others[PARTNER]), 1),
        (int(move.cards > 0 and move.number == others[3]), 1),
        (int(move.number > max(others[1], others[3])), 1),
    )
    about_hand = (
        (total(left), HAND_SIZE),
        (plays, 12),
        ((burden + 30) // 3, 24),
        ((burden - position.burden + 10) // 2, 14),
        (plays - masters - all_bombs + 4, 14),
        (masters, 4),
        (all_bombs, 5),
        (_best_tier(ranked, bombs, split.flushes), 6),
        (size(below_top(bombs)) + 1 if bombs else 0, 13),
        (split.flushes, 2),
        (left >> 4 * WILDS, 2),
        (size(singles & weak_singles), 7),
        (size(pairs & weak_pairs), 6),
        (size(triples), 4),
        (total(split.straights), 3),
        (size(below_top(at_least(split.straights, 1))), ACE),
        (total(split.wide_runs), 2),
        (size(below_top(at_least(split.wide_runs, 1))), ACE),
        (SLOTS - lowest(singles), SLOTS),
        (SLOTS - lowest(singles & singles - 1), SLOTS),
        (SLOTS - lowest(pairs), SLOTS),
        (_answers_to_best(unseen, at_least(ranked, 1) & ~bombs, 1), 10),
        (_answers_to_best(unseen, pairs | triples, 2), 8),
        (_answers_to_best(unseen, triples, 3), 8),
    )
    return about_move + about_hand, ((singles, 1), (pairs, 1), (triples, 1))


def _answers(unseen: int, move: Move) -> int:
    """One more than the unseen groups above a single, pair or triple; 0 for anything else."""
    if not SINGLE <= move.kind <= FULL_HOUSE:
        return 0
    return _answers_to_best(unseen, 1 << 4 * move.height, min(move.kind, TRIPLE))


def _answers_to_best(unseen: int, ranks: int, width: int) -> int:
    if not ranks:
        return 0
    higher = above(size(below_top(ranks)))
    return 1 + (
        total(unseen & 15 * higher) if width == 1 else size(at_least(unseen, width) & higher)
    )


def _best_tier(ranked: int, bombs: int, flushes: int) -> int:
    if bombs & JOKERS:
        return TOP_TIER
    if at_least(ranked, 6):
        return bomb_tier(6)
    return FLUSH_TIER if flushes else bomb_tier(5) if at_least(ranked, 5) else int(bombs > 0)
