"""Guandan's ten kinds of play: reading cards as them, and which beats which."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from core.cards import SMALL_JOKER, Card, Suit, format_cards
from core.climbing.grammar import SMALLEST_BOMB
from core.climbing.words import WILD
from core.deck import Cards

RANKS = "23456789TJQKA"
JOKERS = "BR"


class Kind(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    TRIPLE = "triple"
    FULL_HOUSE = "full-house"
    STRAIGHT = "straight"
    TUBE = "tube"
    PLATE = "plate"
    BOMB = "bomb"
    STRAIGHT_FLUSH = "straight-flush"
    JOKERS = "jokers"


def _stretches(length: int) -> tuple[str, ...]:
    """The ace is low or high, and nothing wraps."""
    line = "A" + RANKS
    return tuple(line[start : start + length] for start in range(len(line) - length + 1))


# Each kind of run: how many cards it has of each rank, and the ranks that it can span.
RUNS = {
    Kind.STRAIGHT: (1, _stretches(5)),
    Kind.STRAIGHT_FLUSH: (1, _stretches(5)),
    Kind.TUBE: (2, _stretches(3)),
    Kind.PLATE: (3, _stretches(2)),
}


@dataclass(frozen=True, slots=True)
class Play:
    cards: Cards
    kind: Kind
    rank: str  # that it is compared by: a run's top card, B or R for jokers, R for all four
    level: str

    @property
    def tier(self) -> float:
        """0 unless it is a bomb of some kind. Any higher tier beats any lower."""
        if self.kind is Kind.BOMB:
            return len(self.cards)
        return {Kind.STRAIGHT_FLUSH: 5.5, Kind.JOKERS: float("inf")}.get(self.kind, 0)

    @property
    def height(self) -> int:
        """The level's rank is above the ace, except in a run."""
        return (RANKS if self.kind in RUNS else order_at(self.level)).index(self.rank)

    @property
    def body(self) -> str:
        """The ranks that its cards stand for, less a full house's pair."""
        if self.kind in RUNS:
            width, spans = RUNS[self.kind]
            return "".join(rank * width for span in spans if span[-1] == self.rank for rank in span)
        if self.kind is Kind.JOKERS:
            return "BBRR"
        return self.rank * (3 if self.kind is Kind.FULL_HOUSE else len(self.cards))

    @property
    def faces(self) -> str:
        """Its cards as they are held: the body's, then any others, then the wilds."""
        held, body = [face_of(card, self.level) for card in self.cards], self.body
        return "".join(
            sorted(held, key=lambda face: (face == WILD, face not in body, body.find(face)))
        )

    @property
    def suit(self) -> Suit | None:
        """A straight flush's."""
        suits = (card.suit for card in self.cards if card != wild_at(self.level))
        return next(suits) if self.kind is Kind.STRAIGHT_FLUSH else None

    @property
    def has_stand_in(self) -> bool:
        """Whether a wild is among other cards."""
        return 0 < self.cards.count(wild_at(self.level)) < len(self.cards)

    @property
    def is_top(self) -> bool:
        return self.kind is Kind.JOKERS

    @property
    def traits(self) -> tuple[float, ...]:
        return self.height, self.tier, order_at(self.level).find(self.faces[-1])

    def laid_out(self) -> Cards:
        """In the order of the body, with each wild in the place of what it stands for."""
        left, laid = sorted(self.cards, key=lambda card: card == wild_at(self.level)), []
        for rank in self.body:
            card = next((card for card in left if rank_of(card) == rank), left[-1])
            left.remove(card)
            laid.append(card)
        return (*laid, *left)

    def beats(self, other: "Play") -> bool:
        if self.tier != other.tier:
            return self.tier > other.tier
        return self.kind is other.kind and self.height > other.height

    def __len__(self) -> int:
        return len(self.cards)

    def __str__(self) -> str:
        return format_cards(self.cards)


def rank_of(card: Card) -> str:
    return RANKS[card.rank - 2] if card.suit is not None else JOKERS[card.rank - SMALL_JOKER]


def order_at(level: str) -> str:
    """Every rank, rising."""
    return RANKS.replace(level, "") + level + JOKERS


def face_of(card: Card, level: str) -> str:
    return WILD if card == wild_at(level) else rank_of(card)


def high_first(cards: Iterable[Card], level: str) -> Cards:
    order, wild = order_at(level), wild_at(level)
    return tuple(sorted(cards, key=lambda c: (-order.index(rank_of(c)), c != wild, -(c.suit or 0))))


@cache
def wild_at(level: str) -> Card:
    """Raises `ValueError` if `level` is none."""
    if len(level) != 1 or level not in RANKS:
        raise ValueError(f"the level must be one character of {RANKS}, not {level!r}")
    return Card(RANKS.index(level) + 2, Suit.HEARTS)


def kind_of_alike(count: int) -> Kind:
    return (Kind.SINGLE, Kind.PAIR, Kind.TRIPLE, Kind.BOMB)[min(count, SMALLEST_BOMB) - 1]


def readings(cards: Iterable[Card], level: str) -> list[Play]:
    """Every play that exactly these cards can be.

    >>> from core.cards import parse_cards
    >>> [play.rank for play in readings(parse_cards("♠K ♣K ♠6 ♣6 ♥7"), "7")]
    ['6', 'K']
    """
    held, wild = tuple(cards), wild_at(level)
    natural = [card for card in held if card != wild]
    return [Play(held, kind, rank, level) for kind, rank in _shapes(natural, len(held), level)]


def _shapes(natural: list[Card], size: int, level: str) -> Iterator[tuple[Kind, str]]:
    counts, has_wild = Counter(map(rank_of, natural)), len(natural) < size
    if counts == Counter(JOKERS * 2) and not has_wild:
        yield Kind.JOKERS, JOKERS[-1]
    alike = next(iter(counts), level)  # with no other card, wilds are level cards
    if size and len(counts) <= 1 and not (has_wild and alike in JOKERS):
        yield kind_of_alike(size), alike
    for triple in RANKS if size == 5 else ():
        rest = {rank: count for rank, count in counts.items() if rank != triple}
        # A wild can make up any pair but one of jokers.
        is_pair = all(count == 2 or (count == 1 and rank in RANKS) for rank, count in rest.items())
        if 0 < counts[triple] <= 3 and len(rest) <= 1 and is_pair:
            yield Kind.FULL_HOUSE, triple
    is_suited = len({card.suit for card in natural}) == 1
    for kind, (width, spans) in RUNS.items():
        barred = Kind.STRAIGHT_FLUSH if not is_suited else None if has_wild else Kind.STRAIGHT
        if (
            natural
            and kind is not barred
            and size == width * len(spans[0])
            and max(counts.values()) <= width
        ):
            yield from ((kind, span[-1]) for span in spans if counts.keys() <= set(span))
