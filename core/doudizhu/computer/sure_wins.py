"""Wins that nothing can stop: plays that no unseen cards beat, and then any last one."""

from functools import cache

from core.climbing.ranks import Ranks
from core.climbing.splits import pack, unpack
from core.doudizhu.plays import Play, legal_plays

_MOST_KICKERS = 2  # with more, listing the answers takes too long to be worth it


def sure_win(
    hand: Ranks, last: Play | None, unseen: Ranks, longest: int
) -> tuple[Play, int] | None:
    """The first play of the one with the most bombs, and how many. There must be no wilds about.

    `longest` is the most cards that either other player holds.
    """

    @cache
    def is_unbeatable(play: Play) -> bool:
        return all(len(answer) > longest for answer in legal_plays(unseen, play))

    @cache
    def best(cards: int, to_beat: Play | None) -> tuple[Play, int] | None:
        found = []
        for play in legal_plays(unpack(cards), to_beat):
            if not (rest := cards - pack(play)):
                found.append((play, int(play.is_bomb)))
            elif (
                len(play.kickers) <= _MOST_KICKERS
                and is_unbeatable(play)
                and (later := best(rest, None))
            ):
                found.append((play, play.is_bomb + later[1]))
        return max(found, key=lambda line: (line[1], len(line[0])), default=None)

    return best(pack(hand), last)
