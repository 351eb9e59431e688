"""Prints the weights that turn 跑得快's expected points into a chance of going out first."""

import numpy as np

from core.paodekuai.computer.player import best_first, chance_inputs
from tools.arena.figures import progress
from tools.arena.paodekuai import HARD, played_out
from tools.training.regression import fit_log_odds

SEED, HANDS = 99, 4000


def main() -> None:
    inputs, wins = [], []
    for deal in progress(HANDS, "self-play"):
        moves, result = played_out(SEED, deal, [HARD] * (2 + deal % 2))
        for view, _ in moves[:-1]:  # the last is certain
            inputs.append(chance_inputs(view, next(iter(best_first(view).values()))))
            wins.append(view.seat in result.winners)
    weights = fit_log_odds(np.array(inputs), np.array(wins))
    print("CHANCE_WEIGHTS =", tuple(weights.round(3).tolist()))


if __name__ == "__main__":
    main()
