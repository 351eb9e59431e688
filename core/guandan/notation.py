"""How a Guandan play is written, by us and by people.

Ours is its faces, with W for a wild, after a straight flush's suit, and then what a wild among
other cards makes of them: `99933`, `♠34567`, `KK66W=666`, `♠3456W=34567`.
"""

import re
from contextlib import suppress
from typing import NamedTuple

from core.cards import SUIT_NAMES, CardError, Suit, parse_cards
from core.climbing.grammar import MAX_TEXT_LENGTH, Dialect, Fault, RanksError, read_faces
from core.climbing.readings import cards_and_reading
from core.climbing.words import BUTTON_MARKS, EITHER_JOKER
from core.deck import MOST_PACKS, Cards
from core.guandan.plays import JOKERS, RANKS, RUNS, SMALLEST_BOMB, Kind, Play, face_of, wild_at
from core.guandan.suits import in_suit
from core.spelling import respell

_OURS = re.compile(r"([♦♣♥♠]?)([2-9TJQKABRW]{1,10})(?:=([2-9TJQKA]{2,10}))?")
_KIND_WORDS = {
    Kind.STRAIGHT_FLUSH: "同花顺?|(?:straight[ -]?)?flush",
    Kind.TUBE: "三?连对|姐妹对|木板|tube",
    Kind.PLATE: "[钢鋼]板|[二两]连三|三同连张|飞机|plate",
    Kind.FULL_HOUSE: "三带(?:二|一?对)|夯|full[ -]?house",
    Kind.STRAIGHT: "[杂雜]?顺子?|straight",
    Kind.TRIPLE: "三同张|三不带|triple",
    Kind.BOMB: "炸弹?|bomb",
}
_ALL_JOKERS = re.compile("四大天王|天王炸|四王炸?|王炸|(?:all|four) jokers")
_WILD_WORDS = "逢人配|红配|配牌?|百搭|[癞癩赖賴]子?|wilds?|w(?!o)"  # not the one in "two"
_ENGLISH_SUIT = re.compile("(spade|heart|club|diamond)s?")
_SUIT = re.compile("|".join(SUIT_NAMES))


class Named(NamedTuple):
    """What some text says of a play."""

    faces: str
    body: str = ""  # what it is to be read as
    kind: Kind | None = None
    suit: Suit | None = None  # of a straight flush
    cards: Cards = ()  # where every suit was given

    def exact_cards(self, level: str) -> Cards:
        """Empty where the suits are left open."""
        return self.cards or (() if self.suit is None else in_suit(self.faces, self.suit, level))


def spell(play: Play) -> str:
    suit = "" if play.suit is None else play.suit.sign
    return suit + play.faces + (f"={play.body}" if play.has_stand_in else "")


def read_play(text: str, level: str, hand: Cards = ()) -> Named:
    """Raises `RanksError`. `hand` only tells which joker 王 is.

    >>> read_play("对K 对6 配 当 666", "7")[:2]
    ('KK66W', '666')
    """
    if len(text) > MAX_TEXT_LENGTH:
        raise RanksError(Fault.TOO_LONG)
    # Stored moves and buttons need no grammar.
    if (ours := _OURS.fullmatch(text)) and (not ours[1] or len(ours[2]) == 5):
        suit = SUIT_NAMES.get(ours[1])
        return Named(ours[2], ours[3] or "", None if suit is None else Kind.STRAIGHT_FLUSH, suit)
    plain = _ALL_JOKERS.sub(" bbrr ", respell(text.strip(BUTTON_MARKS)).text)
    kind, rest = _without_kind(
        _ENGLISH_SUIT.sub(lambda name: Suit[f"{name[1].upper()}S"].sign, plain)
    )
    held, reading = cards_and_reading(rest)
    dialect = Dialect("A" + RANKS, True, RUNS[kind][0] if kind in RUNS else 1)
    body = read_faces(reading, dialect) if reading else ""
    with suppress(CardError):
        cards = parse_cards(held.replace("✨", ""), MOST_PACKS)
        return Named("".join(face_of(card, level) for card in cards), body, kind, cards=cards)
    held = _with_wilds_marked(held, level)
    faces = _jokers_named(read_faces(held, dialect), hand, level)
    faces *= SMALLEST_BOMB if kind is Kind.BOMB and len(faces) == 1 else 1
    suits = [SUIT_NAMES[name] for name in _SUIT.findall(held)]
    if len({*suits}) == 1 and len({*faces}) > 3 and kind is not Kind.STRAIGHT:
        return Named(faces, body, Kind.STRAIGHT_FLUSH, suits[0])
    return Named(faces, body, kind)


def _without_kind(text: str) -> tuple[Kind | None, str]:
    for kind, words in _KIND_WORDS.items():
        rest, said = re.subn(words, " ", text, count=1)
        if said:
            return kind, rest
    return None, text


def _with_wilds_marked(text: str, level: str) -> str:
    """A wild may be called by its card, unless that begins a run of hearts."""
    face = f"(?:{wild_at(level).face}|{level})".lower()
    hearts = "|".join(name for name, suit in SUIT_NAMES.items() if suit is Suit.HEARTS)
    by_card = rf"(?:{hearts}){face}(?![\dtjqka到至~-])"
    return re.sub(f"✨(?:♥?{face})?|{by_card}|{_WILD_WORDS}", " ✨ ", text).strip()


def _jokers_named(faces: str, hand: Cards, level: str) -> str:
    """王 is whichever joker the hand holds enough of."""
    count = faces.count(EITHER_JOKER)
    if count in (0, 4):
        return faces.replace(EITHER_JOKER, "") + JOKERS * (count // 2)
    held = [face_of(card, level) for card in hand]
    enough = [joker for joker in JOKERS if held.count(joker) >= count]
    if len(enough) != 1:
        raise RanksError(Fault.WHICH_JOKER, "王")
    return faces.replace(EITHER_JOKER, enough[0])
