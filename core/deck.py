"""Decks, the shuffle and dealing."""

from collections.abc import Callable, Sequence

from core.cards import ACE, BIG_JOKER, SMALL_JOKER, Card, Suit

Cards = tuple[Card, ...]

DECK_52: Cards = tuple(Card(rank, suit) for suit in Suit for rank in range(2, ACE + 1))
DECK_54: Cards = (*DECK_52, Card(SMALL_JOKER), Card(BIG_JOKER))
MOST_PACKS = 2  # in any game


def shuffled(deck: Sequence[Card], below: Callable[[int], int]) -> Cards:
    """Fisher-Yates. `below(n)` must be uniform on 0..n-1, as `secrets.randbelow` is."""
    cards = list(deck)
    for last in range(len(cards) - 1, 0, -1):
        pick = below(last + 1)
        cards[last], cards[pick] = cards[pick], cards[last]
    return tuple(cards)


def deal_round(deck: Cards, seats: int, each: int) -> tuple[tuple[Cards, ...], Cards]:
    """Deal one card at a time, round the table: the hands, and the cards left over."""
    dealt = seats * each
    if not 0 < dealt <= len(deck):
        raise ValueError(f"{len(deck)} cards can't give {seats} seats {each} each")
    return tuple(deck[seat:dealt:seats] for seat in range(seats)), deck[dealt:]


def without(hand: Cards, cards: Cards) -> Cards:
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)
