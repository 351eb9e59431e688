"""Puts the plays that someone is likeliest to want on the first buttons.

This is no advice, and is shown with hints off: it looks only at the shape of the hand.
"""

from collections.abc import Iterable

from core.doudizhu.packed import pack, size
from core.doudizhu.plays import Play, legal_plays
from core.doudizhu.ranks import THREE
from core.doudizhu.shape import Split, groups_in, plays_needed, splits_of

# Costs that match the network's choices in self-play, where a card one rank higher costs 1.
_PLAY_STILL_NEEDED = 14
_BOMB_KEPT = -28


def likeliest_first(hand: Iterable[int], last: Iterable[int] | None = None) -> list[Play]:
    """All of `legal_plays`, with low plays that leave a tidy hand first."""
    ranks = tuple(hand)
    plays = legal_plays(ranks, last)
    if len(plays) < 2:
        return plays
    cards = pack(ranks)
    splits = splits_of(cards, 0, 0)
    return sorted(plays, key=lambda play: _cost(play, cards - pack(play), splits))


def _cost(play: Play, left: int, splits: list[Split]) -> float:
    if not left:
        return float("-inf")
    *_, bombs = groups_in(left)
    spent = play.body[0] + max(play.kickers, default=THREE)
    return spent + _PLAY_STILL_NEEDED * plays_needed(left, splits) + _BOMB_KEPT * size(bombs)
