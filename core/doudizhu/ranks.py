"""Dou Dizhu's ranks, and reading them as people type them. Suits don't count in this game."""

from collections import Counter
from collections.abc import Callable, Iterable

from core.cards import BIG_JOKER, SMALL_JOKER
from core.climbing import words
from core.climbing.grammar import (
    MAX_TEXT_LENGTH,
    Dialect,
    Fault,
    RanksError,
    Said,
    is_too_long,
    read_said,
)
from core.climbing.words import EITHER_JOKER, WILD, Shape

Ranks = tuple[int, ...]
"""A multiset of ranks, ascending: 3-14 for 3-A, then `TWO`, `SMALL_JOKER` and `BIG_JOKER`."""

THREE, TWO = 3, 15
JOKERS: Ranks = (SMALL_JOKER, BIG_JOKER)
DECK: Ranks = (*(rank for rank in range(THREE, TWO + 1) for _ in range(4)), *JOKERS)

_LETTERS = dict(enumerate("3456789TJQKA2BR", start=THREE))
_RANKS = {letter: rank for rank, letter in _LETTERS.items()}
_AS_PRINTED = _LETTERS | {10: "10", SMALL_JOKER: "🃏B", BIG_JOKER: "🃏R"}
# Whether cards with no wild can be what they are called, by how many of each rank, most first.
_FITS: dict[Shape, Callable[[list[int]], bool]] = {
    Shape.SINGLE: lambda n: n == [1],
    Shape.TRIO: lambda n: n == [3],
    Shape.TRIO_SINGLE: lambda n: n == [3, 1],
    Shape.TRIO_PAIR: lambda n: n == [3, 2],
    Shape.STRAIGHT: lambda n: len(n) >= 5 and n[0] == 1,
    Shape.PAIR_RUN: lambda n: len(n) >= 3 and set(n) == {2},
    Shape.AIRPLANE: lambda n: len(n) > 1 and n[1] >= 3,
    Shape.AIRPLANE_SINGLES: lambda n: len(n) > 2 and n[1] >= 3,
    Shape.AIRPLANE_PAIRS: lambda n: len(n) > 2 and n[1] >= 3,
    Shape.FOUR_TWO: lambda n: n[0] == 4 and sum(n) in (6, 8),
    Shape.FOUR_PAIRS: lambda n: n == [4, 2, 2],
    Shape.BOMB: lambda n: n == [4],
    Shape.HARD_BOMB: lambda n: n == [4],
}


def format_ranks(ranks: Iterable[int]) -> str:
    """One letter a card, in the order given.

    >>> format_ranks((3, 3, 10, 15, 17))
    '33T2R'
    """
    return "".join([_LETTERS[rank] for rank in ranks])


def spell_ranks(ranks: Iterable[int]) -> str:
    """For a refusal's detail, where a front end puts its reader's name for each joker."""
    return " ".join(_AS_PRINTED[rank] for rank in ranks)


def parse_ranks(text: str, hand: Iterable[int] = ()) -> Ranks:
    """Read a play or a whole hand, or raise `RanksError`. `hand` only tells which joker 王 is.

    >>> parse_ranks("三个4带 10")
    (4, 4, 4, 10)
    """
    return read_ranks(text, hand)[0]


def read_ranks(text: str, hand: Iterable[int] = (), wild: int | None = None) -> tuple[Ranks, Said]:
    """As `parse_ranks`, with all else that the text says. A wild is given as its own rank."""
    # Stored moves and buttons are mostly in this spelling, which needs no grammar.
    is_standard = 0 < len(text) <= MAX_TEXT_LENGTH and _RANKS.keys() >= set(text)
    face = _LETTERS[wild] if wild else ""
    said = Said(text) if is_standard else read_said(text, Dialect(wild=face))
    said = said._replace(faces=said.faces.replace(WILD, face))
    counts = Counter(ranks_named(said.faces.replace(EITHER_JOKER, "")))
    jokers = said.faces.count(EITHER_JOKER)
    counts.update(_name_jokers(jokers, hand, "鬼" if "鬼" in text else "王"))
    for rank, count in counts.items():
        if count > DECK.count(rank):
            raise RanksError(Fault.TOO_MANY, spell_ranks([rank]))
    sizes = sorted(counts.values(), reverse=True)
    if wild not in counts and not all(s in _FITS and _FITS[s](sizes) for s in said.shapes):
        raise RanksError(Fault.DOUBTFUL, text.strip())
    return tuple(sorted(counts.elements())), said


def ranks_named(faces: str) -> Ranks:
    return tuple(sorted(map(_RANKS.__getitem__, faces)))


def is_pass(text: str) -> bool:
    """Whether the whole text is one of the ways to say "pass"."""
    return not is_too_long(text) and words.is_pass(text)


def _name_jokers(count: int, hand: Iterable[int], word: str) -> Ranks:
    """Two unnamed jokers are the rocket; one is whichever the hand holds."""
    if count > len(JOKERS):
        raise RanksError(Fault.TOO_MANY, word)
    if count != 1:
        return JOKERS[:count]
    held = tuple(rank for rank in hand if rank in JOKERS)
    if len(held) != 1:
        raise RanksError(Fault.WHICH_JOKER, word)
    return held
