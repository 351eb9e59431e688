"""Train a game's network by self-play: `python -m tools.training --help`."""

import argparse
from pathlib import Path

import numpy as np
from tqdm import tqdm

from tools.training.files import GAMES, load, save
from tools.training.learner import untrained_network
from tools.training.selfplay import TABLES, Schedule, train

SAVE_EVERY = 50_000


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("output", type=Path, help="the .npz file to write the weights to")
    parser.add_argument("--game", choices=GAMES, default="doudizhu")
    parser.add_argument("--start", type=Path, help="weights to go on from; otherwise random ones")
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--trace", type=float, default=0.6, help="the lambda of the returns")
    for option, default in (("--rate", (1e-3, 1e-5)), ("--exploration", (0.15, 0.05))):
        parser.add_argument(option, type=float, nargs=2, default=default, metavar=("FIRST", "LAST"))
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    game, rng = GAMES[arguments.game], np.random.default_rng(arguments.seed)
    if arguments.start:
        network = load(game.NETWORK, arguments.start)
    else:
        network = untrained_network(game.NETWORK, rng)
    schedule = Schedule(
        arguments.games, tuple(arguments.rate), tuple(arguments.exploration), arguments.trace
    )
    with tqdm(total=schedule.games, unit="game", mininterval=5, smoothing=0.05) as progress:
        for played in train(network, game(TABLES, rng), schedule):
            if played // SAVE_EVERY > progress.n // SAVE_EVERY:
                save(network, arguments.output)
            progress.update(played - progress.n)
    save(network, arguments.output)


if __name__ == "__main__":
    main()
