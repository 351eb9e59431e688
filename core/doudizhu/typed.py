"""What a Dou Dizhu player types, as a move."""

import re

from core.climbing.grammar import RanksError
from core.climbing.mistakes import Mistake
from core.climbing.words import BUTTON_MARKS, is_applause, looks_like_cards
from core.doudizhu.moves import DOUBLES, PASS, REVEAL, Reason, play_move, play_of, plays_named
from core.doudizhu.plays import Play
from core.doudizhu.ranks import format_ranks, is_pass
from core.doudizhu.seen import SeatView
from core.game import Move, Refusal
from core.spelling import respell, squeezed

_NO_BID = re.compile(r"0|nobid|我?不[叫抢](?:地主)?了?")
_CLAIM = re.compile(r"(?:我?[叫抢](?:地主)?|grab|call(?:landlord)?)(?:×2)?")
_NUMBERED_BID = re.compile(r"(?:我?叫|bid)?(\d{1,3})分?")
_ABOUT_BIDDING = re.compile(r"[叫抢分]|bid|grab")
_ABOUT_DOUBLING = re.compile(r"[加倍×]|doubl")
_NUMERALS = str.maketrans("一二两三", "1223")
_DOUBLES = {
    1: re.compile(r"我?不(?:加倍?|翻倍?)?了?|no(?:double)?|don['’]?tdouble|[x×]?1[x×倍]?"),
    2: re.compile(r"(?:我?[加翻双]倍?|double(?:it)?|yes)(?:[x×]?2倍?)?|[x×]?2[x×倍]?"),
    4: re.compile(
        r"(?:我?超级?(?:加倍?)?|super(?:double)?)(?:[x×]?4)?|(?:加倍?|double)?[x×]?[4四][x×倍]?"
    ),
}
_REVEAL = re.compile(r"(?:我?明牌|reveal|openhand)(?:[x×]2)?")


def read(move: Move, view: SeatView) -> Move | Refusal:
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
    move, wild = move._replace(arg=move.arg.strip(BUTTON_MARKS)), view.public.wild
    try:
        ranks, _ = plays_named(move, wild, view.ranks)
    except RanksError as error:
        return Refusal(error.fault, error.text)
    if wild is None:
        return move._replace(arg=format_ranks(ranks))
    # Whatever is wrong with it, `apply` says so, and after whose turn it is.
    play = play_of(move, view)
    return play_move(play, wild)._replace(cards=move.cards) if isinstance(play, Play) else move


def read_bare(text: str, view: SeatView, in_group: bool) -> Move | Refusal | None:
    """In a group, whatever is nothing like a move is chatter; in private it is a typo."""
    bidding, plain = view.public.landlord is None, squeezed(text)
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
        return (
            None if in_group and not _ABOUT_DOUBLING.search(plain) else Refusal(Reason.BAD_DOUBLE)
        )
    if not bidding and _read_bid(text, view):
        return Refusal(Reason.BIDDING_OVER)
    about_a_bid = bidding and _ABOUT_BIDDING.search(plain)
    if in_group and not (about_a_bid or looks_like_cards(respell(text))):
        return None
    return Refusal(Reason.UNREADABLE_BID, text) if bidding else move


def _read_double(text: str) -> Move | None:
    text = squeezed(text).translate(_NUMERALS)
    return next(
        (DOUBLES[times] for times, words in _DOUBLES.items() if words.fullmatch(text)), None
    )


def _read_bid(text: str, view: SeatView) -> Move | None:
    text = squeezed(text).translate(_NUMERALS)
    if _NO_BID.fullmatch(text):
        return PASS
    if _CLAIM.fullmatch(text):
        return next(iter(view.public.open_bids), Move("bid"))
    number = _NUMBERED_BID.fullmatch(text)
    return Move("bid", number[1]) if number else None
