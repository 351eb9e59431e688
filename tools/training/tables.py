"""Many games of Dou Dizhu played in step, so that a network weighs all their moves at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.doudizhu.features import MOST_ROWS
from core.doudizhu.network import Floats, Network
from core.doudizhu.packed import pack
from core.doudizhu.ranks import DECK
from tools.training import kernels

Ints = NDArray[np.int64]
Rows = NDArray[np.uint16]

MOST_TURNS = 3 * len(DECK)
_PACKED_DECK = np.array([pack([rank]) for rank in DECK])


class Games(NamedTuple):
    hands: Ints
    kitties: Ints
    histories: NDArray[np.void]
    turns: Ints


class Offer(NamedTuple):
    """The choices of all games, end to end: game `g` has those from `starts[g]` up to the next."""

    starts: Ints
    choices: Ints
    position_rows: Rows
    position_counts: Ints
    move_rows: Rows
    move_counts: Ints


def random_deals(rng: np.random.Generator, number: int) -> Ints:
    """For each deal, three packed hands of 17 cards, the landlord's first, and the kitty."""
    decks = rng.permuted(np.tile(_PACKED_DECK, (number, 1)), axis=1)
    return np.add.reduceat(decks, [0, 17, 34, 51], axis=1)


class Tables:
    """Every game always waits at a real choice: forced and winning moves make themselves."""

    def __init__(self, deals: Ints) -> None:
        number = len(deals)
        most_choices = number * kernels.MOST_MOVES
        self._catalogue = kernels.build_catalogue()
        self.games = Games(
            np.zeros((number, 3), np.int64),
            np.zeros(number, np.int64),
            np.zeros((number, MOST_TURNS), kernels.MOVE),
            np.zeros(number, np.int64),
        )
        self.offer = Offer(
            np.zeros(number + 1, np.int64),
            np.zeros(most_choices, np.int64),
            np.zeros((number, MOST_ROWS), np.uint16),
            np.zeros(number, np.int64),
            np.zeros((most_choices, MOST_ROWS), np.uint16),
            np.zeros(most_choices, np.int64),
        )
        self.deal(np.arange(number), deals)

    @property
    def seats(self) -> Ints:
        """Who is on turn in each game."""
        return self.games.turns % 3

    def deal(self, games: Ints, deals: Ints) -> None:
        self.games.hands[games] = deals[:, :3]
        self.games.hands[games, 0] += deals[:, 3]
        self.games.kitties[games] = deals[:, 3]
        self.games.turns[games] = 0

    def rate(self, network: Network) -> Floats:
        """Bring `offer` up to date, and return the log-odds of winning for each of its choices."""
        kernels.describe(self._catalogue, self.games, self.offer)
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

    def play(self, picks: Ints) -> tuple[Ints, Ints]:
        """Make the picks. Returns the games that ended, which need a new deal, and who went out."""
        winners = np.zeros(len(picks), np.int64)
        kernels.advance(self._catalogue, self.games, self.offer.choices[picks], winners)
        ended = np.flatnonzero(winners != kernels.PLAYING)
        return ended, winners[ended]
