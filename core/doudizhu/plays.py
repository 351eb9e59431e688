"""The 27,471 plays of Dou Dizhu: recognising one, and listing those that a hand can make."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from functools import cache, lru_cache
from itertools import combinations, repeat
from typing import Any, Final, NamedTuple

from core.cards import ACE, BIG_JOKER, SMALL_JOKER
from core.climbing.ranks import DECK, JOKERS, THREE, TWO, Ranks, format_ranks


class Kind(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    TRIO = "trio"
    TRIO_SINGLE = "trio-single"
    TRIO_PAIR = "trio-pair"
    STRAIGHT = "straight"
    PAIR_RUN = "pair-run"
    AIRPLANE = "airplane"
    AIRPLANE_SINGLES = "airplane-singles"
    AIRPLANE_PAIRS = "airplane-pairs"
    FOUR_SINGLES = "four-singles"
    FOUR_PAIRS = "four-pairs"
    BOMB = "bomb"
    ROCKET = "rocket"


class Tier(IntEnum):
    """Any higher tier beats any lower. Without wilds, every bomb is hard."""

    NONE = 0
    SOFT = 1
    HARD = 2
    FOUR_WILDS = 3
    ROCKET = 4


# Not frozen, which takes three times as long to build, but mypy lets nothing change one.
@dataclass(slots=True, unsafe_hash=True)
class Play:
    """A legal combination. The `body` ranks it; the `kickers` only ride along."""

    kind: Final[Kind]
    body: Final[Ranks]
    kickers: Final[Ranks] = ()
    # Set only where it matters: if wilds stand in, or all four are a bomb.
    wild: Final[int | None] = field(default=None, repr=False)
    stand_ins: Final[Ranks] = field(default=(), repr=False)  # the body's cards that are wilds

    @property
    def ranks(self) -> Ranks:
        """The cards as they are held."""
        if self.stand_ins:
            return tuple(sorted(self.held_body + self.kickers))
        return tuple(sorted(self.body + self.kickers)) if self.kickers else self.body

    @property
    def held_body(self) -> Ranks:
        """Card for card with `body`, with the wild rank wherever a wild stands in."""
        held = list(reversed(self.body))
        for rank in self.stand_ins:
            held[held.index(rank)] = self.wild or rank
        return tuple(reversed(held))

    @property
    def tier(self) -> Tier:
        if self.kind is not Kind.BOMB:
            return Tier.ROCKET if self.kind is Kind.ROCKET else Tier.NONE
        return Tier.SOFT if self.stand_ins else Tier.FOUR_WILDS if self.wild else Tier.HARD

    @property
    def is_top(self) -> bool:
        return self.kind is Kind.ROCKET

    @property
    def traits(self) -> tuple[Any, ...]:
        return (len(self.body), self.body), len(self.stand_ins), *self.stand_ins, *self.kickers

    @property
    def is_bomb(self) -> bool:
        """Whether this is a bomb or the rocket, which beat other kinds and double the score."""
        return self.kind is Kind.BOMB or self.kind is Kind.ROCKET

    def beats(self, other: "Play") -> bool:
        if self.is_bomb:
            return (self.tier, self.body[0]) > (other.tier, other.body[0])
        is_alike = self.kind is other.kind and len(self.body) == len(other.body)
        return is_alike and self.body[0] > other.body[0]

    def __iter__(self) -> Iterator[int]:
        return iter(self.ranks)

    def __len__(self) -> int:
        return len(self.body) + len(self.kickers)

    def __str__(self) -> str:
        return format_ranks(self.ranks)


class _Form(NamedTuple):
    """A body of consecutive ranks, `width` cards of each, with `kickers` for each of them."""

    width: int
    lengths: range
    kickers: int = 0
    kicker_width: int = 0


_ONE_RANK = range(1, 2)
# Runs end where they would pass the ace or 20 cards.
FORMS = {
    Kind.SINGLE: _Form(1, _ONE_RANK),
    Kind.PAIR: _Form(2, _ONE_RANK),
    Kind.TRIO: _Form(3, _ONE_RANK),
    Kind.TRIO_SINGLE: _Form(3, _ONE_RANK, kickers=1, kicker_width=1),
    Kind.TRIO_PAIR: _Form(3, _ONE_RANK, kickers=1, kicker_width=2),
    Kind.STRAIGHT: _Form(1, range(5, 13)),
    Kind.PAIR_RUN: _Form(2, range(3, 11)),
    Kind.AIRPLANE: _Form(3, range(2, 7)),
    Kind.AIRPLANE_SINGLES: _Form(3, range(2, 6), kickers=1, kicker_width=1),
    Kind.AIRPLANE_PAIRS: _Form(3, range(2, 5), kickers=1, kicker_width=2),
    Kind.FOUR_SINGLES: _Form(4, _ONE_RANK, kickers=2, kicker_width=1),
    Kind.FOUR_PAIRS: _Form(4, _ONE_RANK, kickers=2, kicker_width=2),
    Kind.BOMB: _Form(4, _ONE_RANK),
}
# (body width, body length, kicker cards) names one kind at most.
_KIND_OF_SHAPE = {
    (form.width, length, length * form.kickers * form.kicker_width): kind
    for kind, form in FORMS.items()
    for length in form.lengths
}
_KICKER_KINDS = {
    width: [kind for kind, form in FORMS.items() if form.width == width and form.kickers]
    for width in (1, 2, 3, 4)
}
_ROCKET = Play(Kind.ROCKET, JOKERS)
ANY_BOMB_BEATS = Play(Kind.FOUR_SINGLES, (TWO,) * 4)  # and nothing else does

# Building a `Play` costs far more than finding one again, hence this cache and those below,
# which a few hundred keys fill.
_play = lru_cache(maxsize=8192)(Play)


def recognise(ranks: Iterable[int]) -> Play | None:
    """The one reading of these cards, or None if they are no play.

    >>> recognise((3, 4, 4, 4))
    Play(kind=<Kind.TRIO_SINGLE: 'trio-single'>, body=(4, 4, 4), kickers=(3,))
    """
    if isinstance(ranks, Play):
        return ranks
    cards = tuple(sorted(ranks))
    if cards == JOKERS:
        return _ROCKET
    if not cards or cards[0] < THREE or cards[-1] > BIG_JOKER:
        return None
    counts = _count(cards)
    if counts.get(SMALL_JOKER, 0) > 1 or counts.get(BIG_JOKER, 0) > 1:
        return None
    # Kickers are never wider than the body, and a trio among them never touches it.
    width = max(counts.values())
    stretches = _stretches([rank for rank in counts if counts[rank] == width])
    run = max([[*range(low, high + 1)] for low, high in stretches], key=len)
    kind = _KIND_OF_SHAPE.get((width, len(run), len(cards) - width * len(run)))
    if kind is None:
        return None
    form = FORMS[kind]
    if not form.kickers:
        return Play(kind, cards)
    kickers = tuple([rank for rank in cards if rank not in run])
    if form.kicker_width == 2 and any(counts[rank] != 2 for rank in kickers):
        return None
    if kickers[-2:] == JOKERS:
        return None
    return Play(kind, tuple(sorted(run * width)), kickers)


def legal_plays(hand: Iterable[int], last: Iterable[int] | None = None) -> list[Play]:
    """As `wilds.legal_plays`, for the game with none.

    >>> [str(play) for play in legal_plays((3, 3, 9, 9, 16, 17), last=(5, 5))]
    ['99', 'BR']
    """
    counts = _count(sorted(hand))
    to_beat = play_to_beat(last)
    if to_beat is None:
        plays = _leads(counts)
    elif to_beat.kind is Kind.ROCKET:
        return []
    else:
        plays = _answers(counts, to_beat)
    if SMALL_JOKER in counts and BIG_JOKER in counts:
        plays.append(_ROCKET)
    return plays


def play_to_beat(last: Iterable[int] | None) -> Play | None:
    if last is None or isinstance(last, Play):
        return last
    ranks = tuple(last)
    play = recognise(ranks)
    if ranks and play is None:
        raise ValueError(f"the ranks {ranks} are not a play")
    return play


def _leads(counts: dict[int, int]) -> list[Play]:
    plays: list[Play] = []
    ranks = list(counts)
    for width, kinds in _KICKER_KINDS.items():
        ranks = [rank for rank in ranks if counts[rank] >= width]
        for low, high in _stretches(ranks):
            plays += _bare_plays(width, low, high)
            for kind in kinds:
                if bodies := bodies_of(kind, low, high):
                    plays += _with_kickers(kind, bodies, counts)
    return plays


def _answers(counts: dict[int, int], to_beat: Play) -> list[Play]:
    kind, form = to_beat.kind, FORMS[to_beat.kind]
    higher = [rank for rank in counts if rank > to_beat.body[0] and counts[rank] >= form.width]
    bodies = [
        body
        for low, high in _stretches(higher)
        for body in bodies_of(kind, low, high)
        if len(body) == len(to_beat.body)
    ]
    if form.kickers:
        plays = _with_kickers(kind, bodies, counts)
    else:
        plays = [_play(kind, body) for body in bodies]
    if kind is not Kind.BOMB:
        plays += [_play(Kind.BOMB, (rank,) * 4) for rank in counts if counts[rank] == 4]
    return plays


@cache
def bodies_of(kind: Kind, low: int, high: int) -> tuple[Ranks, ...]:
    """The bodies of one kind that fit within a stretch of ranks."""
    form = FORMS[kind]
    return tuple(
        tuple(sorted([*range(start, start + length)] * form.width))
        for start in range(low, high + 1)
        for length in form.lengths
        if start + length - 1 <= high
    )


@cache
def _bare_plays(width: int, low: int, high: int) -> tuple[Play, ...]:
    """The plays without kickers that fit within a stretch of ranks held `width` times."""
    kinds = [kind for kind, form in FORMS.items() if form.width == width and not form.kickers]
    return tuple(Play(kind, body) for kind in kinds for body in bodies_of(kind, low, high))


def _with_kickers(kind: Kind, bodies: Iterable[Ranks], counts: dict[int, int]) -> list[Play]:
    width, _, kickers, kicker_width = FORMS[kind]
    plays: list[Play] = []
    for body in bodies:
        number = len(body) // width * kickers
        if number == 1:
            by_kicker = _trio_plays(kind, body[0])
            plays += [
                by_kicker[rank]
                for rank, count in counts.items()
                if count >= kicker_width and rank in by_kicker
            ]
        else:
            choices = single_kickers if kicker_width == 1 else _pair_kickers
            plays += map(_play, repeat(kind), repeat(body), choices(counts, body, number))
    return plays


@cache
def _trio_plays(kind: Kind, trio: int) -> dict[int, Play]:
    """One trio with each kicker that it could take, by the kicker's rank."""
    width = FORMS[kind].kicker_width
    kickers = [rank for rank in DECK if rank != trio and DECK.count(rank) >= width]
    return {rank: Play(kind, (trio,) * 3, (rank,) * width) for rank in kickers}


