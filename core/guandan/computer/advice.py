"""The network's opinion of each move of a turn."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from core.cards import Card
from core.guandan.computer.network import Network
from core.guandan.computer.packed import Move
from core.guandan.computer.packing import History, packed_history, packed_position, play_for
from core.guandan.computer.position import choices_in
from core.guandan.plays import Play, wild_at


class Adviser:
    def __init__(self, hand: Iterable[Card], level: str, history: History, seat: int = 0) -> None:
        wild_at(level)  # refuses a level that is none
        self._hand, self._level = tuple(hand), level
        self._history = packed_history(history, seat)
        self.position = packed_position(self._hand, level, self._history)

    @cached_property
    def choices(self) -> list[Move]:
        return choices_in(self.position)

    def rate(self, moves: Sequence[Move]) -> list[float]:
        ratings: list[float] = Network.trained().rate(self.position, self._history, moves).tolist()
        return ratings

    def best_first(self) -> list[tuple[float, Move]]:
        return sorted(zip(self.rate(self.choices), self.choices, strict=True), reverse=True)

    def best(self) -> Move:
        return self.best_first()[0][1] if len(self.choices) > 1 else self.choices[0]

    def play(self, move: Move) -> Play | None:
        return play_for(move, self._hand, self._level) if move.cards else None


def suggest(hand: Iterable[Card], level: str, history: History) -> Play | None:
    """The best play, or None to pass. In `history` the asker is seat 0, and the partner seat 2."""
    adviser = Adviser(hand, level, history)
    if not adviser.position.hand:
        raise ValueError("the hand is empty")
    return adviser.play(adviser.best())
