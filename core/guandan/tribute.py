"""Tribute (进贡): who pays whom, with what, and what may be given back."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.cards import BIG_JOKER, Card
from core.deck import Cards
from core.guandan.ladder import SEATS
from core.guandan.plays import high_first, order_at, rank_of, wild_at

_HIGHEST_RETURN = 10


class Gift(NamedTuple):
    giver: int
    taker: int
    card: Card


def payers_after(finishers: tuple[int, ...]) -> tuple[int, ...]:
    """Whoever still held cards: the last player, or both losers after 双下."""
    return tuple(seat for seat in range(SEATS) if finishers and seat not in finishers)


def refusers(payers: tuple[int, ...], hands: Sequence[Cards]) -> tuple[int, ...]:
    """抗贡: the holder of each big joker, if the payers hold both."""
    holders = tuple(seat for seat in payers for card in hands[seat] if card.rank == BIG_JOKER)
    return holders if len(holders) == 2 else ()


def payable(hand: Cards, level: str) -> Cards:
    """The highest card that is not wild, in each of its suits."""
    cards = [card for card in high_first({*hand}, level) if card != wild_at(level)]
    return tuple(card for card in cards if card.rank == cards[0].rank)


def returnable(hand: Cards, level: str) -> Cards:
    """Rising."""
    cards = high_first({*hand}, level)[::-1]
    low = tuple(card for card in cards if card.rank <= _HIGHEST_RETURN and rank_of(card) != level)
    return low or tuple(card for card in cards if card.rank == cards[0].rank)


def tributes(paid: Mapping[int, Card], finishers: tuple[int, ...], level: str) -> tuple[Gift, ...]:
    """The winner's tribute comes first. Of two equal cards, it is the next seat's."""

    def claim(payer: int) -> tuple[int, bool]:
        return order_at(level).index(rank_of(paid[payer])), payer == (finishers[0] + 1) % SEATS

    payers = sorted(paid, key=claim, reverse=True)
    return tuple(
        Gift(payer, taker, paid[payer]) for payer, taker in zip(payers, finishers, strict=False)
    )
