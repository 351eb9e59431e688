"""Join networks into one that gives the mean of their log-odds.

Their errors partly cancel, so it plays better than any of them.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from core.climbing.network import BaseNetwork, Floats
from tools.training.files import GAMES, load, save


def combined(networks: Sequence[BaseNetwork]) -> BaseNetwork:
    """They lie side by side, with zeros between them, which take no room in the file."""
    first, *middle, last = zip(*(network.weights for network in networks), strict=True)
    *biases, last_biases = zip(*(network.biases for network in networks), strict=True)
    return type(networks[0])(
        (np.hstack(first), *map(_side_by_side, middle), np.vstack(last) / len(networks)),
        (*map(np.concatenate, biases), np.mean(last_biases, axis=0)),
    )


def _side_by_side(matrices: Sequence[Floats]) -> Floats:
    zeros = np.zeros_like(matrices[0])
    places = range(len(matrices))
    return np.block([[matrices[n] if n == m else zeros for m in places] for n in places])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.combine", description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("inputs", type=Path, nargs="+")
    parser.add_argument("--game", choices=GAMES, default="doudizhu")
    arguments = parser.parse_args()
    kind = GAMES[arguments.game].NETWORK
    save(combined([load(kind, path) for path in arguments.inputs]), arguments.output)


if __name__ == "__main__":
    main()
