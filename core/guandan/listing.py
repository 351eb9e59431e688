"""The plays that a Guandan hand can make: one for each kind, size and rank."""

from collections.abc import Iterable, Iterator

from core.cards import Card, Suit
from core.deck import Cards
from core.guandan.plays import JOKERS, RANKS, RUNS, Kind, Play, kind_of_alike, rank_of, wild_at

Found = tuple[Cards | None, Kind, str]  # None where the hand can't make it


def legal_plays(hand: Iterable[Card], level: str, last: Play | None = None) -> list[Play]:
    """The plays that beat `last`, or all of them to lead. Each spends as few wilds as it can."""
    holding = _Holding(tuple(hand), level)
    found = (*holding.alike(), *holding.full_houses(), *holding.runs(), holding.all_jokers())
    plays = (Play(cards, kind, rank, level) for cards, kind, rank in found if cards)
    return [play for play in plays if last is None or play.beats(last)]


class _Holding:
    def __init__(self, hand: Cards, level: str) -> None:
        self._level, wild = level, wild_at(level)
        self._wilds = (wild,) * hand.count(wild)
        self._natural: dict[str, list[Card]] = {rank: [] for rank in RANKS + JOKERS}
        for card in hand:
            if card != wild:
                self._natural[rank_of(card)].append(card)

    def alike(self) -> Iterator[Found]:
        for rank, cards in self._natural.items():
            # Wilds alone are level cards, and they never join a joker.
            joins = rank in RANKS and (cards or rank == self._level)
            held = (*cards, *(self._wilds if joins else ()))
            yield from ((held[:n], kind_of_alike(n), rank) for n in range(1, len(held) + 1))

    def full_houses(self) -> Iterator[Found]:
        pairs = [
            cards[:2] for rank, cards in self._natural.items() if rank in RANKS or len(cards) == 2
        ]
        for rank in RANKS:
            others = (pair for pair in pairs if not pair or rank_of(pair[0]) != rank)
            pair = max(others, key=lambda pair: (len(pair), -self._cost_of_pair(pair)))
            yield self._filled([*self._natural[rank][:3], *pair], 5), Kind.FULL_HOUSE, rank

    def runs(self) -> Iterator[Found]:
        for kind, (width, spans) in RUNS.items():
            for span in spans:
                if kind is Kind.STRAIGHT_FLUSH:
                    cards = max((self._suited(span, suit) for suit in Suit), key=len)
                else:
                    cards = [card for rank in span for card in self._natural[rank][:width]]
                    cards = self._unsuited(cards) if kind is Kind.STRAIGHT else cards
                yield self._filled(cards, width * len(span)), kind, span[-1]

    def all_jokers(self) -> Found:
        cards = [card for rank in JOKERS for card in self._natural[rank]]
        return tuple(cards) if len(cards) == 4 else None, Kind.JOKERS, JOKERS[-1]

    def _filled(self, cards: list[Card], size: int) -> Cards | None:
        wilds = self._wilds[: size - len(cards)]
        return (*cards, *wilds) if len(cards) + len(wilds) == size else None

    def _suited(self, span: str, suit: Suit) -> list[Card]:
        found = (next((c for c in self._natural[rank] if c.suit is suit), None) for rank in span)
        return [card for card in found if card]

    def _unsuited(self, cards: list[Card]) -> list[Card]:
        """Five of one suit are only a straight flush, so one gives way to another or to a wild."""
        if len(cards) < 5 or len({card.suit for card in cards}) > 1:
            return cards
        for place, card in enumerate(cards):
            for other in self._natural[rank_of(card)]:
                if other.suit is not card.suit:
                    return [*cards[:place], other, *cards[place + 1 :]]
        return cards[:-1]

    def _cost_of_pair(self, pair: list[Card]) -> int:
        """The lowest pair that breaks up nothing rides along, if there is one."""
        rank = rank_of(pair[0]) if pair else self._level
        is_high = rank in (self._level, *JOKERS)
        return 100 * len(self._natural[rank]) + 20 * is_high + (RANKS + JOKERS).index(rank)
