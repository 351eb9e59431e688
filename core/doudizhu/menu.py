"""Dou Dizhu's picker, which puts the plays that someone is likeliest to want first.

This is no advice, and is shown with hints off: it looks only at the shape of the hand.
"""

from collections.abc import Iterable

from core.climbing.packed import size
from core.climbing.picker import Menu, menu_at
from core.climbing.ranks import THREE, Ranks
from core.climbing.splits import Split, groups_in, pack, plays_needed, splits_of
from core.doudizhu.plays import Kind, Play
from core.doudizhu.wilds import legal_plays

# Costs that match the network's choices in self-play, where a card one rank higher costs 1.
_PLAY_STILL_NEEDED = 14
_BOMB_KEPT = -28
_WILD_SPENT = 22  # not fitted: more than a play still needed, and less than a bomb
_UNLIKELY = 1000


def likeliest_first(
    hand: Iterable[int], last: Iterable[int] | None = None, wild: int | None = None
) -> list[Play]:
    """All of `legal_plays`, with low plays that leave a tidy hand first."""
    ranks = tuple(hand)
    plays = legal_plays(ranks, last, wild)
    if len(plays) < 2:
        return plays
    cards = pack(rank for rank in ranks if rank != wild)
    splits = splits_of(cards, 0, 0)

    def cost(play: Play) -> float:
        if len(play) == len(ranks):
            return float("-inf")
        if len(play.stand_ins) > 1 and last is None:  # thousands, and seldom wanted
            return _UNLIKELY + len(play.stand_ins)
        natural = [rank for rank in play.ranks if rank != wild]
        return _cost(play, cards - pack(natural), splits) + _WILD_SPENT * (len(play) - len(natural))

    return sorted(plays, key=cost)


def _cost(play: Play, left: int, splits: list[Split]) -> float:
    *_, bombs = groups_in(left)
    spent = play.body[0] + max(play.kickers, default=THREE)
    return spent + _PLAY_STILL_NEEDED * plays_needed(left, splits) + _BOMB_KEPT * size(bombs)


def menu(hand: Ranks, last: Play | None, path: str = "", wild: int | None = None) -> Menu[Play]:
    return menu_at(likeliest_first(hand, last, wild), Kind, path, is_lead=last is None)
