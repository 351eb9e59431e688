"""What a Guandan player types, as a move."""

import re

from core.climbing.grammar import Fault
from core.climbing.mistakes import Mistake
from core.climbing.words import is_applause, is_pass, looks_like_cards
from core.game import Move, Refusal
from core.guandan.moves import PASS, gift_of, give_move, play_move, play_of
from core.guandan.plays import face_of
from core.guandan.seen import SeatView
from core.spelling import respell

_GIVING = re.compile(
    r"^[💡 ]*我?(?:[进進上还還回][贡貢]|[还還]牌?|give(?: back)?|pay|return)\s*", re.IGNORECASE
)
_GAME_WORDS = re.compile("配|同花|[钢鋼木]板|[进進还還][贡貢]")


def read(move: Move, view: SeatView) -> Move | Refusal:
    """While tribute is due, any card that a giver names is their gift."""
    if move.verb == "pass" or is_pass(move.arg):
        return PASS
    if move.verb == "give" or view.givable or _GIVING.match(move.arg):
        gift = Move("give", _GIVING.sub("", move.arg), move.cards)
        if not (gift.arg or gift.cards) and len({card.rank for card in view.givable}) == 1:
            gift = gift._replace(arg=face_of(view.givable[0], view.public.level))
        card = gift_of(gift, view)
        return card if isinstance(card, Refusal) else give_move(card)
    play = play_of(move, view)
    if isinstance(play, Refusal):
        # Whatever else is wrong with it, `apply` says so, and after whose turn it is.
        return play if isinstance(play.reason, Fault) else move
    return play_move(play)


def read_bare(text: str, view: SeatView, in_group: bool) -> Move | Refusal | None:
    """In a group, whatever is nothing like a move is chatter; in private it is a typo."""
    if in_group and is_applause(text):
        return Refusal(Mistake.SIXES_NEED_PLAY)
    move = read(Move("play", text), view)
    if in_group and isinstance(move, Refusal):
        return move if looks_like_cards(respell(_GAME_WORDS.sub("✨", text))) else None
    return move
