"""What a Guandan player types, as a move."""

import re

from core.climbing.game import read_turn, why_no_move
from core.climbing.grammar import is_too_long
from core.climbing.tricks import PASS
from core.climbing.words import PARTICLES, is_pass
from core.game import Move, Refusal
from core.guandan.moves import gift_of, give_move, play_move, play_of
from core.guandan.plays import face_of
from core.guandan.views import SeatView
from core.spelling import respell

_GIVING = re.compile(
    "^[💡 ]*我?(?:[进上还回]?贡|[还退]牌?|给|give(?: back)?|pay|return)(?:给?[你他她])?"
    f"|(?:[进上还回]贡|[还给]你)[{PARTICLES}]*$"
)


def read(move: Move, view: SeatView) -> Move | Refusal:
    """While tribute is due, any card that a giver names is their gift."""
    if not (is_too_long(move.arg) or move.verb == PASS.verb or is_pass(move.arg)):
        card_named, says_giving = _GIVING.subn("", respell(move.arg).text)
        if move.verb == "give" or view.givable or says_giving:
            named = card_named.strip(PARTICLES + " ") if says_giving else move.arg
            if not (named or move.cards) and len({card.rank for card in view.givable}) == 1:
                named = face_of(view.givable[0], view.public.level)
            card = gift_of(Move("give", named, move.cards), view)
            return card if isinstance(card, Refusal) else give_move(card)
    return read_turn(move, lambda typed: _standard(typed, view))


def read_bare(text: str, view: SeatView, in_group: bool) -> Move | Refusal:
    return why_no_move(text, in_group) or read(Move("play", text), view)


def _standard(move: Move, view: SeatView) -> Move | Refusal:
    play = play_of(move, view)
    return play if isinstance(play, Refusal) else play_move(play)
