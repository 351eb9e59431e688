"""Measure the computer players. Every ± is a 95% interval over independent deals."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from bot.runtime.tuning import tune_process
from core.doudizhu.computer.network import Network
from tools.arena import (
    bidding,
    doudizhu,
    guandan,
    honesty,
    paodekuai,
    same_deals,
    strength,
    zhajinhua,
)
from tools.arena.figures import Figure

Measure = Callable[[int, int], Iterator[Figure]]  # given the number of deals, and a seed
FEWEST = 10  # enough for an interval at every table size


def read_network(path: str) -> Network:
    try:
        with Path(path).open("rb") as file:
            return Network.read(file)
    except (OSError, ValueError) as error:
        raise argparse.ArgumentTypeError(f"can't read {path}: {error}") from error


def parts(network: Network) -> dict[str, tuple[Measure, int]]:
    """Each with its usual number of deals."""
    return {
        "play": (partial(doudizhu.against_rule_agent, network), 5000),
        "bidding": (partial(bidding.against_fixed_bidders, network), 600),
        "wilds": (strength.wilds, 200),
        "levels": (strength.levels, 300),
        "chances": (honesty.chances_and_doubling, 1000),
        "zjh": (zhajinhua.against_fixed_strategies, 100_000),
        "zjh-levels": (zhajinhua.levels, 20_000),
        "guandan": (guandan.against_rule_player, 1000),
        "guandan-matches": (guandan.matches, 200),
        "guandan-levels": (guandan.levels, 300),
        "guandan-hints": (guandan.self_play, 500),
        "pdk": (paodekuai.against_rule_player, 2000),
        "pdk-levels": (paodekuai.levels, 500),
        "pdk-hints": (paodekuai.self_play, 2000),
        **{
            f"{key}-daily": (partial(same_deals.measure, key), 100)
            for key in ("ddz", "guandan", "pdk")
        },
    }


def parse_arguments() -> argparse.Namespace:
    names = [*parts(Network.trained())]
    parser = argparse.ArgumentParser(prog="python -m tools.arena", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    parser.add_argument("--scale", type=float, default=1, help="0.1 plays a tenth of the deals")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--weights", type=read_network, help="for play and bidding")
    parser.add_argument("--previous", type=read_network, help="earlier weights to play against")
    return parser.parse_args()


def main() -> None:
    tune_process()
    arguments = parse_arguments()
    network = arguments.weights or Network.trained()
    chosen = {name: part for name, part in parts(network).items() if name in arguments.only}
    if arguments.previous:
        chosen["previous"] = partial(doudizhu.against_network, network, arguments.previous), 1000
    for name, (measure, deals) in chosen.items():
        print(name)
        for label, value in measure(max(FEWEST, int(deals * arguments.scale)), arguments.seed):
            print(f"  {label:<70} {value}", flush=True)


if __name__ == "__main__":
    main()
