"""The inner loops of self-play, compiled by Numba along with the features that `core` defines."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

from core.climbing import features, packed, splits

Array = Any
"""Inside a kernel, arrays stand in for the lists and named tuples that `core` is typed with."""

_Function = TypeVar("_Function", bound=Callable[..., object])


def allow_in_kernels(*modules: ModuleType) -> None:
    for module in modules:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                register_jitable(function)


allow_in_kernels(features, packed, splits)


def compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(fastmath=True, error_model="numpy")(function))


@compiled
def add_rows(table: Array, rows: Array, count: int, sums: Array) -> None:
    # Four at a time, because the stores cost more than the additions.
    for at in range(0, count - 3, 4):
        a, b, c, d = rows[at], rows[at + 1], rows[at + 2], rows[at + 3]
        for unit in range(len(sums)):
            sums[unit] += table[a, unit] + table[b, unit] + table[c, unit] + table[d, unit]
    for at in range(count - count % 4, count):
        a = rows[at]
        for unit in range(len(sums)):
            sums[unit] += table[a, unit]


@compiled
def first_layer(table: Array, bias: Array, offer: Array, hidden: Array) -> None:
    """The first layer's activations for every choice, summing each position's rows only once."""
    starts, _, position_rows, position_counts, move_rows, move_counts = offer
    for game in range(len(position_rows)):
        shared = bias.copy()
        add_rows(table, position_rows[game], position_counts[game], shared)
        for at in range(starts[game], starts[game + 1]):
            sums = hidden[at]
            for unit in range(len(sums)):
                sums[unit] = shared[unit]
            add_rows(table, move_rows[at], move_counts[at], sums)
            for unit in range(len(sums)):
                sums[unit] = max(sums[unit], np.float32(0))


@compiled
def best_choices(scores: Array, starts: Array) -> Array:
    """Where each game's highest score lies."""
    best = np.empty(len(starts) - 1, np.int64)
    for game in range(len(best)):
        best[game] = starts[game] + np.argmax(scores[starts[game] : starts[game + 1]])
    return best


@compiled
def gather_rows(offer: Array, picks: Array, rows: Array, counts: Array) -> None:
    """Copy out all the rows of each game's picked choice: its position's, then its own."""
    _, _, position_rows, position_counts, move_rows, move_counts = offer
    for game, at in enumerate(picks):
        shared, own = position_counts[game], move_counts[at]
        rows[game, :shared] = position_rows[game, :shared]
        rows[game, shared : shared + own] = move_rows[at, :own]
        counts[game] = shared + own


@compiled
def sum_rows(table: Array, rows: Array, counts: Array) -> Array:
    sums = np.zeros((len(rows), table.shape[1]), np.float32)
    for sample in range(len(rows)):
        add_rows(table, rows[sample], counts[sample], sums[sample])
    return sums


@compiled
def spread_rows(errors: Array, rows: Array, counts: Array, table_rows: int) -> Array:
    """The gradient of `sum_rows` with respect to its table."""
    gradient = np.zeros((table_rows, errors.shape[1]), np.float32)
    for sample in range(len(rows)):
        for row in rows[sample, : counts[sample]]:
            for unit in range(errors.shape[1]):
                gradient[row, unit] += errors[sample, unit]
    return gradient


@compiled
def accumulate(table: Array, continues: Array, backwards: bool) -> None:
    """Running sums, in place, over each feature's rows. `continues` marks all but its first."""
    for step in range(1, len(table)):
        row = len(table) - step if backwards else step
        if continues[row]:
            target, source = (
                (table[row - 1], table[row]) if backwards else (table[row], table[row - 1])
            )
            for unit in range(len(target)):
                target[unit] += source[unit]
