"""Gradient descent on the network, by hand: it is small enough to need no framework."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from core.climbing.network import BaseNetwork, Floats, sigmoid
from tools.training import kernels
from tools.training.tables import Ints, Rows

LAYER_SIZES = (256, 128, 64, 1)
WEIGHT_DECAY = 0.02


def _continues(ceilings: list[int]) -> NDArray[np.bool_]:
    """Whether each row of the first layer belongs to the same feature as the row before it."""
    return np.concatenate([np.arange(rows) > 0 for rows in ceilings])


def untrained_network(kind: type[BaseNetwork], rng: np.random.Generator) -> BaseNetwork:
    weights = [
        rng.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32)
        for inputs, outputs in pairwise((sum(kind.CEILINGS), *LAYER_SIZES))
    ]
    kernels.accumulate(weights[0], _continues(kind.CEILINGS), False)
    return kind(tuple(weights), tuple(np.zeros(size, np.float32) for size in LAYER_SIZES))


class Learner:
    """Trains `network` in place, with AdamW.

    What it learns of the first layer is the step from each value of a feature to the next, so that
    a lesson about holding nine cards carries over to holding ten.
    """

    def __init__(self, network: BaseNetwork) -> None:
        self.network, self._continues = network, _continues(network.CEILINGS)
        table = network.weights[0]
        self._steps = table - np.roll(table, 1, axis=0) * self._continues[:, None]
        self._parameters = [self._steps, *network.weights[1:], *network.biases]
        self._means = [np.zeros_like(array) for array in self._parameters]
        self._squares = [np.zeros_like(array) for array in self._parameters]
        self._updates = 0

    def learn(self, rows: Rows, counts: Ints, targets: Floats, rate: float) -> None:
        """One step down the cross-entropy between the network's chances and `targets`."""
        self._updates += 1
        gradients = self._gradients(rows, counts, targets)
        for parameter, gradient, mean, square in zip(
            self._parameters, gradients, self._means, self._squares, strict=True
        ):
            # The floor keeps a dead unit's averages from decaying into slow subnormal numbers.
            gradient += 1e-15
            mean += 0.1 * (gradient - mean)
            square += max(0.002, 1 / self._updates) * (gradient * gradient - square)
            parameter *= 1 - rate * WEIGHT_DECAY
            parameter -= rate * mean / (np.sqrt(square) + 1e-8)
        table = self.network.weights[0]
        table[:] = self._steps
        kernels.accumulate(table, self._continues, False)

    def _gradients(self, rows: Rows, counts: Ints, targets: Floats) -> list[Floats]:
        weights, biases = self.network.weights, self.network.biases
        sums = kernels.sum_rows(weights[0], rows, counts) + biases[0]
        activations = []
        for matrix, bias in zip(weights[1:], biases[1:], strict=True):
            activations.append(np.maximum(sums, 0, out=sums))
            sums = sums @ matrix
            sums += bias

        errors = (sigmoid(self.network.SLOPE * sums) - targets[:, None]) / len(targets)
        of_weights, of_biases = [], [errors.sum(axis=0)]
        for matrix, inputs in zip(weights[:0:-1], activations[::-1], strict=True):
            of_weights.append(inputs.T @ errors)
            errors = errors @ matrix.T
            errors *= inputs > 0
            of_biases.append(errors.sum(axis=0))
        of_steps = kernels.spread_rows(errors, rows, counts, len(weights[0]))
        kernels.accumulate(of_steps, self._continues, True)
        return [of_steps, *of_weights[::-1], *of_biases[::-1]]
