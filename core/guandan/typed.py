"""What a Guandan player types, as a move."""

import re

from core.climbing.grammar import Fault, is_too_long
from core.climbing.mistakes import Mistake
from core.climbing.words import PARTICLES, is_applause, is_pass
from core.game import Move, Refusal
from core.guandan.moves import PASS, gift_of, give_move, play_move, play_of
from core.guandan.plays import face_of
from core.guandan.views import SeatView
from core.spelling import respell

_GIVING = re.compile(
    "^[💡 ]*我?(?:[进上还回]?贡|[还退]牌?|给|give(?: back)?|pay|return)(?:给?[你他她])?"
    f"|(?:[进上还回]贡|[还给]你)[{PARTICLES}]*$"
)


def read(move: Move, view: SeatView) -> Move | Refusal:
    """While tribute is due, any card that a giver names is their gift."""
    if is_too_long(move.arg):
        return Refusal(Fault.TOO_LONG)
    if move.verb == "pass" or is_pass(move.arg):
        return PASS
    card_named, says_giving = _GIVING.subn("", respell(move.arg).text)
    if move.verb == "give" or view.givable or says_giving:
        gift = Move(
            "give", card_named.strip(PARTICLES + " ") if says_giving else move.arg, move.cards
        )
        if not (gift.arg or gift.cards) and len({card.rank for card in view.givable}) == 1:
            gift = gift._replace(arg=face_of(view.givable[0], view.public.level))
        card = gift_of(gift, view)
        return card if isinstance(card, Refusal) else give_move(card)
    play = play_of(move, view)
    if isinstance(play, Refusal):
        # Whatever else is wrong with it, `apply` says so, and after whose turn it is.
        is_unread = play.reason in (*Fault, Mistake.UNREADABLE_WITH_WILDS)
        return play if is_unread else move
    return play_move(play)


def read_bare(text: str, view: SeatView, in_group: bool) -> Move | Refusal:
    if in_group and not is_too_long(text) and is_applause(text):
        return Refusal(Mistake.SIXES_NEED_PLAY)
    return read(Move("play", text), view)
