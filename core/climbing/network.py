"""The network that rates each move for its side, and the file of its weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from threading import Lock
from typing import IO, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from core.climbing.features import MOST_ROWS, Features, ceilings, select_rows

Floats = NDArray[np.float32]

_READING = Lock()


@dataclass(frozen=True, slots=True)
class BaseNetwork:
    """ReLU layers. The first takes one-hot features, so it is a sum of its matrix's rows."""

    CEILINGS: ClassVar[list[int]]  # of the position's features, then the move's
    FILE: ClassVar[str] = "weights.npz"
    SLOPE: ClassVar[float] = 1.0  # its reward, from 0 to 1, is the sigmoid of this times its rating

    weights: tuple[Floats, ...]
    biases: tuple[Floats, ...]

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        with np.load(file, allow_pickle=False) as stored:
            layers = range(len(stored) // 2)
            weights = tuple(stored[f"weights{layer}"].astype(np.float32) for layer in layers)
            biases = tuple(stored[f"biases{layer}"].astype(np.float32) for layer in layers)
        if len(weights[0]) != sum(cls.CEILINGS):
            raise ValueError("these weights were trained on other features")
        return cls(weights, biases)

    def write(self, file: IO[bytes]) -> None:
        arrays = {f"weights{layer}": array for layer, array in enumerate(self.weights)}
        arrays |= {f"biases{layer}": array for layer, array in enumerate(self.biases)}
        halves = {name: array.astype(np.float16) for name, array in arrays.items()}
        np.savez_compressed(file, allow_pickle=False, **halves)

    @classmethod
    def trained(cls) -> Self:
        """The weights that ship with the game's package, read on first use."""
        # One thread at a time: before Python 3.11.8, NumPy's readers can break each other's `ast`.
        with _READING:
            return cls._shipped()

    @classmethod
    @cache
    def _shipped(cls) -> Self:
        with files(cls.__module__.rpartition(".")[0]).joinpath(cls.FILE).open("rb") as file:
            return cls.read(file)

    def log_odds(self, position: Features, moves: Sequence[Features]) -> Floats:
        table, rows = self.weights[0], [0] * MOST_ROWS
        found, first_move_row = select_rows(position, 0, rows), sum(ceilings(position))
        sums = np.tile(self.biases[0] + table[rows[:found]].sum(axis=0), (len(moves), 1))
        for move_sum, move in zip(sums, moves, strict=True):
            found = select_rows(move, first_move_row, rows)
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
