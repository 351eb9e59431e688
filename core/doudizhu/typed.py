"""What a Dou Dizhu player types, as a move."""

import re

from core.climbing.game import read_turn, why_no_move
from core.climbing.grammar import Fault, is_too_long
from core.climbing.tricks import PASS
from core.climbing.words import gist, is_pass
from core.doudizhu.moves import DOUBLES, REVEAL, Reason, standard
from core.doudizhu.views import SeatView
from core.game import Move, Refusal

_NO_BID = re.compile(r"0|nobid|我?不(?:[叫抢](?:地主)?|[要当做]地主)")
_CLAIM = re.compile(
    r"(?:我?[要来]?(?:[叫抢](?:地主)?|[要来当做]个?地主)|grab|call(?:landlord)?)(?:×2)?"
)
_NUMBERED_BID = re.compile(r"(?:我?叫|bid)?(\d{1,3})分?")
_NUMERALS = str.maketrans("一二两三", "1223")
_DOUBLES = {
    1: re.compile(r"我?不(?:加倍?|翻倍?)?|no(?:double)?|don['’]?tdouble|[x×]?1[x×倍]?"),
    2: re.compile(r"(?:我?[加翻双]倍?|double(?:it)?|yes)(?:[x×]?2倍?)?|[x×]?2[x×倍]?"),
    4: re.compile(
        r"(?:我?超级?(?:加倍?)?|super(?:double)?)(?:[x×]?4)?|(?:加倍?|double)?[x×]?[4四][x×倍]?"
    ),
}
_REVEAL = re.compile(r"(?:我?明牌|reveal|openhand)(?:[x×]2)?")


def read(move: Move, view: SeatView) -> Move | Refusal:
    if is_too_long(move.arg):
        return Refusal(Fault.TOO_LONG)
    if move.verb == "bid" and view.public.landlord is not None:
        return Refusal(Reason.BIDDING_OVER)
    if move.verb == "reveal":
        return REVEAL
    if move.verb == "double":
        return _read_double(move.arg or "2") or Refusal(Reason.BAD_DOUBLE)
    if move.verb == "bid" and not is_pass(move.arg):
        bare = not move.arg and view.public.rules.grab
        return _read_bid("抢" if bare else move.arg, view) or move
    found = read_turn(move, lambda play: standard(play, view))
    return DOUBLES[1] if found == PASS and view.public.undecided else found


def read_bare(text: str, view: SeatView, in_group: bool) -> Move | Refusal:
    if refusal := why_no_move(text, in_group):
        return refusal
    bidding, plain = view.public.landlord is None, gist(text)
    if _REVEAL.fullmatch(plain):
        return REVEAL
    # A bare 2 or 4 is always a card, or one that came a moment late would lead it.
    may_double = "加倍" in plain or (view.public.undecided and not plain.isdecimal())
    if may_double and (double := _read_double(text)):
        return double
    if bidding and (bid := _read_bid(text, view)):
        return bid
    move = read(Move("play", text), view)
    if isinstance(move, Move):
        return move
    if view.public.undecided:
        return Refusal(Reason.BAD_DOUBLE)
    if not bidding and _read_bid(text, view):
        return Refusal(Reason.BIDDING_OVER)
    return Refusal(Reason.UNREADABLE_BID, text) if bidding else move


def _read_double(text: str) -> Move | None:
    text = gist(text).translate(_NUMERALS)
    return next(
        (DOUBLES[times] for times, words in _DOUBLES.items() if words.fullmatch(text)), None
    )


def _read_bid(text: str, view: SeatView) -> Move | None:
    text = gist(text).translate(_NUMERALS)
    if _NO_BID.fullmatch(text):
        return PASS
    if _CLAIM.fullmatch(text):
        return next(iter(view.public.open_bids), Move("bid"))
    number = _NUMBERED_BID.fullmatch(text)
    return Move("bid", number[1]) if number else None
