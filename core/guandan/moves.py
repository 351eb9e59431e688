"""Guandan's moves, and reading one against a hand. A move that is made names its very cards."""

from collections import Counter
from dataclasses import replace
from enum import StrEnum

from core.cards import Card, Suit, format_cards
from core.climbing.grammar import SMALLEST_BOMB, RanksError
from core.climbing.mistakes import Mistake, beating, refusal_of, why_not_higher
from core.climbing.tricks import PASS
from core.climbing.words import WILD, WILD_MARK
from core.deck import Cards
from core.game import Move, Refusal
from core.guandan.notation import (
    ALL_JOKERS,
    LONGEST_PLAY,
    Named,
    read_play,
    spell,
    spell_with_suits,
)
from core.guandan.plays import RUNS, Kind, Play, face_of, readings, wild_at
from core.guandan.suits import cards_for, in_suit
from core.guandan.views import SeatView

_AS_PRINTED = {"T": "10", "B": "🃏B", "R": "🃏R", WILD: WILD_MARK}


class Reason(StrEnum):
    TRIBUTE_FIRST = "tribute-first"
    NOTHING_TO_GIVE = "nothing-to-give"
    PAY_HIGHEST = "pay-highest"
    RETURN_LOW = "return-low"
    NEEDS_FOUR_JOKERS = "needs-four-jokers"


def play_move(play: Play | None) -> Move:
    return Move("play", spell(play), play.laid_out()) if play else PASS


def give_move(card: Card) -> Move:
    return Move("give", str(card))


def with_suits_spared(play: Play, hand: Cards) -> Play:
    """The same play, by the cards that typing it would take."""
    if play.kind is Kind.STRAIGHT_FLUSH:
        return play
    return replace(play, cards=cards_for(play.faces, hand, play.level))


def plays_named(move: Move, level: str) -> list[Play]:
    """With no hand to look at: a move's readings, in suits of its own if it has no cards."""
    named = _named(move, level, move.cards)
    if len(named.faces) > LONGEST_PLAY:
        return []
    return _readings(named, named.exact_cards(level) or _mixed(named.faces, level), level)


def play_of(move: Move, view: SeatView) -> Play | Refusal:
    """The one play that the move means, if the seat holds it and it beats the last."""
    level, last = view.public.level, view.public.play_to_beat
    try:
        named = _named(move, level, view.cards)
    except RanksError as error:
        return refusal_of(error, has_wilds=True)
    if len(named.faces) > LONGEST_PLAY:
        return Refusal(Mistake.NOT_A_PLAY, _printed(named.faces))
    if sorted(named.faces) == sorted(ALL_JOKERS) and _missing(named, view):
        return Refusal(Reason.NEEDS_FOUR_JOKERS)
    if strangers := Counter(named.cards or named.picked) - Counter(view.cards):
        return Refusal(Mistake.NOT_HELD, format_cards(tuple(strangers.elements())))
    if named.cards and (
        sorted(named.faces) != sorted(face_of(card, level) for card in named.cards)
        or Counter(named.picked) - Counter(named.cards)
    ):
        return Refusal(Mistake.OTHER_CARDS, _printed(named.faces))
    found = [play for each in _sizes(named, view) for play in _held(each, view)]
    if len(higher := beating(found, last)) == 1:
        return higher[0]
    if offers := higher or _plays_to_confirm(named, view):
        choices = tuple(_choice(play, named, view.cards) for play in offers)
        return Refusal(Mistake.WHICH_READING, choices=choices)
    if found and last:
        return _why_not_higher(found, last)
    if missing := _missing(named, view):
        return Refusal(Mistake.NOT_HELD, missing)
    is_a_play = _held(Named(named.faces, cards=named.cards), view)
    return Refusal(
        Mistake.NO_SUCH_READING if is_a_play else Mistake.NOT_A_PLAY, _printed(named.faces)
    )


def gift_of(move: Move, view: SeatView) -> Card | Refusal:
    """A rank is enough, and takes the suit that is least missed."""
    level, allowed = view.public.level, view.givable
    if not allowed:
        return Refusal(Reason.NOTHING_TO_GIVE)
    try:
        named = _named(move, level, view.cards)
    except RanksError as error:
        return refusal_of(error, has_wilds=True)
    if missing := _missing(named, view):
        return Refusal(Mistake.NOT_HELD, missing)
    is_one = len(named.faces) == 1 and named.kind in (None, Kind.SINGLE) and not named.body
    cards = (named.cards or cards_for(named.faces, view.cards, level)) if is_one else ()
    if len(cards) != 1 or cards[0] not in allowed:
        why = Reason.RETURN_LOW if view.public.tributes else Reason.PAY_HIGHEST
        return Refusal(why, _printed("".join(dict.fromkeys(face_of(c, level) for c in allowed))))
    return cards[0]


def _named(move: Move, level: str, hand: Cards) -> Named:
    if move.cards and not move.arg:
        return Named("".join(face_of(card, level) for card in move.cards), cards=move.cards)
    named = read_play(move.arg, level, hand)
    return named._replace(cards=move.cards or named.cards)


