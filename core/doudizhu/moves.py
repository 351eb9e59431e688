"""Dou Dizhu's moves in their standard spelling, and reading a play against a hand."""

from collections import Counter
from enum import StrEnum

from core.cards import Card, format_cards
from core.climbing.grammar import RanksError, Said
from core.climbing.mistakes import Mistake, ToBeat, refusal_of
from core.climbing.words import EITHER_JOKER, WILD, WILD_MARK, Shape
from core.deck import Cards
from core.doudizhu.plays import Kind, Play, Tier
from core.doudizhu.ranks import TWO, Ranks, format_ranks, ranks_named, read_ranks, spell_ranks
from core.doudizhu.views import SeatView, rank_of, ranks_of
from core.doudizhu.wilds import readings, spell_reading
from core.game import Move, Refusal

PASS = Move("pass")
REVEAL = Move("reveal")
DOUBLES = {times: Move("double", str(times)) for times in (1, 2, 4)}

_KINDS = {
    Shape.SINGLE: {Kind.SINGLE},
    Shape.TRIO: {Kind.TRIO},
    Shape.TRIO_SINGLE: {Kind.TRIO_SINGLE},
    Shape.TRIO_PAIR: {Kind.TRIO_PAIR},
    Shape.STRAIGHT: {Kind.STRAIGHT},
    Shape.PAIR_RUN: {Kind.PAIR_RUN},
    Shape.AIRPLANE: {Kind.AIRPLANE, Kind.AIRPLANE_SINGLES, Kind.AIRPLANE_PAIRS},
    Shape.AIRPLANE_SINGLES: {Kind.AIRPLANE_SINGLES},
    Shape.AIRPLANE_PAIRS: {Kind.AIRPLANE_PAIRS},
    Shape.FOUR_TWO: {Kind.FOUR_SINGLES, Kind.FOUR_PAIRS},
    Shape.FOUR_PAIRS: {Kind.FOUR_PAIRS},
    Shape.BOMB: {Kind.BOMB},
}
_TIERS = {Shape.SOFT_BOMB: Tier.SOFT, Shape.HARD_BOMB: Tier.HARD}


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
    ranks, said = _read(move, wild, hand)
    return ranks, _allowed(readings(ranks, wild), said, wild)


def picked_cards(move: Move, view: SeatView) -> Cards | Refusal:
    """The very cards, where any was picked or given its suit. Raises `RanksError`.

    Suits are no part of a play here, so one that is named and not held gives way to another.
    """
    ranks, said = _read(move, view.public.wild, view.ranks)
    suited = {
        Card(2 if rank == TWO else rank, suit): None
        for face, suit in zip(said.faces, said.suits, strict=False)
        if suit is not None and face not in ("B", "R", EITHER_JOKER)
        for rank in ranks_named(face)
    }
    if strangers := tuple(card for card in move.cards if card not in view.cards):
        return Refusal(Mistake.NOT_HELD, format_cards(strangers))
    if move.cards:
        is_as_said = ranks == ranks_of(tuple(set(move.cards))) and suited.keys() <= {*move.cards}
        return move.cards if is_as_said else Refusal(Mistake.OTHER_CARDS, spell_ranks(ranks))
    wanted, cards = Counter(ranks), []
    for card in sorted(view.cards if suited else (), key=lambda c: (c not in suited, c.suit or 0)):
        if wanted[rank_of(card)]:
            wanted[rank_of(card)] -= 1
            cards.append(card)
    return () if wanted.total() else tuple(cards)


def _read(move: Move, wild: int | None, hand: Ranks) -> tuple[Ranks, Said]:
    if move.cards and not move.arg:
        return ranks_of(move.cards), Said("")
    return read_ranks(move.arg, hand, wild)


def _allowed(plays: list[Play], said: Said, wild: int | None) -> list[Play]:
    """Those that are of the kind that was named, and read as was said."""
    for shape in said.shapes:
        kinds, tier = _KINDS.get(shape, ()), _TIERS.get(shape)
        plays = [play for play in plays if play.kind in kinds or play.tier is tier]
    if not said.reading:
        return plays
    if EITHER_JOKER in said.reading:
        return []
    meant = ranks_named(said.reading.replace(WILD, format_ranks([wild] if wild else [])))
    return (
        [play for play in plays if play.body == meant]
        or [play for play in plays if _fits(play, meant, wild)]
        or [play for play in plays if {*(play.stand_ins or [wild])} == {*meant}]
    )


def play_of(move: Move, view: SeatView) -> Play | Refusal:
    """The one play that the move means, if the seat holds it and it beats the last."""
    wild, last = view.public.wild, view.public.play_to_beat
    try:
        picked = picked_cards(move, view)
        ranks, said = _read(move, wild, view.ranks)
    except RanksError as error:
        return refusal_of(error, wild is not None)
    if isinstance(picked, Refusal):
        return picked
    if missing := Counter(ranks) - Counter(view.ranks):
        offers = tuple(play_move(play, wild) for play in _made_with_wilds(ranks, missing, view))
        return Refusal(Mistake.NOT_HELD, spell_ranks(missing.elements()), offers)
    others = readings(ranks, wild)
    if not (found := _allowed(others, said, wild)):
        offers = tuple(play_move(play, wild) for play in _beating(others, last))
        why = Mistake.NO_SUCH_READING if others else Mistake.NOT_A_PLAY
        return Refusal(why, spell_ranks(ranks), offers)
    higher = _beating(found, last)
    if last and not higher:
        return _why_not_higher(found, last, wild)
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


def _why_not_higher(plays: list[Play], last: Play, wild: int | None) -> Refusal:
    held = (*last.held_body, *last.kickers)
    cards = " ".join(WILD_MARK * (rank == wild) + spell_ranks([rank]) for rank in held)
    if last.stand_ins:
        cards += f" = {spell_reading(last, spell_ranks)}"
    if last.kind is Kind.ROCKET:
        return Refusal(Reason.ROCKET_IS_TOP, cards)
    if last.is_bomb:
        return Refusal(Mistake.NEEDS_HIGHER_BOMB, cards)
    is_alike = any(play.kind is last.kind and len(play) == len(last) for play in plays)
    why = Mistake.TOO_LOW if is_alike else Mistake.WRONG_KIND
    return Refusal(why, str(ToBeat(cards, last.kind, str(len(last)))))
