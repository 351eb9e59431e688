"""Prints the constants that turn the Guandan network's rating into a chance of going out first."""

import numpy as np

from core.guandan.computer.network import Network
from tools.training.guandan import GuandanTables
from tools.training.regression import fit_log_odds
from tools.training.selfplay import TABLES

HANDS = 10_000


def main() -> None:
    tables, network = GuandanTables(TABLES, np.random.default_rng(0)), Network.trained()
    in_play: list[list[tuple[int, float]]] = [[] for _ in range(TABLES)]
    ratings, wins, hands = [], [], 0
    while hands < HANDS:
        scores = tables.rate(network)
        picks, seats = tables.best(scores), tables.seats
        for game in np.flatnonzero(tables.games.first_out < 0):
            in_play[game].append((seats[game], scores[picks[game]]))
        ended, rewards = tables.play(picks)
        for game, by_seat in zip(ended, rewards, strict=True):
            ratings += [(1.0, rating) for _, rating in in_play[game]]
            wins += [by_seat[seat] > 0.5 for seat, _ in in_play[game]]
            in_play[game], hands = [], hands + 1
        tables.deal(ended)
    offset, slope = fit_log_odds(np.array(ratings), np.array(wins))
    print(f"CHANCE_OFFSET, CHANCE_SLOPE = {offset:.2f}, {slope:.2f}")


if __name__ == "__main__":
    main()
