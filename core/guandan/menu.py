"""Guandan's picker. Its order is no advice, and looks only at the shape of the hand."""

from collections import Counter
from dataclasses import replace

from core.climbing.picker import Menu, menu_at
from core.deck import Cards
from core.guandan.computer.packing import move_of, packed_position
from core.guandan.computer.shape import best_split
from core.guandan.listing import legal_plays
from core.guandan.plays import Kind, Play, order_at, rank_of, wild_at

_WILD_SPENT = 13  # more than any difference of rank, so a natural bomb comes first
_PAIRS_UP_FRONT = 2  # for each triple


def menu(hand: Cards, level: str, last: Play | None, path: str = "") -> Menu[Play]:
    plays = legal_plays(hand, level, last)
    houses = (_with_each_pair(play, hand) for play in plays if play.kind is Kind.FULL_HOUSE)
    by_faces = {
        (p.kind, p.rank, p.faces): p for p in (*plays, *(p for some in houses for p in some))
    }
    position = packed_position(hand, level, [])

    def cost(play: Play) -> float:
        move = move_of(play)
        if move.cards == position.hand:
            return float("-inf")
        burden, _ = best_split(
            position.hand - move.cards, move.suits, position.splits, level=position.level
        )
        wilds = play.cards.count(wild_at(level))
        return 3 * burden + move.height + 4 * move.tier + _WILD_SPENT * wilds

    return menu_at(_varied(sorted(by_faces.values(), key=cost)), Kind, path, is_lead=last is None)


def _varied(plays: list[Play]) -> list[Play]:
    """A triple's other full houses go last, or two triples could fill the first page."""
    seen: Counter[str] = Counter()
    first: list[Play] = []
    later: list[Play] = []
    for play in plays:
        is_house = play.kind is Kind.FULL_HOUSE
        seen[play.rank] += is_house
        (later if is_house and seen[play.rank] > _PAIRS_UP_FRONT else first).append(play)
    return first + later


def _with_each_pair(house: Play, hand: Cards) -> list[Play]:
    """The same triple with each pair that needs no wild and breaks no bomb."""
    triple, wild = house.laid_out()[:3], wild_at(house.level)
    ranks = order_at(house.level).replace(house.rank, "")
    alike = ([card for card in hand if card != wild and rank_of(card) == rank] for rank in ranks)
    return [replace(house, cards=(*triple, *cards[:2])) for cards in alike if len(cards) in (2, 3)]
