"""Self-play: one network sits in every seat and learns from the games as they end."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.climbing.features import MOST_ROWS
from core.climbing.network import BaseNetwork, Floats, sigmoid
from tools.training.learner import Learner
from tools.training.tables import Ints, Rows, Tables

TABLES = 128
MEMORY = 1 << 17
BATCH = 1024
REUSE = 2  # how often the average decision is learned from
WARM_UP_STEPS = 50


@dataclass(frozen=True, slots=True)
class Schedule:
    """The learning rate and the exploration fall in a straight line from first to last."""

    games: int
    rates: tuple[float, float]
    explorations: tuple[float, float]
    trace: float  # the lambda of the returns

    def rate(self, played: int) -> float:
        return float(np.interp(played, (0, self.games), self.rates))

    def exploration(self, played: int) -> float:
        return float(np.interp(played, (0, self.games), self.explorations))


class Memory:
    """The latest decisions of finished games, each with the chance of winning to learn for it."""

    def __init__(self) -> None:
        self._rows = np.zeros((MEMORY, MOST_ROWS), np.uint16)
        self._counts = np.zeros(MEMORY, np.int64)
        self._targets = np.zeros(MEMORY, np.float32)
        self.added = 0

    def add(self, rows: Rows, counts: Ints, targets: list[float]) -> None:
        places = np.arange(self.added, self.added + len(rows)) % MEMORY
        self._rows[places], self._counts[places], self._targets[places] = rows, counts, targets
        self.added += len(rows)

    def sample(self, rng: np.random.Generator) -> tuple[Rows, Ints, Floats]:
        places = rng.integers(min(self.added, MEMORY), size=BATCH)
        return self._rows[places], self._counts[places], self._targets[places]


class Journal:
    """The decisions of the games in progress, which wait for their results."""

    def __init__(self, most_turns: int, trace: float) -> None:
        self._trace = trace
        self._rows = np.zeros((TABLES, most_turns, MOST_ROWS), np.uint16)
        self._counts = np.zeros((TABLES, most_turns), np.int64)
        self._notes = np.zeros((TABLES, most_turns, 4), np.float32)
        self._lengths = np.zeros(TABLES, np.int64)

    def note(self, tables: Tables, picks: Ints, best: Floats, picked: Floats) -> None:
        place = np.arange(TABLES), self._lengths
        self._rows[place], self._counts[place] = tables.rows_of(picks)
        self._notes[place] = np.column_stack((tables.seats, tables.stakes, best, picked))
        self._lengths += 1

    def close(self, game: int, returns: list[float], memory: Memory) -> None:
        """Work out lambda-returns backwards over each seat's own decisions.

        A return starts from the best move's chance and adds the surprise that followed the move
        picked, so the cost of exploring is not blamed on earlier decisions.
        """
        length, self._lengths[game] = self._lengths[game], 0
        targets = []
        for seat, stake, best, picked in reversed(self._notes[game, :length].tolist()):
            target = min(1.0, max(0.0, 0.5 + (returns[int(seat)] - 0.5) / stake))
            targets.append(target)
            returns[int(seat)] = 0.5 + stake * (best + self._trace * (target - picked) - 0.5)
        memory.add(self._rows[game, :length], self._counts[game, :length], targets[::-1])


def train(network: BaseNetwork, tables: Tables, schedule: Schedule) -> Iterator[int]:
    """Improve `network` in place, yielding the number of games played after each step."""
    rng, learner = tables.rng, Learner(network)
    journal, memory = Journal(tables.MOST_TURNS, schedule.trace), Memory()
    played = steps = 0
    while played < schedule.games:
        scores = tables.rate(network)
        picks = tables.best(scores + _noise(tables, schedule.exploration(played), rng))
        best, picked = (sigmoid(network.SLOPE * scores[at]) for at in (tables.best(scores), picks))
        journal.note(tables, picks, best, picked)
        ended, rewards = tables.play(picks)
        for game, returns in zip(ended.tolist(), rewards, strict=True):
            journal.close(game, returns, memory)
        tables.deal(ended)
        played += len(ended)
        while (steps + 4) * BATCH <= memory.added * REUSE:
            steps += 1
            rate = schedule.rate(played) * min(1, steps / WARM_UP_STEPS)
            learner.learn(*memory.sample(rng), rate)
            yield played


def _noise(tables: Tables, exploration: float, rng: np.random.Generator) -> Floats:
    """Gumbel noise, which makes the best noisy score a draw from the softmax of the scores.

    Near misses are tried all the time; with the chance `exploration`, a turn tries almost anything.
    """
    temperatures = np.where(rng.random(TABLES) < exploration, 1.0, exploration / 2)
    per_choice = np.repeat(temperatures, np.diff(tables.offer.starts))
    noise: Floats = (rng.gumbel(size=len(per_choice)) * per_choice).astype(np.float32)
    return noise
