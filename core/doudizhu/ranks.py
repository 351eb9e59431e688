"""Dou Dizhu's ranks, and reading them as people type them. Suits don't count in this game."""

from collections.abc import Iterable

from core.cards import BIG_JOKER, SMALL_JOKER
from core.climbing import words
from core.climbing.grammar import MAX_TEXT_LENGTH, Fault, RanksError, read_faces
from core.climbing.words import EITHER_JOKER

Ranks = tuple[int, ...]
"""A multiset of ranks, ascending: 3-14 for 3-A, then `TWO`, `SMALL_JOKER` and `BIG_JOKER`."""

THREE, TWO = 3, 15
JOKERS: Ranks = (SMALL_JOKER, BIG_JOKER)
DECK: Ranks = (*(rank for rank in range(THREE, TWO + 1) for _ in range(4)), *JOKERS)

_LETTERS = dict(enumerate("3456789TJQKA2BR", start=THREE))
_RANKS = {letter: rank for rank, letter in _LETTERS.items()}
_AS_PRINTED = _LETTERS | {10: "10", SMALL_JOKER: "🃏B", BIG_JOKER: "🃏R"}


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
    # Stored moves and buttons are in this spelling, which needs no grammar.
    is_standard = 0 < len(text) <= MAX_TEXT_LENGTH and _RANKS.keys() >= set(text)
    faces = text if is_standard else read_faces(text)
    ranks = [_RANKS[face] for face in faces if face != EITHER_JOKER]
    ranks += _name_jokers(faces.count(EITHER_JOKER), hand, "鬼" if "鬼" in text else "王")
    for rank in sorted(set(ranks)):
        if ranks.count(rank) > DECK.count(rank):
            raise RanksError(Fault.TOO_MANY, spell_ranks([rank]))
    return tuple(sorted(ranks))


def is_pass(text: str) -> bool:
    """Whether the whole text is one of the ways to say "pass"."""
    return len(text) <= MAX_TEXT_LENGTH and words.is_pass(text)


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
