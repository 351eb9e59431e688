"""Many games played in step, so that a network weighs all their moves at once."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.climbing.features import MOST_ROWS
from core.climbing.network import BaseNetwork, Floats
from tools.training import kernels

Ints = NDArray[np.int64]
Rows = NDArray[np.uint16]


class Offer(NamedTuple):
    """The choices of all games, end to end: game `g` has those from `starts[g]` up to the next."""

    starts: Ints
    choices: NDArray[Any]
    position_rows: Rows
    position_counts: Ints
    move_rows: Rows
    move_counts: Ints


class Tables(ABC):
    """A forced pass makes itself, and is not offered or learnt from."""

    NETWORK: ClassVar[type[BaseNetwork]]
    MOST_TURNS: ClassVar[int]

    def __init__(self, number: int, rng: np.random.Generator, choices: NDArray[Any]) -> None:
        self.rng = rng
        self.offer = Offer(
            np.zeros(number + 1, np.int64),
            choices,
            np.zeros((number, MOST_ROWS), np.uint16),
            np.zeros(number, np.int64),
            np.zeros((len(choices), MOST_ROWS), np.uint16),
            np.zeros(len(choices), np.int64),
        )
        self.deal(np.arange(number))

    @property
    @abstractmethod
    def seats(self) -> Ints:
        """Who is on turn in each game."""

    @property
    def stakes(self) -> Ints:
        """By how much each game's reward is multiplied so far, about its middle."""
        return np.ones(len(self.offer.position_counts), np.int64)

    @abstractmethod
    def deal(self, games: Ints) -> None: ...

    @abstractmethod
    def describe(self) -> None:
        """Bring `offer` up to date."""

    @abstractmethod
    def play(self, picks: Ints) -> tuple[Ints, list[list[float]]]:
        """Make the picks. Returns the games that ended, and each seat's reward from 0 to 1."""

    def rate(self, network: BaseNetwork) -> Floats:
        """The log-odds of each choice now on offer."""
        self.describe()
        table, bias = network.weights[0], network.biases[0]
        hidden = np.empty((self.offer.starts[-1], len(bias)), np.float32)
        kernels.first_layer(table, bias, self.offer, hidden)
        return network.finish(hidden)

    def best(self, scores: Floats) -> Ints:
        """The place in `offer` of each game's highest-scoring choice."""
        picks: Ints = kernels.best_choices(scores, self.offer.starts)
        return picks

    def rows_of(self, picks: Ints) -> tuple[Rows, Ints]:
        """The first-layer rows that each pick selects, and how many they are."""
        rows = np.zeros((len(picks), MOST_ROWS), np.uint16)
        counts = np.zeros(len(picks), np.int64)
        kernels.gather_rows(self.offer, picks, rows, counts)
        return rows, counts
