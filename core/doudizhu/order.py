"""Puts the plays that someone is likeliest to want on the first buttons.

This is no advice, and is shown with hints off: it looks only at the shape of the hand.
"""

from collections.abc import Iterable

from core.doudizhu.packed import pack
from core.doudizhu.plays import Play, legal_plays
from core.doudizhu.shape import plays_needed, splits_of


def likeliest_first(hand: Iterable[int], last: Iterable[int] | None = None) -> list[Play]:
    """All of `legal_plays`, with low plays that leave a tidy hand first."""
    ranks = tuple(hand)
    plays = legal_plays(ranks, last)
    if len(plays) < 2:
        return plays
    cards = pack(ranks)
    splits = splits_of(cards, 0, 0)

    def cost(play: Play) -> float:
        left = cards - pack(play)
        if not left:
            return float("-inf")
        return (
            10 * plays_needed(left, splits)
            + play.body[0]
            + sum(play.kickers) / 4
            + 20 * play.is_bomb
        )

    return sorted(plays, key=cost)
