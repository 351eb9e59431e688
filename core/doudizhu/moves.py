"""Dou Dizhu's moves in their standard spelling, and reading a play against a hand."""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import StrEnum

from core.climbing.grammar import Fault, RanksError, Said
from core.climbing.mistakes import Mistake, beating, refusal_of, why_not_higher
from core.climbing.ranks import (
    Ranks,
    cards_of,
    format_ranks,
    picked_cards,
    ranks_named,
    ranks_of,
    read_ranks,
    spell_ranks,
)
from core.climbing.tricks import PASS
from core.climbing.words import EITHER_JOKER, WILD, WILD_MARK, Shape
from core.deck import Cards
from core.doudizhu.plays import Kind, Play, Tier
from core.doudizhu.views import SeatView
from core.doudizhu.wilds import readings, spell_reading
from core.game import Move, Refusal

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
    UNREADABLE_BID = "unreadable-bid"


def play_move(play: Play | None, wild: int | None = None) -> Move:
    """Where a wild is among other cards, the move says what they are read as."""
    if play is None:
        return PASS
    ranks = play.ranks
    is_mixed = wild in ranks and ranks[0] != ranks[-1]
    return Move("play", format_ranks(ranks) + (f"={spell_reading(play)}" if is_mixed else ""))


def cards_for(play: Play, hand: Cards) -> Cards:
    """The body first, then the kickers."""
    return cards_of((*play.held_body, *play.kickers), hand)


def plays_named(move: Move, wild: int | None, hand: Ranks = ()) -> tuple[Ranks, list[Play]]:
    """A play's cards, and those of their readings that it allows. Raises `RanksError`."""
    ranks, said = _read(move, wild, hand)
    return ranks, _allowed(readings(ranks, wild), said, wild)


def parse_ranks(text: str, hand: Iterable[int] = ()) -> Ranks:
    """Read a play or a whole hand, or raise `RanksError`. `hand` only tells which joker 王 is.

    >>> parse_ranks("三个4带 10")
    (4, 4, 4, 10)
    """
    return _read(Move("play", text), None, hand)[0]


def standard(move: Move, view: SeatView) -> Move | Refusal:
    """A typed play as it is stored: with its very cards only where any was picked."""
    if isinstance(play := play_of(move, view), Refusal):
        return play
    cards = picked_cards(move, *_read(move, view.public.wild, view.ranks), view.cards)
    assert not isinstance(cards, Refusal)
    return play_move(play, view.public.wild)._replace(cards=cards)


def _read(move: Move, wild: int | None, hand: Iterable[int]) -> tuple[Ranks, Said]:
    if move.cards and not move.arg:
        return ranks_of(move.cards), Said("")
    ranks, said = read_ranks(move.arg, hand, wild)
    sizes = sorted(Counter(ranks).values(), reverse=True)
    if wild not in ranks and not all(s in _FITS and _FITS[s](sizes) for s in said.shapes):
        raise RanksError(Fault.DOUBTFUL, move.arg.strip())
    return ranks, said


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
        ranks, said = _read(move, wild, view.ranks)
    except RanksError as error:
        return refusal_of(error, wild is not None)
    if isinstance(picked := picked_cards(move, ranks, said, view.cards), Refusal):
        return picked
    if missing := Counter(ranks) - Counter(view.ranks):
        offers = tuple(play_move(play, wild) for play in _made_with_wilds(ranks, missing, view))
        return Refusal(Mistake.NOT_HELD, spell_ranks(missing.elements()), offers)
    others = readings(ranks, wild)
    if not (found := _allowed(others, said, wild)):
        offers = tuple(play_move(play, wild) for play in beating(others, last))
        why = Mistake.NO_SUCH_READING if others else Mistake.NOT_A_PLAY
        return Refusal(why, spell_ranks(ranks), offers)
    higher = beating(found, last)
    if last and not higher:
        return why_not_higher(found, last, _printed(last, wild))
    if len(higher) == 1:
        return higher[0]
    return Refusal(Mistake.WHICH_READING, choices=tuple(play_move(play, wild) for play in higher))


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
    return [play for play in beating(found, last) if _fits(play, ranks, wild)]


def _printed(play: Play, wild: int | None) -> str:
    held = (*play.held_body, *play.kickers)
    cards = " ".join(WILD_MARK * (rank == wild) + spell_ranks([rank]) for rank in held)
    return f"{cards} = {spell_reading(play, spell_ranks)}" if play.stand_ins else cards
