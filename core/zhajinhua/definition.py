"""Zha Jin Hua as the table knows it, with its typed commands."""

import re

from core.deck import DECK_52
from core.game import GameDefinition, Move, Refusal, SeatNames
from core.house import THREE_CARD_RULES
from core.spelling import respell
from core.zhajinhua.computer import choose
from core.zhajinhua.game import (
    ANTE,
    CALL,
    FOLD,
    RAISES,
    Reason,
    SeatView,
    ZhaJinHua,
    compare_with,
    raise_to,
)
from core.zhajinhua.hands import name_hand

BLUFF_SECONDS = 3600
_SPOKEN = {
    "look": r"look|看牌?",
    "call": r"call|闷?跟注?",
    "raise": r"raise(?: to)?|闷?加注?到?",
    "compare": r"compare(?: with)?|比牌?|⚔",
    "fold": r"fold|弃牌?|不跟",
}
_NUMERALS = {name: str(n) for n, name in enumerate("一二三四五六七八九十", 1)} | {"两": "2"}
_PRICE_ON_A_BUTTON = re.compile(
    r"(?:pay|付) ?\d+ ?·|· ?(?:pay|付) ?\d+|\([−-]\d+\)|💡|^⚔ (?=pay|付)"
)


def _plain(text: str) -> str:
    return respell(text).text.strip().removeprefix("@")


def _number(text: str) -> str:
    text = text.removesuffix("分").strip()
    return _NUMERALS.get(text, text)


def _read(move: Move, view: SeatView, names: SeatNames) -> Move | Refusal:
    table, arg = view.public, _plain(move.arg)
    if move.verb == "raise":
        step = next((stake for stake in RAISES if stake > table.stake), table.stake)
        move = Move("raise", _number(arg)) if arg else raise_to(step)
    elif move.verb == "compare":
        move = _read_compare(arg, view, names)
    else:
        move = Move(move.verb)
    if refusal := table.why_not(view.seat, move):
        return refusal
    price = str(table.price(view.seat, move)) if move == CALL else ""
    if price and _number(arg) != price and re.search(r"\d", _number(arg)):
        return Refusal(Reason.OTHER_PRICE, price)
    return move


def _read_bare(text: str, view: SeatView, in_group: bool) -> Move | Refusal:
    """A rival's name is left for `_read`. A move's word with other words is never a move."""
    plain = _PRICE_ON_A_BUTTON.sub("", _plain(text)).strip().removeprefix("我")
    if rival := re.fullmatch(r"[跟和与找] ?(.+?) ?比牌?", plain):
        return Move("compare", rival[1])
    for verb, words in _SPOKEN.items():
        named = r"| .+|(?<=牌).+" if verb == "compare" else ""
        if said := re.fullmatch(
            rf"(?:{words})( ?[\d一二两三四五六七八九十]* ?分?{named})了?", plain
        ):
            return Move(verb, _number(said[1].strip()))
    return Refusal(Reason.UNREADABLE_BET, text)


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
    name_hand=name_hand,
    read=_read,
    read_bare=_read_bare,
    sealed_for=lambda rules: BLUFF_SECONDS if rules.open_deal else None,
)
