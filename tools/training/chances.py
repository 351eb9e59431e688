"""Prints the constants for the Dou Dizhu computer's `chances.py` and `doubling.py`."""

import argparse
from typing import NamedTuple

import numpy as np

from core.doudizhu.computer import chances, doubling
from core.doudizhu.computer.player import choose
from core.doudizhu.computer.ratings import Rater
from core.doudizhu.moves import DOUBLES, play_move
from core.doudizhu.views import SeatView
from core.game import Level, Move
from tools.arena.selfplay import FIT_SEED, self_play
from tools.training.regression import fit_log_odds

_MOST_STAKE = 16  # times the bid; a few hands of many bombs would otherwise decide the fit


class Sample(NamedTuple):
    traits: dict[str, float]
    won: bool
    weight: float = 1


def gather(has_wilds: bool, deals: int) -> tuple[list[Sample], list[Sample], list[Sample]]:
    """Samples of turns, of landlords and of peasants. No constant fitted here affects them."""
    ratings: list[tuple[int, dict[str, float]]] = []

    def player(view: SeatView) -> Move:
        table = view.public
        if not table.is_playing:
            return DOUBLES[1] if table.undecided else choose(view, Level.HARD)
        rater = Rater.of(view)
        play, log_odds, _ = rater.best_first()[0]
        if np.isfinite(log_odds):
            ratings.append((view.seat, chances.traits(log_odds, table, rater.position)))
        return play_move(play, table.wild)

    turns: list[Sample] = []
    landlords: list[Sample] = []
    peasants: list[Sample] = []
    for hand in self_play(player, has_wilds, deals, FIT_SEED):
        turns += [Sample(traits, hand.won(seat)) for seat, traits in ratings]
        ratings.clear()
        stake = min(hand.end.multiplier >> hand.end.grabs, _MOST_STAKE)
        for view in (view for view, move in hand.moves if move.verb == "double"):
            sample = Sample(doubling.traits(view), hand.won(view.seat), stake)
            (landlords if view.seat == hand.end.landlord else peasants).append(sample)
    return turns, landlords, peasants


def fitted(samples: list[Sample]) -> dict[str, float]:
    traits, won, weights = zip(*samples, strict=True)
    inputs = np.array([[*values.values()] for values in traits], np.float64)
    found = fit_log_odds(inputs, np.array(won), np.array(weights, np.float64))
    return dict(zip(traits[0], found.round(3).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.chances", description=__doc__)
    parser.add_argument("--deals", type=int, default=1500, help="without wilds, and again with")
    deals = parser.parse_args().deals
    turns, landlords, peasants = gather(False, deals)
    print("PLAIN =", fitted(turns))
    turns, more_landlords, more_peasants = gather(True, deals)
    print("WITH_WILDS =", fitted(turns))
    print("LANDLORD =", fitted(landlords + more_landlords))
    print("PEASANT =", fitted(peasants + more_peasants))


if __name__ == "__main__":
    main()
