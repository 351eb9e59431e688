"""What a Dou Dizhu player types, as a move."""

import re

from core.climbing.grammar import RanksError
from core.climbing.words import looks_like_cards
from core.doudizhu.game import PASS, Reason, SeatView, ranks_of
from core.doudizhu.ranks import format_ranks, is_pass, parse_ranks
from core.game import Move, Refusal
from core.spelling import respell, squeezed

_NO_BID = re.compile(r"0|我?不[叫抢](?:地主)?了?")
_CLAIM = re.compile(r"(?:我?[叫抢](?:地主)?|grab|call(?:landlord)?)(?:×2)?")
_NUMBERED_BID = re.compile(r"(?:我?叫|bid)?(\d{1,3})分?")
_ABOUT_BIDDING = re.compile(r"[叫抢分]|bid|grab")
_NUMERALS = str.maketrans("一二两三", "1223")
_MARKS = "💡★ "  # on buttons, whose words can be typed back
_SLANG = re.compile(r"6{3,}")  # "nice!"


def read(move: Move, view: SeatView) -> Move | Refusal:
    if move.verb == "bid" and view.public.landlord is not None:
        return Refusal(Reason.BIDDING_OVER)
    if move.verb == "pass" or is_pass(move.arg):
        return PASS
    if move.verb == "bid":
        bare = not move.arg and view.public.rules.grab
        return _read_bid("抢" if bare else move.arg, view) or move
    if move.cards and not move.arg:
        return move._replace(arg=format_ranks(ranks_of(move.cards)))
    try:
        return move._replace(arg=format_ranks(parse_ranks(move.arg.strip(_MARKS), view.ranks)))
    except RanksError as error:
        return Refusal(error.fault, error.text)


def read_bare(text: str, view: SeatView, in_group: bool) -> Move | Refusal | None:
    """In a group, whatever is nothing like a move is chatter; in private it is a typo."""
    bidding, plain = view.public.landlord is None, squeezed(text)
    if in_group and _SLANG.fullmatch(plain):
        return Refusal(Reason.SIXES_NEED_PLAY)
    if bidding and (bid := _read_bid(text, view)):
        return bid
    move = read(Move("play", text), view)
    if isinstance(move, Move):
        return move
    if not bidding and _read_bid(text, view):
        return Refusal(Reason.BIDDING_OVER)
    about_a_bid = bidding and _ABOUT_BIDDING.search(plain)
    if in_group and not (about_a_bid or looks_like_cards(respell(text))):
        return None
    return Refusal(Reason.UNREADABLE_BID, text) if bidding else move


def _read_bid(text: str, view: SeatView) -> Move | None:
    text = squeezed(text).translate(_NUMERALS)
    if _NO_BID.fullmatch(text):
        return PASS
    if _CLAIM.fullmatch(text):
        return next(iter(view.public.open_bids), Move("bid"))
    number = _NUMBERED_BID.fullmatch(text)
    return Move("bid", number[1]) if number else None
