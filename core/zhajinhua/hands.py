"""Ranking three-card hands."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, prod

from core.cards import ACE, Card, Suit
from core.house import STANDARD, HouseRules

ALL_HANDS = comb(52, 3)


class HandType(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    STRAIGHT = 2
    FLUSH = 3
    STRAIGHT_FLUSH = 4
    THREE_OF_A_KIND = 5

    @property
    def chinese(self) -> str:
        return ("单牌", "对子", "顺子", "同花", "同花顺", "豹子")[self]


# All that matters about a hand: its ranks, highest first, and whether it is of one suit.
_Shape = tuple[tuple[int, ...], bool]
_TWO_THREE_FIVE: _Shape = ((5, 3, 2), False)
_A23 = (ACE, 3, 2)


def classify(cards: Iterable[Card]) -> HandType:
    return _type(_shape(cards))


def compare(a: Iterable[Card], b: Iterable[Card], rules: HouseRules = STANDARD) -> int:
    """1 if `a` wins, -1 if `b` does, 0 for a tie.

    2-3-5 makes the order a cycle, so this must never be a key for `sort` or `max`.
    """
    best = winners((a, b), rules)
    return (0 in best) - (1 in best)


def winners(hands: Iterable[Iterable[Card]], rules: HouseRules = STANDARD) -> list[int]:
    """The indexes of the best hands among several shown together."""
    return _best([_shape(hand) for hand in hands], rules)


def high_first(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (card.rank, card.suit or 0), reverse=True))


def is_two_three_five(cards: Iterable[Card]) -> bool:
    return _shape(cards) == _TWO_THREE_FIVE


def share_beaten(cards: Iterable[Card], rules: HouseRules = STANDARD) -> float:
    """The share of all 22,100 hands that this one beats."""
    return _hands_beaten(rules)[_shape(cards)] / ALL_HANDS


def _shape(cards: Iterable[Card]) -> _Shape:
    hand = tuple(cards)
    suits = {card.suit for card in hand}
    if len(hand) != 3 or len(set(hand)) != 3 or None in suits:
        raise ValueError("a hand is three different cards, with no joker")
    return tuple(sorted((card.rank for card in hand), reverse=True)), len(suits) == 1


def _type(shape: _Shape) -> HandType:
    (high, middle, low), suited = shape
    if high == low:
        return HandType.THREE_OF_A_KIND
    if middle in (high, low):
        return HandType.PAIR
    if high - low == 2 or (high, middle, low) == _A23:
        return HandType.STRAIGHT_FLUSH if suited else HandType.STRAIGHT
    return HandType.FLUSH if suited else HandType.HIGH_CARD


def _strength(shape: _Shape, rules: HouseRules) -> tuple[int, ...]:
    """A total order, right for every pairing but 2-3-5 against three of a kind."""
    kind, ranks = _type(shape), shape[0]
    if kind is HandType.PAIR:
        return kind, ranks[1], sum(ranks) - 2 * ranks[1]
    if ranks == _A23 and not rules.a23_high:
        ranks = (3, 2, 1)
    if rules.straight_over_flush and kind in (HandType.STRAIGHT, HandType.FLUSH):
        return HandType.STRAIGHT + HandType.FLUSH - kind, *ranks
    return kind, *ranks


def _falls_to_235(shape: _Shape, rules: HouseRules) -> bool:
    high, _, low = shape[0]
    return high == low and (
        rules.two_three_five == "any" or (rules.two_three_five == "aces" and high == ACE)
    )


def _best(shapes: Sequence[_Shape], rules: HouseRules) -> list[int]:
    if not shapes:
        raise ValueError("there are no hands to compare")
    if _TWO_THREE_FIVE in shapes and any(_falls_to_235(shape, rules) for shape in shapes):
        return [index for index, shape in enumerate(shapes) if shape == _TWO_THREE_FIVE]
    strengths = [_strength(shape, rules) for shape in shapes]
    top = max(strengths)
    return [index for index, strength in enumerate(strengths) if strength == top]


@cache
def _hands_per_shape() -> dict[_Shape, int]:
    counts: dict[_Shape, int] = {}
    for ranks in combinations_with_replacement(range(ACE, 1, -1), 3):
        ways = prod(comb(len(Suit), alike) for alike in Counter(ranks).values())
        suited = len(Suit) if len(set(ranks)) == 3 else 0
        counts[ranks, False] = ways - suited
        if suited:
            counts[ranks, True] = suited
    return counts


@lru_cache(maxsize=32)
def _hands_beaten(rules: HouseRules) -> dict[_Shape, int]:
    counts, beaten, weaker = _hands_per_shape(), {}, 0
    for shape in sorted(counts, key=lambda shape: _strength(shape, rules)):  # no two shapes tie
        beaten[shape], weaker = weaker, weaker + counts[shape]
    for shape in counts:
        if _falls_to_235(shape, rules):
            beaten[shape] -= counts[_TWO_THREE_FIVE]
            beaten[_TWO_THREE_FIVE] += counts[shape]
    return beaten


def name_hand(cards: Sequence[Card]) -> str:
    kind = classify(cards)
    return f"{kind.chinese} ({kind.name.lower().replace('_', ' ')})"
