"""Train a game's network by self-play: `python -m tools.training --help`."""

import argparse
from pathlib import Path

import numpy as np
from tqdm import tqdm

from core.climbing.network import BaseNetwork
from tools.training.doudizhu import DouDizhuTables
from tools.training.guandan import GuandanTables
from tools.training.learner import untrained_network
from tools.training.selfplay import TABLES, Schedule, train

SAVE_EVERY = 50_000
GAMES: dict[str, type[DouDizhuTables | GuandanTables]] = {
    "doudizhu": DouDizhuTables,
    "guandan": GuandanTables,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("output", type=Path, help="the .npz file to write the weights to")
    parser.add_argument("--game", choices=GAMES, default="doudizhu")
    parser.add_argument("--start", type=Path, help="weights to go on from; otherwise random ones")
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--seed", type=int, default=0)
    for option, default in (("--rate", (1e-3, 1e-5)), ("--exploration", (0.15, 0.05))):
        parser.add_argument(option, type=float, nargs=2, default=default, metavar=("FIRST", "LAST"))
    return parser.parse_args()


def save(network: BaseNetwork, path: Path) -> None:
    """Replace the file in one step, so that the arena can read it while training goes on."""
    draft = path.with_suffix(".part")
    with draft.open("wb") as file:
        network.write(file)
    draft.replace(path)


def main() -> None:
    arguments = parse_arguments()
    game, rng = GAMES[arguments.game], np.random.default_rng(arguments.seed)
    network: BaseNetwork
    if arguments.start:
        with arguments.start.open("rb") as file:
            network = game.NETWORK.read(file)
    else:
        network = untrained_network(game.NETWORK, rng)
    schedule = Schedule(arguments.games, tuple(arguments.rate), tuple(arguments.exploration))
    with tqdm(total=schedule.games, unit="game", mininterval=5, smoothing=0.05) as progress:
        for played in train(network, game(TABLES, rng), schedule):
            if played // SAVE_EVERY > progress.n // SAVE_EVERY:
                save(network, arguments.output)
            progress.update(played - progress.n)
    save(network, arguments.output)


if __name__ == "__main__":
    main()
