"""What a Dou Dizhu player types, as a move."""

import re
import unicodedata

from core.doudizhu.game import GRAB, PASS, Reason, SeatView
from core.doudizhu.ranks import RanksError, format_ranks, is_pass, parse_ranks
from core.game import Move, Refusal

_NO_BID = ("0", "不叫", "不抢", "不搶")
_CLAIM = ("", "叫", "叫地主", "抢", "搶", "抢地主", "搶地主", "grab", "call")
_NUMBERED_BID = re.compile(r"(?:叫|bid)?(\d{1,3})分?")
_NUMERALS = str.maketrans("一二两兩三", "12223")
_AS_SHOWN = str.maketrans("·🃏", "  ")  # so that what the bot shows can be typed back
_SLANG = re.compile(r"6{3,}")  # "nice!"


def _squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def read(move: Move, view: SeatView) -> Move | Refusal:
    if move.verb == "bid" and view.public.landlord is not None:
        return Refusal(Reason.BIDDING_OVER)
    if move.verb == "pass" or is_pass(move.arg):
        return PASS
    if move.verb == "bid":
        return _read_bid(move.arg, view) or move
    try:
        return Move("play", format_ranks(parse_ranks(move.arg.translate(_AS_SHOWN), view.ranks)))
    except RanksError as error:
        return Refusal(error.fault, error.text)


def read_bare(text: str, view: SeatView, in_group: bool) -> Move | Refusal | None:
    """In a group, whatever doesn't read as a move is chatter; in private it is a typo."""
    if in_group and _SLANG.fullmatch(_squeezed(text)):
        return Refusal(Reason.SIXES_NEED_PLAY)
    if view.public.landlord is None and (bid := _read_bid(text, view)):
        return bid
    move = read(Move("play", text), view)
    return None if in_group and isinstance(move, Refusal) else move


def _read_bid(text: str, view: SeatView) -> Move | None:
    text = _squeezed(text).translate(_NUMERALS)
    if text in _NO_BID:
        return PASS
    if view.public.rules.grab and text in _CLAIM:
        return GRAB
    number = _NUMBERED_BID.fullmatch(text)
    return Move("bid", number[1]) if number else None
