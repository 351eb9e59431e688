"""Measure the computer players. Every ± is a 95% interval over independent deals."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from bot.runtime.tuning import tune_process
from core.doudizhu.computer.network import Network
from tools.arena import bidding, doudizhu, guandan, honesty, strength, zhajinhua
from tools.arena.figures import Figure

PARTS = (
    "play",
    "buttons",
    "bidding",
    "wilds",
    "levels",
    "chances",
    "zjh",
    "zjh-levels",
    "guandan",
    "guandan-matches",
    "guandan-levels",
    "guandan-hints",
)
FEWEST = 10  # enough for an interval at every table size


def read_network(path: str) -> Network:
    try:
        with Path(path).open("rb") as file:
            return Network.read(file)
    except (OSError, ValueError) as error:
        raise argparse.ArgumentTypeError(f"can't read {path}: {error}") from error


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.arena", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--scale", type=float, default=1, help="0.1 plays a tenth of the deals")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--weights", type=read_network, help="for play, buttons and bidding")
    parser.add_argument("--previous", type=read_network, help="earlier weights to play against")
    return parser.parse_args()


def measure(arguments: argparse.Namespace) -> Iterator[tuple[str, Iterator[Figure]]]:
    def scaled(deals: int) -> int:
        return max(FEWEST, int(deals * arguments.scale))

    network, seed = arguments.weights or Network.trained(), arguments.seed
    if "play" in arguments.only:
        yield "Dou Dizhu, play", doudizhu.against_rule_agent(network, scaled(5000), seed)
    if previous := arguments.previous:
        yield "Dou Dizhu, progress", doudizhu.against_network(network, previous, scaled(1000), seed)
    if "buttons" in arguments.only:
        yield "Dou Dizhu, buttons", doudizhu.button_order(network, scaled(300), seed)
    if "bidding" in arguments.only:
        yield "Dou Dizhu, bidding", bidding.against_fixed_bidders(network, scaled(600), seed)
    if "wilds" in arguments.only:
        yield "Dou Dizhu, wilds", strength.wilds(scaled(200), seed)
    if "levels" in arguments.only:
        yield "Dou Dizhu, levels", strength.levels(scaled(300), seed)
    if "chances" in arguments.only:
        yield "Dou Dizhu, chances and doubling", honesty.chances_and_doubling(scaled(1000), seed)
    if "zjh-levels" in arguments.only:
        yield "Zha Jin Hua, levels", zhajinhua.levels(scaled(20_000), seed)
    if "zjh" in arguments.only:
        yield "Zha Jin Hua", zhajinhua.against_fixed_strategies(scaled(100_000), seed)
    if "guandan" in arguments.only:
        yield "Guandan", guandan.against_rule_player(scaled(1000), seed)
    if "guandan-matches" in arguments.only:
        yield "Guandan, whole matches", guandan.matches(scaled(200), seed)
    if "guandan-levels" in arguments.only:
        yield "Guandan, levels", guandan.levels(scaled(300), seed)
    if "guandan-hints" in arguments.only:
        yield "Guandan, hints and buttons", guandan.self_play(scaled(500), seed)


def main() -> None:
    tune_process()
    for heading, figures in measure(parse_arguments()):
        print(heading)
        for label, value in figures:
            print(f"  {label:<62} {value}", flush=True)


if __name__ == "__main__":
    main()
