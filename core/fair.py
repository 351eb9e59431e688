"""The provable deal: a seed and the cuts fix every card. docs/fair-deal.md is the specification."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import count

from core.cards import ACE
from core.deck import Cards, deal_round, shuffled

SEED_BYTES = 32
ID_LENGTH = 12
RANKS = range(2, ACE + 1)


@dataclass(frozen=True, slots=True)
class Dealt:
    """The cards that a deal gives."""

    number: int  # 1, or more after a redeal
    hands: tuple[Cards, ...]
    rest: Cards
    drawn_seat: int
    drawn_rank: int = 2  # as a card has it, from 2 to 14


@dataclass(frozen=True, slots=True)
class Deal:
    """A seed and its cuts. Any number of hands may be played from one."""

    seed: str  # hexadecimal
    cuts: tuple[str, ...] = ()

    @property
    def commitment(self) -> str:
        return sha256(bytes.fromhex(self.seed)).hexdigest()

    @property
    def id(self) -> str:
        return self.commitment[:ID_LENGTH]

    def draw(self, deck: Cards, seats: int, number: int = 1) -> tuple[Cards, int, int]:
        """The shuffled deck, a random seat and a random rank."""
        lines = ("fapai-deal-1", self.seed, str(seats), str(number), *self.cuts)
        stream = _stream("\n".join(lines).encode())

        def below(bound: int) -> int:
            # Bytes in the last, partial run of `bound` would favour low numbers.
            limit = 256 - 256 % bound
            while (byte := next(stream)) >= limit:
                pass
            return byte % bound

        return shuffled(deck, below), below(seats), RANKS[below(len(RANKS))]

    def cards(self, deck: Cards, seats: int, each: int, number: int = 1) -> Dealt:
        cards, seat, rank = self.draw(deck, seats, number)
        return Dealt(number, *deal_round(cards, seats, each), seat, rank)


def _stream(material: bytes) -> Iterator[int]:
    key = sha256(material).digest()
    for block in count():
        yield from sha256(key + block.to_bytes(4, "big")).digest()
