"""Playing cards, and every way of writing them."""

import re
import unicodedata
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

ACE = 14
SMALL_JOKER = 16
BIG_JOKER = 17
MAX_TEXT = 1000


class Suit(IntEnum):
    DIAMONDS = 0
    CLUBS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def sign(self) -> str:
        return "♦♣♥♠"[self]


_TOKEN_LETTERS = "fmrh"  # h is 黑桃 (spades), not hearts
_SIMPLIFIED = ("方块", "梅花", "红桃", "黑桃")
_TRADITIONAL = ("方塊", "梅花", "紅桃", "黑桃")
_FACES = {11: "J", 12: "Q", 13: "K", ACE: "A"}


class CardError(ValueError):
    """Text or a byte that names no card, or names one twice."""


@dataclass(frozen=True, slots=True)
class Card:
    """A rank from 2 to 14 (ace) with a suit, or a joker with none."""

    rank: int
    suit: Suit | None = None

    def __post_init__(self) -> None:
        ranks = (SMALL_JOKER, BIG_JOKER) if self.suit is None else range(2, ACE + 1)
        if self.rank not in ranks:
            raise CardError(f"no card has rank {self.rank} and suit {self.suit}")

    def __str__(self) -> str:
        if self.suit is None:
            return "🃏B" if self.rank == SMALL_JOKER else "🃏R"
        return self.suit.sign + self.face

    @property
    def face(self) -> str:
        return face_name(self.rank)

    def chinese(self, traditional: bool = False) -> str:
        if self.suit is None:
            return "小王" if self.rank == SMALL_JOKER else "大王"
        return (_TRADITIONAL if traditional else _SIMPLIFIED)[self.suit] + self.face

    @property
    def token(self) -> str:
        if self.suit is None:
            return "XIAO" if self.rank == SMALL_JOKER else "DA"
        return f"{_TOKEN_LETTERS[self.suit]}_{self.face}"

    @property
    def byte(self) -> int:
        if self.suit is None:
            raise CardError("a joker has no byte")
        return self.suit << 4 | self.rank

    @classmethod
    def from_byte(cls, byte: int) -> Self:
        suit, rank = divmod(byte, 16)
        if not (0 <= suit < len(Suit) and 2 <= rank <= ACE):
            raise CardError(f"byte {byte:#04x} is no card")
        return cls(rank, Suit(suit))


def face_name(rank: int) -> str:
    return _FACES.get(rank) or str(rank)


def _suits(*spellings: str) -> dict[str, Suit]:
    return {name: suit for suit in Suit for name in spellings[suit].split()}


SUIT_NAMES = _suits("♦ ♢ 方块 方塊 方片", "♣ ♧ 梅花 草花", "♥ ♡ ❤ 红桃 紅桃 红心 紅心", "♠ ♤ 黑桃")
TOKEN_PREFIXES = _suits(*(f"{letter}_" for letter in _TOKEN_LETTERS))
SUIT_LETTERS = _suits(*"dchs")
_BEFORE_RANK = SUIT_NAMES | TOKEN_PREFIXES
_AFTER_RANK = SUIT_NAMES | SUIT_LETTERS
_RANKS = {str(n): n for n in range(2, 11)} | {"t": 10} | {f.lower(): n for n, f in _FACES.items()}
_JOKERS = dict.fromkeys(("🃏b", "小王", "xiao"), SMALL_JOKER) | dict.fromkeys(
    ("🃏r", "大王", "da"), BIG_JOKER
)
_CARD = re.compile(
    rf"(?P<joker>{'|'.join(_JOKERS)})|0x(?P<byte>[0-9a-f]{{2}})"
    rf"|(?P<before>{'|'.join(_BEFORE_RANK)})\s*(?P<late>{'|'.join(_RANKS)})"
    rf"|(?P<early>{'|'.join(_RANKS)})\s*(?P<after>{'|'.join(_AFTER_RANK)})",
    re.IGNORECASE | re.ASCII,
)
_GAP_BETWEEN = re.compile(r"[\s,、\ufeff]+")
_EMOJI_STYLE = dict.fromkeys((0xFE0E, 0xFE0F))


def parse_cards(text: str, packs: int = 1) -> tuple[Card, ...]:
    """Read cards in any of their written forms; nothing is skipped. Each pack has a card once.

    >>> " ".join(map(str, parse_cards("方块9、Kh h_A 0x1D")))
    '♦9 ♥K ♠A ♣K'
    """
    if len(text) > MAX_TEXT:
        raise CardError(f"the text is over {MAX_TEXT} characters")
    text = unicodedata.normalize("NFKC", text).translate(_EMOJI_STYLE)
    cards: list[Card] = []
    position = _skip_gap(text, 0)
    while position < len(text):
        match = _CARD.match(text, position)
        if match is None:
            raise CardError(f"can't read {_GAP_BETWEEN.split(text[position:])[0]!r} as a card")
        card = _card(match)
        if cards.count(card) >= packs:
            raise CardError(f"{card} is named {'twice' if packs == 1 else f'{packs + 1} times'}")
        cards.append(card)
        position = _skip_gap(text, match.end())
    if not cards:
        raise CardError("no cards were named")
    return tuple(cards)


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP_BETWEEN.match(text, position)
    return gap.end() if gap else position


def _card(match: re.Match[str]) -> Card:
    part = {name: text.casefold() for name, text in match.groupdict().items() if text}
    if "joker" in part:
        return Card(_JOKERS[part["joker"]])
    if "byte" in part:
        return Card.from_byte(int(part["byte"], 16))
    if "before" in part:
        return Card(_RANKS[part["late"]], _BEFORE_RANK[part["before"]])
    return Card(_RANKS[part["early"]], _AFTER_RANK[part["after"]])


def format_cards(cards: tuple[Card, ...]) -> str:
    return " ".join(map(str, cards))
