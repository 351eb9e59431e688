"""Dou Dizhu's moves in their standard spelling, and reading a play against a hand."""

import re
from collections import Counter
from contextlib import suppress
from enum import StrEnum

from core.cards import format_cards
from core.climbing.grammar import RanksError
from core.climbing.mistakes import Mistake
from core.climbing.readings import cards_and_reading
from core.deck import Cards
from core.doudizhu.plays import Kind, Play
from core.doudizhu.ranks import Ranks, format_ranks, parse_ranks, spell_ranks
from core.doudizhu.seen import SeatView, rank_of, ranks_of
from core.doudizhu.wilds import readings, spell_reading
from core.game import Move, Refusal

PASS = Move("pass")
REVEAL = Move("reveal")
DOUBLES = {times: Move("double", str(times)) for times in (1, 2, 4)}

# A W is a wild, but not the one in "two".
_WILD_WORDS = re.compile(r"✨(?:10|[2-9TJQKA])?|[癞癩赖賴]子?|wilds?|[wｗ](?!o)", re.IGNORECASE)
_KIND_WORDS = {
    "(?<!王)[软軟]?炸[弹彈]?|bomb": Kind.BOMB.value,
    "三[带帶](?:二|一?[对對])": Kind.TRIO_PAIR.value,
    "三[带帶]一": Kind.TRIO_SINGLE.value,
    "[顺順]子": Kind.STRAIGHT.value,
    "[连連][对對]": Kind.PAIR_RUN.value,
    "[飞飛][机機]": Kind.AIRPLANE.value,
    "四[带帶](?:二|[两兩][对對])": "four",
}


class Reason(StrEnum):
    STILL_BIDDING = "still-bidding"
    BIDDING_OVER = "bidding-over"
    BAD_BID = "bad-bid"
    STILL_DOUBLING = "still-doubling"
    NO_DOUBLING = "no-doubling"
    DOUBLING_OVER = "doubling-over"
    BAD_DOUBLE = "bad-double"
    NO_REVEALING = "no-revealing"
    CANNOT_REVEAL = "cannot-reveal"
    ROCKET_IS_TOP = "rocket-is-top"
    UNREADABLE_BID = "unreadable-bid"


def play_move(play: Play | None, wild: int | None = None) -> Move:
    """Where a wild is among other cards, the move says what they are read as."""
    if play is None:
        return PASS
    ranks = play.ranks
    is_mixed = wild in ranks and ranks[0] != ranks[-1]
    return Move("play", format_ranks(ranks) + (f"={spell_reading(play)}" if is_mixed else ""))


def cards_for(play: Play, hand: Cards) -> Cards:
    """The body first, then the kickers. Of each rank it takes the lowest suit."""
    left, ranks = sorted(hand, key=lambda card: card.suit or 0), (*play.held_body, *play.kickers)
    return tuple(left.pop([*map(rank_of, left)].index(rank)) for rank in ranks)


def plays_named(move: Move, wild: int | None, hand: Ranks = ()) -> tuple[Ranks, list[Play]]:
    """A play's cards, and those of their readings that it allows. Raises `RanksError`."""
    cards, named, kinds = _split(move.arg, wild) if wild else (move.arg, "", "")
    ranks = parse_ranks(cards, hand) if cards or not move.cards else ranks_of(move.cards)
    found = [play for play in readings(ranks, wild) if play.kind.startswith(kinds)]
    if not named:
        return ranks, found
    if exact := [play for play in found if spell_reading(play) == named]:
        return ranks, exact
    meant = parse_ranks(named)
    by_body = [play for play in found if _fits(play, meant, wild)]
    return ranks, by_body or [play for play in found if {*(play.stand_ins or [wild])} == {*meant}]


def _split(text: str, wild: int) -> tuple[str, str, str]:
    """The cards, what they are read as, and how the name of their kind begins."""
    face = format_ranks([wild])
    for words, kinds in _KIND_WORDS.items():
        # The grammar would count the cards against the name, and it knows nothing of wilds.
        rest, said = re.subn(words, " ", text, count=1, flags=re.IGNORECASE)
        cards, named = _split_reading(rest, face)
        with suppress(RanksError):
            if said and len(ranks := parse_ranks(cards)) >= 4 and wild in ranks:
                return cards, named, kinds
    return *_split_reading(text, face), ""


def _split_reading(text: str, wild_face: str) -> tuple[str, str]:
    """The cards, with any name for a wild replaced by its face, and what they are to be read as.

    >>> _split_reading("8899癞 当 888", "7")
    ('8899 7', '888')
    """
    cards, reading = cards_and_reading(text)
    return _WILD_WORDS.sub(f" {wild_face}", cards).strip(), reading


def play_of(move: Move, view: SeatView) -> Play | Refusal:
    """The one play that the move means, if the seat holds it and it beats the last."""
    wild, last = view.public.wild, view.public.play_to_beat
    try:
        ranks, found = plays_named(move, wild, view.ranks)
    except RanksError as error:
        return Refusal(error.fault, error.text)
    if strangers := tuple(card for card in move.cards if card not in view.cards):
        return Refusal(Mistake.NOT_HELD, format_cards(strangers))
    if move.cards and ranks != ranks_of(tuple(set(move.cards))):
        return Refusal(Mistake.OTHER_CARDS, spell_ranks(ranks))
    if missing := Counter(ranks) - Counter(view.ranks):
        offers = tuple(play_move(play, wild) for play in _made_with_wilds(ranks, missing, view))
        return Refusal(Mistake.NOT_HELD, spell_ranks(missing.elements()), offers)
    if not found:
        others = readings(ranks, wild)
        offers = tuple(play_move(play, wild) for play in _beating(others, last))
        why = Mistake.NO_SUCH_READING if others else Mistake.NOT_A_PLAY
        return Refusal(why, spell_ranks(ranks), offers)
    higher = _beating(found, last)
    if last and not higher:
        return Refusal(_why_not_higher(found, last), spell_ranks(sorted(last.body + last.kickers)))
    if len(higher) == 1:
        return higher[0]
    return Refusal(Mistake.WHICH_READING, choices=tuple(play_move(play, wild) for play in higher))


def _beating(plays: list[Play], last: Play | None) -> list[Play]:
    return [play for play in plays if last is None or play.beats(last)]


def _fits(play: Play, named: Ranks, wild: int | None) -> bool:
    """Whether `named` is its body, alone or with as many kickers as it has."""
    rest = Counter(named) - Counter(play.body)
    has_body = rest.total() == len(named) - len(play.body)
    has_kickers = len(named) == len(play) and set(play.kickers) - {wild} <= set(rest)
    return has_body and not set(rest) & set(play.body) and (not rest or has_kickers)


def _made_with_wilds(ranks: Ranks, missing: Counter[int], view: SeatView) -> list[Play]:
    """Someone may type the play that they mean. No wild is spent until they have said so."""
    wild, last = view.public.wild, view.public.play_to_beat
    if wild is None:
        return []
    held = Counter(ranks) - missing + Counter({wild: missing.total()})
    found = readings(held.elements(), wild) if held <= Counter(view.ranks) else []
    return [play for play in _beating(found, last) if _fits(play, ranks, wild)]


def _why_not_higher(plays: list[Play], last: Play) -> Reason | Mistake:
    if last.kind is Kind.ROCKET:
        return Reason.ROCKET_IS_TOP
    if any(play.kind is last.kind and len(play) == len(last) for play in plays):
        return Mistake.TOO_LOW
    return Mistake.NEEDS_HIGHER_BOMB if last.is_bomb else Mistake.WRONG_KIND
