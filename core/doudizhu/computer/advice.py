"""The play that hints suggest and computer players make."""

from collections import Counter
from collections.abc import Iterable, Sequence

from core.climbing.ranks import DECK
from core.doudizhu.computer.ratings import Rater
from core.doudizhu.plays import Play, recognise

History = Sequence[Iterable[int] | None]

_MOST_CARDS = 20
_DECK_COUNTS = Counter(DECK)


def suggest(hand: Iterable[int], kitty: Iterable[int], history: History) -> Play | None:
    """The best play for the seat on turn, or None to pass. The same question gets the same answer.

    `history` lists every turn since the landlord's lead, with None for a pass, and so tells whose
    turn it is. Raises `ValueError` for a hand or a turn that no game could have.
    """
    return rater_for(hand, kitty, history).best_first()[0].play


def rater_for(hand: Iterable[int], kitty: Iterable[int], history: History) -> Rater:
    ranks = tuple(sorted(hand))
    if not 0 < len(ranks) <= _MOST_CARDS or not Counter(ranks) <= _DECK_COUNTS:
        raise ValueError(f"the ranks {ranks} are not a hand")
    return Rater(ranks, tuple(kitty), _read_history(history))


def _read_history(history: History) -> list[Play | None]:
    turns: list[Play | None] = []
    for number, ranks in enumerate(history, start=1):
        play = None if ranks is None else recognise(ranks)
        if play is None and (ranks or _to_beat(turns) is None):
            raise ValueError(f"turn {number} is neither a play nor a pass on one")
        turns.append(play)
    return turns


def _to_beat(turns: list[Play | None]) -> Play | None:
    return (turns[-1] or turns[-2]) if turns else None
