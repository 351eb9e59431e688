"""Endgames to solve (残局), and the defence that answers each try."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple, Self

from core.climbing.ranks import Ranks, without_ranks
from core.doudizhu.moves import parse_ranks
from core.doudizhu.plays import Play, legal_plays
from core.doudizhu.solver import Solver

GRADES = 4


class Puzzle(NamedTuple):
    """`hand` leads, and has just one first move that wins."""

    grade: int  # from 1
    hand: str
    rival: str


@cache
def puzzles() -> list[Puzzle]:
    """Links and people's progress name one by its place, so new ones go at the end."""
    lines = files(__package__).joinpath("puzzles.txt").read_text(encoding="ascii").splitlines()
    return [Puzzle(int(grade), hand, rival) for grade, hand, rival in map(str.split, lines)]


class Position(NamedTuple):
    """As the side that is to move has it."""

    side: int
    hand: Ranks
    rival: Ranks
    last: Play | None = None

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls(0, parse_ranks(puzzle.hand), parse_ranks(puzzle.rival))

    @property
    def moves(self) -> list[Play | None]:
        return [*legal_plays(self.hand, self.last), *[None] * (self.last is not None)]

    def after(self, play: Play | None) -> "Position":
        return Position(1 - self.side, self.rival, without_ranks(self.hand, play or ()), play)


def best_line(solver: Solver, position: Position) -> Iterator[tuple[Position, Play | None]]:
    """To the end. The winner hurries, and the loser leaves the winner the fewest ways to win."""
    while position.rival:
        play = _best(solver, position)
        yield position, play
        position = position.after(play)


def _best(solver: Solver, position: Position) -> Play | None:
    if wins := solver.winning(*position):
        return max(wins, key=lambda play: len(play or ()))

    def ease(play: Play | None) -> tuple[float, int]:
        after = position.after(play)
        return len(solver.winning(*after)) / len(after.moves), -len(play or ())

    return min(position.moves, key=ease)
