"""Zha Jin Hua as the table knows it, with its typed commands."""

import re
import unicodedata

from core.deck import DECK_52
from core.game import GameDefinition, Move, Refusal, SeatNames
from core.house import THREE_CARD_RULES
from core.zhajinhua.computer import choose
from core.zhajinhua.game import ANTE, FOLD, RAISES, SeatView, ZhaJinHua, compare_with, raise_to

BLUFF_SECONDS = 3600
_SPOKEN = {
    "look": "look|看牌",
    "call": "call|跟注|跟",
    "raise": "raise(?: to)?|加注到?",
    "compare": "compare(?: with)?|比牌",
    "fold": "fold|弃牌|棄牌",
}


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().strip().removeprefix("@")


def _read(move: Move, view: SeatView, names: SeatNames) -> Move | Refusal:
    table, arg = view.public, _plain(move.arg)
    if move.verb == "raise":
        step = next((stake for stake in RAISES if stake > table.stake), table.stake)
        move = Move("raise", arg) if arg else raise_to(step)
    elif move.verb == "compare":
        move = _read_compare(arg, view, names)
    else:
        move = Move(move.verb)
    return table.why_not(view.seat, move) or move


def _read_bare(text: str, view: SeatView, in_group: bool) -> Move | Refusal | None:
    """In a group, "fold" may be advice or a taunt, so only in private is it a move."""
    for verb, words in _SPOKEN.items():
        if not in_group and (said := re.fullmatch(rf"(?:{words}) ?(\d*)", _plain(text))):
            return _read(Move(verb, said[1]), view, [()] * len(view.public.paid))
    return None


def _read_compare(arg: str, view: SeatView, names: SeatNames) -> Move:
    """A seat number always works; a name, or the start of one, when it fits one rival."""
    if (number := arg.partition("·")[0].strip("#.号號")).isdecimal() and int(number) <= len(names):
        return compare_with(int(number) - 1)
    rivals = {s: [_plain(n) for n in names[s]] for s in view.public.active if s != view.seat}
    exact = [seat for seat, known in rivals.items() if arg and arg in known]
    fits = exact or [
        seat for seat, known in rivals.items() if not arg or any(n.startswith(arg) for n in known)
    ]
    if len(fits) == 1:
        return compare_with(fits[0])
    return Move("compare", "" if fits else arg)


GAME = GameDefinition[SeatView](
    key="zjh",
    names=("zhajinhua", "炸金花", "扎金花", "诈金花", "詐金花", "金花", "赢三张", "贏三張"),
    seats=range(2, 11),
    solo_seats=4,
    deck=DECK_52,
    hand_size=3,
    verbs=("look", "call", "raise", "compare", "fold"),
    house_rules=(
        *THREE_CARD_RULES,
        *("blind_rounds", "double_compare", "round_cap", "bonus", "open_deal"),
    ),
    start=ZhaJinHua.start,
    choose=choose,
    on_timeout=lambda _: FOLD,
    on_leave=FOLD,
    ante=ANTE,
    read=_read,
    read_bare=_read_bare,
    sealed_for=lambda rules: BLUFF_SECONDS if rules.open_deal else None,
)