def single_kickers(counts: dict[int, int], body: Ranks, number: int) -> list[Ranks]:
    if number == 2:  # by far the commonest case, and too few to make a trio
        others = [rank for rank in counts if rank not in body]
        unlike = [pick for pick in combinations(others, 2) if pick != JOKERS]
        return [*unlike, *[(rank, rank) for rank in others if counts[rank] >= 2]]
    spare: list[int] = []
    for rank, count in counts.items():
        if rank not in body:
            touches_body = rank <= ACE and rank in (body[0] - 1, body[-1] + 1)
            spare += [rank] * min(count, 2 if touches_body else 3)
    return [pick for pick in dict.fromkeys(combinations(spare, number)) if pick[-2:] != JOKERS]


def _pair_kickers(counts: dict[int, int], body: Ranks, number: int) -> list[Ranks]:
    spare = [rank for rank in counts if counts[rank] >= 2 and rank not in body]
    return [tuple(sorted(pick * 2)) for pick in combinations(spare, number)]


def _count(cards: Iterable[int]) -> dict[int, int]:
    """Cards held of each rank, in the order given. Several times faster than `Counter`."""
    counts: dict[int, int] = {}
    for rank in cards:
        counts[rank] = counts.get(rank, 0) + 1
    return counts


def _stretches(ranks: list[int]) -> list[list[int]]:
    """The lowest and highest of each stretch of consecutive ranks. Nothing follows the ace."""
    stretches: list[list[int]] = []
    following = None
    for rank in ranks:
        if rank == following and rank <= ACE:
            stretches[-1][1] = rank
        else:
            stretches.append([rank, rank])
        following = rank + 1
    return stretches
