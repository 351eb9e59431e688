"""一键理牌: a hand in the groups that take the fewest plays. It looks only at the hand's shape."""

from core.climbing.grammar import SMALLEST_BOMB
from core.deck import Cards, without
from core.guandan.computer.packing import move_of, packed_position
from core.guandan.computer.shape import best_split, run_burden
from core.guandan.listing import legal_plays
from core.guandan.moves import with_suits_spared
from core.guandan.plays import JOKERS, RUNS, Kind, Play, order_at, rank_of, wild_at
from core.guandan.suits import straight_flushes


def best_groups(hand: Cards, level: str) -> list[Cards]:
    """Bombs first. Singles, and pairs that nothing carries, are in no group."""
    runs = []
    while run := _best_run(hand, level):
        runs.append(run)
        hand = without(hand, run.cards)
    bombs, others = _by_rank(hand, level)
    flushes, plain = (
        [run.laid_out() for run in runs if bool(run.tier) == n] for n in (True, False)
    )
    return [*bombs, *flushes, *plain, *others]


def _best_run(hand: Cards, level: str) -> Play | None:
    position = packed_position(hand, level, [])
    if not best_split(position.hand, 0, position.splits, position.level)[1].cards:
        return None

    def burden(run: Play) -> int:
        move = move_of(run)
        rest, _ = best_split(
            position.hand - move.cards, move.suits, position.splits, position.level
        )
        return rest + run_burden(run.kind is Kind.STRAIGHT_FLUSH)

    mixed = (play for play in legal_plays(hand, level) if play.kind in RUNS and not play.tier)
    runs = [*straight_flushes(hand, level), *(with_suits_spared(play, hand) for play in mixed)]
    return min(runs, key=burden, default=None)


def _by_rank(hand: Cards, level: str) -> tuple[list[Cards], list[Cards]]:
    """The bombs, highest first; and then each triple, with a low pair, and any wild's pair."""
    wild = wild_at(level)
    natural = {r: [c for c in hand if c != wild and rank_of(c) == r] for r in order_at(level)}
    jokers = [card for rank in JOKERS for card in natural.pop(rank)]
    alike = [cards for cards in natural.values() if cards]
    for spare in range(hand.count(wild) * bool(alike), 0, -1):
        sizes = (3, 2, 1) if spare == 2 else (3, 1, 2)
        wanting = (cards for size in sizes for cards in alike if len(cards) == size)
        next(wanting, alike[0]).append(wild)
    bombs = sorted((cards for cards in alike if len(cards) >= SMALLEST_BOMB), key=len)
    pairs = [cards for cards in alike if len(cards) == 2 and rank_of(cards[0]) != level]
    houses = [cards + (pairs.pop(0) if pairs else []) for cards in alike if len(cards) == 3]
    others = [*houses[::-1], *(cards for cards in pairs if wild in cards)]
    bombs += [jokers] * (len(jokers) == 2 * len(JOKERS))
    return [*map(tuple, bombs[::-1])], [*map(tuple, others)]
