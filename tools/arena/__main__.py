"""Measure the computer players. Every ± is a 95% interval over independent deals."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial

from bot.runtime.tuning import tune_process
from tools.arena import (
    bidding,
    doudizhu,
    guandan,
    honesty,
    paodekuai,
    reasons,
    same_deals,
    strength,
    zhajinhua,
)
from tools.arena.figures import Figure

Measure = Callable[[int, int], Iterator[Figure]]  # given the number of deals, and a seed
FEWEST = 10  # enough for an interval at every table size


def parts() -> dict[str, tuple[Measure, int]]:
    """Each with its usual number of deals."""
    return {
        "play": (doudizhu.against_rule_agent, 5000),
        "points": (doudizhu.against_playing_for_wins, 5000),
        "bidding": (bidding.against_fixed_bidders, 600),
        "wilds": (strength.wilds, 200),
        "levels": (strength.levels, 300),
        "chances": (honesty.chances_and_doubling, 1000),
        "zjh": (zhajinhua.against_fixed_strategies, 100_000),
        "zjh-levels": (zhajinhua.levels, 20_000),
        "guandan": (guandan.against_rule_player, 1000),
        "guandan-matches": (guandan.matches, 200),
        "guandan-levels": (guandan.levels, 300),
        "reasons": (reasons.share_explained, 60),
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
    names = [*parts()]
    parser = argparse.ArgumentParser(prog="python -m tools.arena", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    parser.add_argument("--scale", type=float, default=1, help="0.1 plays a tenth of the deals")
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def main() -> None:
    tune_process()
    arguments = parse_arguments()
    chosen = {name: part for name, part in parts().items() if name in arguments.only}
    for name, (measure, deals) in chosen.items():
        print(name)
        for label, value in measure(max(FEWEST, int(deals * arguments.scale)), arguments.seed):
            print(f"  {label:<70} {value}", flush=True)


if __name__ == "__main__":
    main()
