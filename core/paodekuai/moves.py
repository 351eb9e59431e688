"""跑得快's moves: reading one against a hand, and offering them in the picker."""

from collections import Counter
from enum import StrEnum

from core.climbing.game import read_turn, why_no_move
from core.climbing.grammar import Fault, RanksError, Said
from core.climbing.mistakes import Mistake, beating, why_not_higher
from core.climbing.picker import Menu, menu_at
from core.climbing.ranks import cards_of, picked_cards, ranks_of, read_ranks, spell_ranks
from core.climbing.tricks import PASS, Turn
from core.climbing.words import Shape
from core.game import Move, Refusal
from core.paodekuai.computer.by_rule import tidiest_first
from core.paodekuai.plays import Kind, Play, readings
from core.paodekuai.views import SeatView


class Reason(StrEnum):
    MUST_BEAT = "must-beat"
    PLAY_HIGHEST = "play-highest"
    NEEDS_KICKERS = "needs-kickers"
    # The usual words for these tell of jokers and of passing.
    NO_CARDS = "no-cards"
    UNREADABLE_RANKS = "unreadable-ranks"


# What each name is here: a kind, and its kickers where the name counts them.
_NAMED: dict[Shape, tuple[Kind, int | None]] = {
    Shape.SINGLE: (Kind.SINGLE, None),
    Shape.TRIO: (Kind.TRIO_TWO, 0),
    Shape.TRIO_SINGLE: (Kind.TRIO_TWO, 1),
    Shape.TRIO_PAIR: (Kind.TRIO_TWO, 2),
    Shape.STRAIGHT: (Kind.STRAIGHT, None),
    Shape.PAIR_RUN: (Kind.PAIR_RUN, None),
    Shape.AIRPLANE: (Kind.AIRPLANE, None),
    Shape.AIRPLANE_SINGLES: (Kind.AIRPLANE, None),
    Shape.AIRPLANE_PAIRS: (Kind.AIRPLANE, None),
    Shape.BOMB: (Kind.BOMB, None),
}
_UNREAD = (Fault.UNREADABLE, Fault.AMBIGUOUS, Fault.DOUBTFUL, Fault.WHICH_JOKER)


def play_move(play: Play | None) -> Move:
    return Move("play", str(play)) if play else PASS


def turn_of(move: Move, view: SeatView) -> Turn[Play] | Refusal:
    """The play that the move means, if the seat holds it and may make it."""
    table, hand, last = view.public, view.ranks, view.public.play_to_beat
    try:
        is_picked = move.cards and not move.arg
        ranks, said = (ranks_of(move.cards), Said("")) if is_picked else read_ranks(move.arg, hand)
    except RanksError as error:
        return Refusal(error.fault, error.text)
    if isinstance(picked := picked_cards(move, ranks, said, view.cards), Refusal):
        return picked
    if missing := Counter(ranks) - Counter(hand):
        return Refusal(Mistake.NOT_HELD, spell_ranks(missing.elements()))
    if not (found := readings(ranks, ranks == hand, table.rules.aces_bomb)):
        is_short = readings(ranks, is_last=True)
        return Refusal(Reason.NEEDS_KICKERS if is_short else Mistake.NOT_A_PLAY, spell_ranks(ranks))
    if not (found := [play for play in found if all(_is(play, name) for name in said.shapes)]):
        return Refusal(Fault.DOUBTFUL, move.arg.strip())
    higher = beating(found, last)
    if last and not higher:
        return why_not_higher(found, last, spell_ranks(last.body + last.kickers), table.may_pass)
    if len(play := higher[0]) == 1 and view.faces_last_card and ranks != hand[-1:]:
        return Refusal(Reason.PLAY_HIGHEST, spell_ranks(hand[-1:]))
    return Turn(view.seat, play, cards_of(play.body + play.kickers, picked or view.cards))


def read(move: Move, view: SeatView) -> Move | Refusal:
    found = read_turn(move, lambda typed: _standard(typed, view))
    if isinstance(found, Refusal) and found.reason in (Fault.EMPTY, *_UNREAD):
        return Refusal(Reason.UNREADABLE_RANKS if found.detail else Reason.NO_CARDS, found.detail)
    return found


def read_bare(text: str, view: SeatView, in_group: bool) -> Move | Refusal:
    return why_no_move(text, in_group) or read(Move("play", text), view)


def menu(view: SeatView, path: str = "") -> Menu[Play]:
    return menu_at(tidiest_first(view), Kind, path, is_lead=view.public.to_beat is None)


def _standard(move: Move, view: SeatView) -> Move | Refusal:
    """With its very cards only where they are not those that its ranks alone would take."""
    if isinstance(turn := turn_of(move, view), Refusal):
        return turn
    is_usual = {*turn.cards} == {*cards_of(ranks_of(turn.cards), view.cards)}
    return play_move(turn.play)._replace(cards=() if is_usual else turn.cards)


def _is(play: Play, name: Shape) -> bool:
    return _NAMED.get(name) in ((play.kind, None), (play.kind, len(play.kickers)))
