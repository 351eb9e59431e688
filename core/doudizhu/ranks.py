"""Dou Dizhu's ranks, and reading them as people type them. Suits don't count in this game."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum

from core.cards import BIG_JOKER, SMALL_JOKER

Ranks = tuple[int, ...]
"""A multiset of ranks, ascending: 3-14 for 3-A, then `TWO`, `SMALL_JOKER` and `BIG_JOKER`."""

THREE, TWO = 3, 15
JOKERS: Ranks = (SMALL_JOKER, BIG_JOKER)
DECK: Ranks = (*(rank for rank in range(THREE, TWO + 1) for _ in range(4)), *JOKERS)
MAX_TEXT_LENGTH = 200

_LETTERS = dict(enumerate("3456789TJQKA2BR", start=THREE))
_SPELLINGS = {letter: rank for rank, letter in _LETTERS.items()} | {
    "10": 10,
    "0": 10,
    **dict.fromkeys(("小王", "小鬼", "🃏B", "小"), SMALL_JOKER),
    **dict.fromkeys(("大王", "大鬼", "🃏R", "大"), BIG_JOKER),
}
_EITHER_JOKER = ("王", "鬼", "🃏")
_AMBIGUOUS = ("X", "D", "S", "1")
_COPIES = {"一": 1, "二": 2, "两": 2, "三": 3, "四": 4, "1": 1, "2": 2, "3": 3, "4": 4}
_PASSES = frozenset({"不要", "不出", "过", "要不起", "PASS"})
_SIMPLIFIED = str.maketrans("對個張帶雙兩過紅塊", "对个张带双两过红块")

_SUIT = r"[♠♥♣♦♤♡♧♢❤\ufe0e\ufe0f]|黑桃|红桃|红心|梅花|方块"
_CARD = "|".join(sorted((*_SPELLINGS, *_EITHER_JOKER, *_AMBIGUOUS), key=len, reverse=True))
_TOKEN = re.compile(
    rf"""
      (?P<ignored> [\s,、+带] | {_SUIT} )
    | (?P<rocket> 王炸 | 火箭 | 双王 | 双鬼 )
    | (?: (?: (?P<pair> 一?对子? ) | (?P<copies> [{"".join(_COPIES)}] ) \s* [个张] )
          (?: \s | {_SUIT} )* )?
      (?P<card> {_CARD} )
    | (?P<unreadable> . )
    """,
    re.VERBOSE | re.DOTALL,
)


class Fault(StrEnum):
    EMPTY = "empty"
    TOO_LONG = "too-long"
    UNREADABLE = "unreadable"
    AMBIGUOUS = "ambiguous"
    WHICH_JOKER = "which-joker"
    TOO_MANY = "too-many"


_MESSAGES = {
    Fault.EMPTY: "no cards were named",
    Fault.TOO_LONG: f"the text is over {MAX_TEXT_LENGTH} characters long",
    Fault.UNREADABLE: "can't read {text!r} as a card",
    Fault.AMBIGUOUS: (
        "{text!r} means different cards in different programs: "
        "type 10 for a ten, A for an ace, B for the small joker or R for the big one"
    ),
    Fault.WHICH_JOKER: "{text!r} could be either joker: type B for the small one or R for the big",
    Fault.TOO_MANY: "a deck doesn't have that many of {text!r}",
}


class RanksError(ValueError):
    """Text that names no ranks: `fault` says why, and `text` is the piece to blame, if any."""

    def __init__(self, fault: Fault, text: str = "") -> None:
        super().__init__(fault, text)
        self.fault = fault
        self.text = text

    def __str__(self) -> str:
        return _MESSAGES[self.fault].format(text=self.text)


def format_ranks(ranks: Iterable[int]) -> str:
    """One letter a card, in the order given.

    >>> format_ranks((3, 3, 10, 15, 17))
    '33T2R'
    """
    return "".join([_LETTERS[rank] for rank in ranks])


def parse_ranks(text: str, hand: Iterable[int] = ()) -> Ranks:
    """Read a play or a whole hand, or raise `RanksError`. `hand` only tells which joker 王 is.

    >>> parse_ranks("三个4带 10")
    (4, 4, 4, 10)
    """
    if len(text) > MAX_TEXT_LENGTH:
        raise RanksError(Fault.TOO_LONG)
    ranks: list[int] = []
    unnamed_jokers: list[str] = []
    for token in _TOKEN.finditer(_normalise(text)):
        if token["unreadable"]:
            raise RanksError(Fault.UNREADABLE, token["unreadable"])
        if token["rocket"]:
            ranks += JOKERS
        elif card := token["card"]:
            if card in _AMBIGUOUS:
                raise RanksError(Fault.AMBIGUOUS, card)
            copies = 2 if token["pair"] else _COPIES.get(token["copies"], 1)
            if card in _EITHER_JOKER:
                unnamed_jokers += [card] * copies
            else:
                ranks += [_SPELLINGS[card]] * copies
    ranks += _name_jokers(unnamed_jokers, hand)
    if not ranks:
        raise RanksError(Fault.EMPTY)
    for rank in sorted(set(ranks)):
        if ranks.count(rank) > DECK.count(rank):
            raise RanksError(Fault.TOO_MANY, _LETTERS[rank])
    return tuple(sorted(ranks))


def is_pass(text: str) -> bool:
    """Whether the whole text is one of the ways to say "pass"."""
    if len(text) > MAX_TEXT_LENGTH:
        return False
    return "".join(_normalise(text).split()).rstrip("!.。") in _PASSES


def _normalise(text: str) -> str:
    # Only ASCII is upper-cased, so that a refusal quotes what was typed: "ß" must not become "SS".
    narrow = unicodedata.normalize("NFKC", text).translate(_SIMPLIFIED)
    return "".join(char.upper() if char.isascii() else char for char in narrow)


def _name_jokers(words: list[str], hand: Iterable[int]) -> Ranks:
    """Two unnamed jokers are the rocket; one is whichever the hand holds."""
    if len(words) > len(JOKERS):
        raise RanksError(Fault.TOO_MANY, words[0])
    if len(words) != 1:
        return JOKERS[: len(words)]
    held = tuple(rank for rank in hand if rank in JOKERS)
    if len(held) != 1:
        raise RanksError(Fault.WHICH_JOKER, words[0])
    return held
