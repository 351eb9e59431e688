"""The plays of 跑得快: reading cards as them, and listing those that a hand can make."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations
from typing import Any

from core.cards import ACE
from core.climbing.mistakes import beating
from core.climbing.ranks import Ranks, format_ranks


class Kind(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    PAIR_RUN = "pair-run"
    STRAIGHT = "straight"
    TRIO_TWO = "trio-two"
    AIRPLANE = "airplane"
    BOMB = "bomb"


# By how many cards a body has of each rank, and how many ranks. An airplane of over three trios
# has no room for its kickers, so it can only be a last play.
_KINDS = {
    (1, 1): Kind.SINGLE,
    (2, 1): Kind.PAIR,
    (3, 1): Kind.TRIO_TWO,
    (4, 1): Kind.BOMB,
    **{(1, length): Kind.STRAIGHT for length in range(5, 13)},
    **{(2, length): Kind.PAIR_RUN for length in range(2, 9)},
    **{(3, length): Kind.AIRPLANE for length in range(2, 6)},
}
_MOST_KICKERS = 6
_THREE_ACES = (ACE,) * 3


@dataclass(frozen=True, slots=True)
class Play:
    """The `body` ranks it; the `kickers` only ride along."""

    kind: Kind
    body: Ranks
    kickers: Ranks = ()

    @property
    def ranks(self) -> Ranks:
        return tuple(sorted(self.body + self.kickers))

    @property
    def carries(self) -> int:
        """How many kickers it takes, unless it is a last play."""
        return len(self.body) // 3 * 2 if self.kind in (Kind.TRIO_TWO, Kind.AIRPLANE) else 0

    @property
    def tier(self) -> int:
        return int(self.kind is Kind.BOMB)

    @property
    def is_top(self) -> bool:
        return self.kind is Kind.BOMB and self.body == _THREE_ACES

    @property
    def traits(self) -> tuple[Any, ...]:
        return (len(self.body), self.body), *self.kickers

    def beats(self, other: "Play") -> bool:
        if self.tier or other.tier:
            return (self.tier, self.body[0]) > (other.tier, other.body[0])
        is_alike = self.kind is other.kind and len(self.body) == len(other.body)
        return is_alike and self.body[0] > other.body[0]

    def __iter__(self) -> Iterator[int]:
        return iter(self.ranks)

    def __len__(self) -> int:
        return len(self.body) + len(self.kickers)

    def __str__(self) -> str:
        return format_ranks(self.ranks)


def legal_plays(
    hand: Iterable[int], last: Iterable[int] | None = None, aces_bomb: bool = False
) -> list[Play]:
    """Each distinct set of ranks that beats `last`, or leads. `ValueError` if `last` is no play.

    `aces_bomb` is the house rule by which AAA is the highest bomb.

    >>> [str(play) for play in legal_plays((5, 5, 5, 5, 6), last=(4, 4, 4, 7, 8))]
    ['55556', '5555']
    """
    held, to_beat = Counter(sorted(hand)), _play_to_beat(last, aces_bomb)
    found: dict[Ranks, Play] = {}
    # Bodies rise, so where a set of ranks holds two, the higher stays.
    for bare in beating(_bodies(held, aces_bomb), to_beat):
        if not bare.carries:
            found[bare.body] = bare
        elif bare.carries <= _MOST_KICKERS:
            for kickers in dict.fromkeys(combinations(_beside(bare, held), bare.carries)):
                play = Play(bare.kind, bare.body, kickers)
                found[play.ranks] = play
    for play in beating(readings(held.elements(), True, aces_bomb), to_beat):
        found.setdefault(play.ranks, play)
    return [*found.values()]


def readings(ranks: Iterable[int], is_last: bool, aces_bomb: bool = False) -> list[Play]:
    """What exactly these cards can be, the fullest first. Only a last play can be several."""
    held = Counter(sorted(ranks))
    size, highest = held.total(), {}
    for bare in _bodies(held, aces_bomb):
        spare = size - len(bare.body)
        if spare == bare.carries <= _MOST_KICKERS or (is_last and spare < bare.carries):
            highest[bare.kind, len(bare.body)] = Play(bare.kind, bare.body, _beside(bare, held))
    plays = sorted(highest.values(), key=lambda p: (len(p.kickers) < p.carries, len(p.kickers)))
    return [play for play in plays if play.tier] or plays


def _play_to_beat(last: Iterable[int] | None, aces_bomb: bool) -> Play | None:
    if last is None or isinstance(last, Play):
        return last
    ranks = tuple(last)
    if ranks and not (found := readings(ranks, True, aces_bomb)):
        raise ValueError(f"the ranks {ranks} are not a play")
    return found[0] if ranks else None


def _bodies(held: Counter[int], aces_bomb: bool) -> Iterator[Play]:
    """Every play in the cards, less its kickers."""
    for low, count in held.items():
        for width in range(1, min(count, 4) + 1):
            body: Ranks = ()
            for high in range(low, max(low, ACE) + 1):
                if held[high] < width:
                    break
                body += (high,) * width
                if kind := _KINDS.get((width, high - low + 1)):
                    yield Play(kind, body)
    if aces_bomb and held[ACE] >= len(_THREE_ACES):
        yield Play(Kind.BOMB, _THREE_ACES)


def _beside(bare: Play, held: Counter[int]) -> Ranks:
    return tuple((held - Counter(bare.body)).elements())
