"""How a Guandan play is written, by us and by people.

Ours is its faces, with W for a wild, after a straight flush's suit, and then what a wild among
other cards makes of them: `99933`, `♠34567`, `KK66W=666`, `♠3456W=34567`.
"""

import re
from typing import NamedTuple

from core.cards import SUIT_NAMES, Suit
from core.climbing.grammar import Dialect, Fault, RanksError, Said, read_said
from core.climbing.words import EITHER_JOKER, WILD, Shape
from core.deck import Cards
from core.guandan.plays import JOKERS, RANKS, Kind, Play, face_of, wild_at
from core.guandan.suits import in_suit

ALL_JOKERS = "BBRR"
LONGEST_PLAY = 10
_OURS = re.compile(r"([♦♣♥♠]?)([2-9TJQKABRW]{1,10})(?:=([2-9TJQKA]{2,10}))?")
_OURS_WITH_SUITS = re.compile(r"(?:[♦♣♥♠][2-9TJQKA]|[BRW]){2,10}=[2-9TJQKA]{2,10}")
_KINDS = {
    Shape.SINGLE: Kind.SINGLE,
    Shape.TRIO: Kind.TRIPLE,
    Shape.TRIO_PAIR: Kind.FULL_HOUSE,
    Shape.STRAIGHT: Kind.STRAIGHT,
    Shape.MIXED_STRAIGHT: Kind.STRAIGHT,
    Shape.STRAIGHT_FLUSH: Kind.STRAIGHT_FLUSH,
    Shape.PAIR_RUN: Kind.TUBE,
    Shape.AIRPLANE: Kind.PLATE,
    Shape.BOMB: Kind.BOMB,
}


class Named(NamedTuple):
    """What some text says of a play."""

    faces: str
    body: str = ""  # what it is to be read as
    kind: Kind | None = None
    suit: Suit | None = None  # of a straight flush
    cards: Cards = ()  # where every suit was given
    picked: Cards = ()  # those whose suits were typed
    is_any_size: bool = False  # a bomb named only by its rank
    may_be_flush: bool = False  # though neither its name nor one suit for all says so

    def exact_cards(self, level: str) -> Cards:
        """Empty where the suits are left open."""
        return self.cards or (() if self.suit is None else in_suit(self.faces, self.suit, level))


def spell(play: Play) -> str:
    suit = "" if play.suit is None else play.suit.sign
    return suit + play.faces + (f"={play.body}" if play.has_stand_in else "")


def spell_with_suits(play: Play) -> str:
    """For a button, which can't otherwise carry the very cards: `♠K♣K♠6♦6W=666`."""
    if play.suit is not None or not play.has_stand_in:
        return spell(play)
    faces = ((card.suit, face_of(card, play.level)) for card in play.cards)
    held = "".join(f if suit is None or f == WILD else suit.sign + f for suit, f in faces)
    return f"{held}={play.body}"


def read_play(text: str, level: str, hand: Cards = ()) -> Named:
    """Raises `RanksError`. `hand` only tells which joker 王 is.

    >>> read_play("对K 对6 配 当 666", "7")[:2]
    ('KK66W', '666')
    """
    # Stored moves and buttons need no grammar.
    if (ours := _OURS.fullmatch(text)) and (not ours[1] or len(ours[2]) == 5):
        suit = SUIT_NAMES.get(ours[1])
        return Named(ours[2], ours[3] or "", None if suit is None else Kind.STRAIGHT_FLUSH, suit)
    said = read_said(text, Dialect("A" + RANKS, ALL_JOKERS, level, Suit.HEARTS))
    faces, kind = _jokers_named(said.faces, hand, level), _kind(said, text)
    named = Named(faces, said.reading, kind, is_any_size=said.is_any_size)
    suits = {suit for suit in said.suits if suit is not None}
    if not suits or len(faces) > LONGEST_PLAY:
        return named
    if said.is_flush and kind in (None, Kind.STRAIGHT_FLUSH):
        return _flush(named._replace(kind=Kind.STRAIGHT_FLUSH, suit=suits.pop()), hand, level)
    picked = tuple(
        card
        for face, suit in zip(faces, said.suits, strict=True)
        if suit is not None or face not in RANKS
        for card in in_suit(face, suit or Suit.DIAMONDS, level)
    )
    if len(picked) < len(faces):
        return named._replace(picked=picked)
    # A straight of one suit may well be meant as a flush, so that is not ruled out.
    is_open = Shape.MIXED_STRAIGHT not in said.shapes and not _OURS_WITH_SUITS.fullmatch(text)
    return named._replace(
        faces="".join(face_of(card, level) for card in picked),
        kind=None
        if is_open and kind is Kind.STRAIGHT and len(suits) == 1 and len({*faces}) > 3
        else kind,
        cards=picked,
        picked=picked,
        may_be_flush=is_open,
    )


def _kind(said: Said, text: str) -> Kind | None:
    kinds = {_KINDS.get(shape) for shape in said.shapes}
    if Kind.STRAIGHT_FLUSH in kinds or said.is_flush:  # which is a bomb too
        kinds.discard(Kind.BOMB)
    if None in kinds or len(kinds) > 1:
        raise RanksError(Fault.DOUBTFUL, text.strip())
    return next(iter(kinds), None)


def _flush(named: Named, hand: Cards, level: str) -> Named:
    """We list a flush by all five ranks and the wilds that it needs among them: ♣ 9-K✨."""
    ranks, wilds = named.faces.replace(WILD, ""), named.faces.count(WILD)
    if len(ranks) != 5 or not wilds or named.body:
        return named
    natural = {
        face_of(card, level) for card in {*hand} - {wild_at(level)} if card.suit is named.suit
    }
    faces = "".join(rank for rank in ranks if rank in natural) + WILD * wilds
    return named._replace(faces=faces, body=ranks) if len(faces) == len(ranks) else named


def _jokers_named(faces: str, hand: Cards, level: str) -> str:
    """王 is whichever joker the hand holds enough of."""
    count = faces.count(EITHER_JOKER)
    if count in (0, 4):
        return faces.replace(EITHER_JOKER, JOKERS[0], 2).replace(EITHER_JOKER, JOKERS[1])
    held = [face_of(card, level) for card in hand]
    enough = [joker for joker in JOKERS if held.count(joker) >= count]
    if len(enough) != 1:
        raise RanksError(Fault.WHICH_JOKER, "王")
    return faces.replace(EITHER_JOKER, enough[0])
