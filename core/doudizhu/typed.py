"""What a Dou Dizhu player types, as a move."""

import re

from core.climbing.grammar import Fault, RanksError, is_too_long
from core.climbing.mistakes import Mistake, refusal_of
from core.climbing.words import gist, is_applause
from core.doudizhu.moves import DOUBLES, PASS, REVEAL, Reason, picked_cards, play_move, play_of
from core.doudizhu.plays import Play
from core.doudizhu.ranks import format_ranks, is_pass, parse_ranks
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
    if move.verb == "pass" or is_pass(move.arg):
        return DOUBLES[1] if view.public.undecided else PASS
    if move.verb == "bid":
        bare = not move.arg and view.public.rules.grab
        return _read_bid("抢" if bare else move.arg, view) or move
    try:
        cards = picked_cards(move, view)
    except RanksError as error:
        return refusal_of(error, view.public.wild is not None)
    play = play_of(move, view)
    if isinstance(play, Play) and not isinstance(cards, Refusal):
        return play_move(play, view.public.wild)._replace(cards=cards)
    # Whatever is wrong with it, `apply` says so, and after whose turn it is.
    if cards or view.public.wild:
        return move
    return Move("play", format_ranks(parse_ranks(move.arg, view.ranks)))


def read_bare(text: str, view: SeatView, in_group: bool) -> Move | Refusal:
    if is_too_long(text):
        return Refusal(Fault.TOO_LONG)
    bidding, plain = view.public.landlord is None, gist(text)
    if in_group and is_applause(text):
        return Refusal(Mistake.SIXES_NEED_PLAY)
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
