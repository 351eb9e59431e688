"""The network that gives each move its side's chance of winning, and the file of its weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from threading import Lock
from typing import IO, Self

import numpy as np
from numpy.typing import NDArray

from core.doudizhu.features import (
    MOST_ROWS,
    ceilings,
    move_features,
    position_features,
    select_rows,
)
from core.doudizhu.position import PASS, Move, Position, position_of
from core.doudizhu.shape import plays_needed, splits_of

Floats = NDArray[np.float32]

_READING = Lock()
_ANY_POSITION = position_of(0, 0, [])
POSITION_CEILINGS = ceilings(position_features(_ANY_POSITION, [], 0))
MOVE_CEILINGS = ceilings(move_features(_ANY_POSITION, PASS, splits_of(0, 0, 0), 0))
FIRST_MOVE_ROW = sum(POSITION_CEILINGS)
INPUT_ROWS = FIRST_MOVE_ROW + sum(MOVE_CEILINGS)


@dataclass(frozen=True, slots=True)
class Network:
    """ReLU layers. The first takes one-hot features, so it is a sum of its matrix's rows."""

    weights: tuple[Floats, ...]
    biases: tuple[Floats, ...]

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        with np.load(file, allow_pickle=False) as stored:
            layers = range(len(stored) // 2)
            weights = tuple(stored[f"weights{layer}"].astype(np.float32) for layer in layers)
            biases = tuple(stored[f"biases{layer}"].astype(np.float32) for layer in layers)
        if len(weights[0]) != INPUT_ROWS:
            raise ValueError("these weights were trained on other features")
        return cls(weights, biases)

    def write(self, file: IO[bytes]) -> None:
        arrays = {f"weights{layer}": array for layer, array in enumerate(self.weights)}
        arrays |= {f"biases{layer}": array for layer, array in enumerate(self.biases)}
        halves = {name: array.astype(np.float16) for name, array in arrays.items()}
        np.savez_compressed(file, allow_pickle=False, **halves)

    def rate(self, position: Position, history: Sequence[Move], moves: Sequence[Move]) -> Floats:
        """The log-odds that the seat's side wins after each move."""
        splits = splits_of(position.hand, position.unseen, position.longest_rival)
        plays_now = plays_needed(position.hand, splits)
        table, rows = self.weights[0], [0] * MOST_ROWS
        found = select_rows(position_features(position, history, plays_now), 0, rows)
        sums = np.tile(self.biases[0] + table[rows[:found]].sum(axis=0), (len(moves), 1))
        for move_sum, move in zip(sums, moves, strict=True):
            features = move_features(position, move, splits, plays_now)
            found = select_rows(features, FIRST_MOVE_ROW, rows)
            move_sum += table[rows[:found]].sum(axis=0)
        return self.finish(np.maximum(sums, 0))

    def finish(self, hidden: Floats) -> Floats:
        """The log-odds, from the first layer's activations."""
        for weights, biases in zip(self.weights[1:-1], self.biases[1:-1], strict=True):
            hidden = hidden @ weights
            hidden += biases
            np.maximum(hidden, 0, out=hidden)
        log_odds: Floats = hidden @ self.weights[-1][:, 0] + self.biases[-1]
        return log_odds


def sigmoid(log_odds: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(0.5 * log_odds)
    return chances


def trained_network() -> Network:
    """The weights that ship with the package, read on first use."""
    # One thread at a time: before Python 3.11.8, NumPy's readers can break each other's `ast`.
    with _READING:
        return _shipped()


@cache
def _shipped() -> Network:
    with files("core.doudizhu").joinpath("weights.npz").open("rb") as file:
        return Network.read(file)
