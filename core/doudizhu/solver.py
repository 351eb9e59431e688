"""Endgames for two, with open hands and no wilds: who wins, and how."""

from collections import Counter
from collections.abc import Iterable

from core.climbing.packed import EVERY_RANK
from core.climbing.ranks import DECK, Ranks
from core.climbing.splits import pack
from core.doudizhu.plays import Play, legal_plays, play_to_beat

MOST_CARDS = 20
_LEAD = 0
_BORROWS = EVERY_RANK << 4


class Solver:
    """For two hands, and every position that they can lead to. It remembers what it has proved."""

    def __init__(self, hand: Ranks, rival: Ranks) -> None:
        # Long plays first, and low ones: they are the likeliest to win.
        plays = [
            sorted(legal_plays(ranks), key=lambda play: (play.is_bomb, -len(play), play.body))
            for ranks in (hand, rival)
        ]
        # Plays that differ only in their kickers are answered alike, so they share a number.
        alike = {(play.kind, play.body): play for play in (*plays[0], *plays[1])}
        self._numbers = {shape: number for number, shape in enumerate(alike, _LEAD + 1)}
        # By side and by the number of the play to beat: each answer's cards, and its own number.
        self._answers: list[list[dict[int, int]]] = []
        for own in plays:
            each = [(play, pack(play), self._number(play)) for play in own]
            self._answers.append(
                [
                    {cards: n for play, cards, n in each if last is None or play.beats(last)}
                    for last in (None, *alike.values())
                ]
            )
        self._proved: dict[tuple[int, int, int, int], bool] = {}

    @property
    def positions(self) -> int:
        return len(self._proved)

    def winning(self, side: int, hand: Ranks, rival: Ranks, last: Play | None) -> list[Play | None]:
        """`side` is 0 where `hand` is what is left of the first hand, and 1 for the second."""
        own, other = pack(hand), pack(rival)
        wins: list[Play | None] = [
            play
            for play in legal_plays(hand, last)
            if len(play) == len(hand)
            or not self._wins(1 - side, other, own - pack(play), self._number(play))
        ]
        return [*wins, None] if last and not self._wins(1 - side, other, own, _LEAD) else wins

    def _number(self, play: Play) -> int:
        return self._numbers[play.kind, play.body]

    def _wins(self, side: int, own: int, other: int, last: int) -> bool:
        answers = self._answers[side][last]
        if own in answers:
            return True
        if (wins := self._proved.get(position := (side, own, other, last))) is None:
            for cards, number in answers.items():
                rest = own - cards  # a rank that is short borrows from the next
                is_held = rest > 0 and not (rest ^ own ^ cards) & _BORROWS
                if is_held and not self._wins(1 - side, other, rest, number):
                    wins = True
                    break
            else:
                wins = last != _LEAD and not self._wins(1 - side, other, own, _LEAD)
            self._proved[position] = wins
        return wins


def solve(
    hand: Iterable[int], rival: Iterable[int], last: Iterable[int] | None = None
) -> list[Play | None]:
    """Every move of `hand` that forces a win, with None for a pass. `last` is the play to beat.

    >>> [str(play) for play in solve((3, 9, 9), (10,))]
    ['99']
    """
    own, other = _checked(hand), _checked(rival)
    return Solver(own, other).winning(0, own, other, play_to_beat(last))


def _checked(cards: Iterable[int]) -> Ranks:
    ranks = tuple(sorted(cards))
    if not 0 < len(ranks) <= MOST_CARDS:
        raise ValueError(f"a hand has 1 to {MOST_CARDS} cards, not {len(ranks)}")
    if Counter(ranks) - Counter(DECK):
        raise ValueError(f"one deck does not hold the ranks {ranks}")
    return ranks
