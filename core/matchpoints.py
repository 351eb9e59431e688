"""Scores a deal against everyone else who held the same cards, as duplicate bridge does."""

from collections.abc import Iterable, Mapping, Sequence
from math import fsum

Tally = Mapping[int, int]
"""How many made each number of points."""

HAIR = 1e-9  # means closer than this are equal, and differ only by rounding


def score(points: int, field: Tally) -> float:
    """The share of the field that these points beat, with a tie as half.

    >>> score(-6, {6: 1, 3: 2, -6: 1})
    0.125
    """
    beaten = sum(count for theirs, count in field.items() if theirs < points)
    return (beaten + field.get(points, 0) / 2) / sum(field.values())


def scores(everyone: Tally) -> dict[int, float]:
    """For each result, against all the others. There must be two or more."""
    return {
        points: score(points, {**everyone, points: count - 1}) for points, count in everyone.items()
    }


def mean(finished: Iterable[float | None], deals: int) -> float:
    """Of a day or a night, in which a deal that was not finished counts 0."""
    return fsum(filter(None, finished)) / deals


def places(means: Sequence[float]) -> list[int]:
    """From 1. Equal means share a place."""
    return [1 + sum(other > own + HAIR for other in means) for own in means]
