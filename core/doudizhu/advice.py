"""The play that hints suggest and computer players make."""

from collections.abc import Iterable, Sequence

from core.doudizhu.order import likeliest_first
from core.doudizhu.plays import Play


def suggest(
    hand: Iterable[int], kitty: Iterable[int], history: Sequence[Iterable[int] | None]
) -> Play | None:
    """The best play for the seat on turn, or None to pass.

    `history` lists every turn since the landlord's lead, with None for a pass.
    """
    ranks = tuple(hand)
    turns = [turn for turn in range(len(history))[-2:] if history[turn] is not None]
    plays = likeliest_first(ranks, history[turns[-1]] if turns else None)
    if not plays:
        return None
    from_partner = bool(turns) and turns[-1] % 3 != 0 and len(history) % 3 != 0
    return None if from_partner and len(plays[0]) < len(ranks) else plays[0]