def _choice(play: Play, named: Named, hand: Cards) -> Move:
    """It gives its suits only where those that were typed would otherwise be lost."""
    is_lost = named.picked and Counter(named.picked) - Counter(with_suits_spared(play, hand).cards)
    return Move("play", spell_with_suits(play) if is_lost else spell(play))


def _mixed(faces: str, level: str) -> Cards:
    return in_suit(faces[:1], Suit.SPADES, level) + in_suit(faces[1:], Suit.CLUBS, level)


def _sizes(named: Named, view: SeatView) -> list[Named]:
    """A bomb that is named only by its rank may be of any size that needs no wild."""
    if not named.is_any_size or named.cards:
        return [named]
    held = sum(face_of(card, view.public.level) == named.faces[0] for card in view.cards)
    return [named._replace(faces=named.faces[0] * n) for n in range(SMALLEST_BOMB, held + 1)]


def _readings(named: Named, cards: Cards, level: str) -> list[Play]:
    """Those that the text allows. Once it says what a wild is, a flush needs its suit or name."""
    found = [
        play
        for play in readings(cards, level)
        if named.kind in (None, play.kind) and named.suit in (None, play.suit)
    ]
    if not named.body:
        return found
    found = [play for play in found if named.kind or named.may_be_flush or play.suit is None]
    meant = sorted(named.body)
    exact = [play for play in found if sorted(play.body) == meant]
    return exact or [play for play in found if _may_be_called(play, named.body)]


def _may_be_called(play: Play, said: str) -> bool:
    """A full house with its pair, or what the wilds stand for."""
    if play.kind is Kind.FULL_HOUSE and len(said) == 5:
        return said.count(play.rank) == 3
    return {*(Counter(play.body) - Counter(play.faces))} == {*said}


def _held(named: Named, view: SeatView) -> list[Play]:
    """The readings that the hand can make of it. A straight flush is one only if asked for."""
    level, hand = view.public.level, Counter(view.cards)
    if named.cards:
        return _readings(named, named.cards, level)
    if named.kind is Kind.STRAIGHT_FLUSH:
        suited = [in_suit(named.faces, s, level) for s in Suit if named.suit in (None, s)]
        held = (
            c
            for c in suited
            if Counter(c) <= hand and c.count(wild_at(level)) == named.faces.count(WILD)
        )
        return next(filter(None, (_readings(named, cards, level) for cards in held)), [])
    if _missing(named, view):
        return []
    # Choosing suits is the slow part, and no choice makes a play of faces that are none.
    if not readings(_mixed(named.faces, level), level):
        return []
    found = _readings(named, cards_for(named.faces, view.cards, level, named.picked), level)
    return [play for play in found if play.suit is None]


def _plays_to_confirm(named: Named, view: SeatView) -> list[Play]:
    """What the player may have meant, but would spend a wild or a flush that was not typed."""
    if named.cards or named.picked:
        return []
    level, last, typed = view.public.level, view.public.play_to_beat, Counter(named.faces)
    wild = wild_at(level)
    natural = [card for card in view.cards if card != wild]
    tries = [(named, natural)] if named.kind is not Kind.STRAIGHT_FLUSH else []
    for suit in Suit if named.suit is None else (named.suit,):
        if len(named.faces) == 5 and named.kind in (None, Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
            flush = named._replace(kind=Kind.STRAIGHT_FLUSH, suit=suit)
            tries.append((flush, [card for card in natural if card.suit is suit]))
    offers = []
    for wish, cards in tries:
        held = "".join((typed & Counter(face_of(card, level) for card in cards)).elements())
        faces = held.ljust(len(named.faces), WILD)
        if (
            faces.count(WILD) > len(view.cards) - len(natural)
            or wish._replace(faces=faces) == named
        ):
            continue
        for play in _held(wish._replace(faces=faces), view):
            is_as_typed = (Counter(play.body) - typed).total() <= typed[WILD]
            if is_as_typed and (last is None or play.beats(last)):
                offers.append(play)
    return offers


def _missing(named: Named, view: SeatView) -> str:
    level = view.public.level
    if len(named.faces) <= LONGEST_PLAY and (wanted := named.exact_cards(level)):
        return format_cards(tuple((Counter(wanted) - Counter(view.cards)).elements()))
    held = Counter(face_of(card, level) for card in view.cards)
    return _printed("".join((Counter(named.faces) - held).elements()))


def _why_not_higher(plays: list[Play], last: Play) -> Refusal:
    cards = ("" if last.suit is None else f"{last.suit.sign} ") + _printed(last.faces)
    if last.has_stand_in:
        width = RUNS[last.kind][0] if last.kind in RUNS else len(last.body)
        ends = dict.fromkeys((last.body[:width], last.body[-width:]))
        cards += " = " + "-".join(map(_printed, ends))
    return why_not_higher(plays, last, cards)


def _printed(faces: str) -> str:
    """For a refusal's detail, where a front end puts its reader's name for each joker."""
    return " ".join(_AS_PRINTED.get(face, face) for face in faces)
