"""Ranks from 3 up to 2, for the games in which suits don't count, and reading them as typed."""

from collections import Counter
from collections.abc import Iterable

from core.cards import BIG_JOKER, SMALL_JOKER, Card, format_cards
from core.climbing.grammar import (
    MAX_TEXT_LENGTH,
    Dialect,
    Fault,
    RanksError,
    Said,
    read_said,
)
from core.climbing.mistakes import Mistake
from core.climbing.words import EITHER_JOKER, WILD
from core.deck import Cards
from core.game import Move, Refusal

Ranks = tuple[int, ...]
"""A multiset of ranks, ascending: 3-14 for 3-A, then `TWO`, `SMALL_JOKER` and `BIG_JOKER`."""

THREE, TWO = 3, 15
JOKERS: Ranks = (SMALL_JOKER, BIG_JOKER)
DECK: Ranks = (*(rank for rank in range(THREE, TWO + 1) for _ in range(4)), *JOKERS)

_LETTERS = dict(enumerate("3456789TJQKA2BR", start=THREE))
_RANKS = {letter: rank for rank, letter in _LETTERS.items()}
_AS_PRINTED = _LETTERS | {10: "10", SMALL_JOKER: "🃏B", BIG_JOKER: "🃏R"}


def rank_of(card: Card) -> int:
    return TWO if card.rank == 2 else card.rank


def ranks_of(cards: Cards) -> Ranks:
    return tuple(sorted(map(rank_of, cards)))


def high_first(cards: Cards, wild: int | None = None) -> Cards:
    def height(card: Card) -> tuple[bool, int, int]:
        return rank_of(card) == wild, rank_of(card), card.suit or 0

    return tuple(sorted(cards, key=height, reverse=True))


def cards_of(ranks: Iterable[int], hand: Cards) -> Cards:
    """In the order given. Of each rank it takes the lowest suit."""
    left = sorted(hand, key=lambda card: card.suit or 0)
    return tuple(left.pop([*map(rank_of, left)].index(rank)) for rank in ranks)


def format_ranks(ranks: Iterable[int]) -> str:
    """One letter a card, in the order given.

    >>> format_ranks((3, 3, 10, 15, 17))
    '33T2R'
    """
    return "".join([_LETTERS[rank] for rank in ranks])


def spell_ranks(ranks: Iterable[int]) -> str:
    """For a refusal's detail, where a front end puts its reader's name for each joker."""
    return " ".join(_AS_PRINTED[rank] for rank in ranks)


def read_ranks(text: str, hand: Iterable[int] = (), wild: int | None = None) -> tuple[Ranks, Said]:
    """With all else that the text says, or `RanksError`. A wild is given as its own rank.

    `hand` only tells which joker 王 is.
    """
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
    return tuple(sorted(counts.elements())), said


def ranks_named(faces: str) -> Ranks:
    return tuple(sorted(map(_RANKS.__getitem__, faces)))


def picked_cards(move: Move, ranks: Ranks, said: Said, hand: Cards) -> Cards | Refusal:
    """The very cards, where any was picked or given its suit.

    Suits are no part of a play here, so one that is named and not held gives way to another.
    """
    suited = {
        Card(2 if rank == TWO else rank, suit): None
        for face, suit in zip(said.faces, said.suits, strict=False)
        if suit is not None and face not in ("B", "R", EITHER_JOKER)
        for rank in ranks_named(face)
    }
    if strangers := tuple(card for card in move.cards if card not in hand):
        return Refusal(Mistake.NOT_HELD, format_cards(strangers))
    if move.cards:
        is_as_said = ranks == ranks_of(tuple(set(move.cards))) and suited.keys() <= {*move.cards}
        return move.cards if is_as_said else Refusal(Mistake.OTHER_CARDS, spell_ranks(ranks))
    wanted, cards = Counter(ranks), []
    for card in sorted(hand if suited else (), key=lambda c: (c not in suited, c.suit or 0)):
        if wanted[rank_of(card)]:
            wanted[rank_of(card)] -= 1
            cards.append(card)
    return () if wanted.total() else tuple(cards)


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


def without_ranks(hand: Ranks, played: Iterable[int]) -> Ranks:
    return tuple((Counter(hand) - Counter(played)).elements())
