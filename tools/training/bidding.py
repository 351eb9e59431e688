"""Fit the constants of `core.doudizhu.computer.bidding` to self-play, and print them."""

import argparse
from collections.abc import Callable
from itertools import product

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from core.climbing.splits import unpack
from core.doudizhu.computer.bidding import traits
from core.doudizhu.computer.network import Network
from core.doudizhu.computer.position import BOMB, LANDLORD
from tools.training.doudizhu import DouDizhuTables, random_deals
from tools.training.regression import Reals, fit_log_odds
from tools.training.selfplay import TABLES
from tools.training.tables import Ints

Auction = Callable[[Reals, Reals], tuple[Ints, Ints]]
"""From every deal's chances and every seat's thresholds: each deal's landlord and stake."""

_RIVALS_LEAST_CHANCES = (0.4, 0.5, 0.6)
_GRID = np.arange(0.2, 0.9, 0.02)
_ROUNDS = 3


def play_out(network: Network, deals: Ints) -> Ints:
    """What each peasant pays the landlord on a bid of 1, for each deal."""
    gains = np.zeros(len(deals), np.int64)
    playing = np.arange(TABLES)  # the deal at each table; one past the end only keeps it busy
    tables, dealt = DouDizhuTables(TABLES, np.random.default_rng(0)), TABLES
    tables.lay_out(playing, deals[playing % len(deals)])
    with tqdm(total=len(deals), unit="game", mininterval=1) as progress:
        while (playing < len(deals)).any():
            ended, rewards = tables.play(tables.best(tables.rate(network)))
            for game, reward in zip(ended, rewards, strict=True):
                if playing[game] < len(deals):
                    history = tables.games.histories[game, : tables.games.turns[game]]
                    gains[playing[game]] = _multiplier(history) * (1 if reward[LANDLORD] else -1)
                    progress.update()
            playing[ended] = np.arange(dealt, dealt + len(ended))
            dealt += len(ended)
            tables.lay_out(ended, deals[playing[ended] % len(deals)])
    return gains


def _multiplier(history: NDArray[np.void]) -> int:
    plays, landlord_plays = map(np.count_nonzero, (history["cards"], history["cards"][::3]))
    spring = landlord_plays in (1, plays)
    return 1 << int(np.count_nonzero(history["kind"] >= BOMB) + spring)


def bid_auction(chances: Reals, thresholds: Reals) -> tuple[Ints, Ints]:
    bids = (chances[:, :, None] >= thresholds).sum(axis=2)
    return bids.argmax(axis=1), bids.max(axis=1)


def grab_auction(chances: Reals, thresholds: Reals) -> tuple[Ints, Ints]:
    deals = np.arange(len(chances))
    claims, caller, landlord = np.zeros((3, len(chances)), np.int64)
    for seat in range(3):
        wants = chances[:, seat] >= thresholds[seat, claims]
        caller[wants & (claims == 0)] = landlord[wants] = seat
        claims += wants
    again = (claims > 1) & (chances[deals, caller] >= thresholds[caller, claims])
    return np.where(again, caller, landlord), (1 << claims + again) // 2


def fit_thresholds(auction: Auction, number: int, chances: Reals, gains: Ints) -> Reals:
    """The thresholds that win most from bold, middling and timid rivals, found one by one."""
    rivals = [least + 0.1 * np.arange(number) for least in _RIVALS_LEAST_CHANCES]

    def points(own: Reals) -> int:
        total = 0
        for seat, rival in product(range(3), rivals):
            landlord, stake = auction(chances, np.roll([own, rival, rival], seat, axis=0))
            each = stake * gains[np.arange(len(gains)), landlord]
            total += int(np.where(landlord == seat, 2 * each, -each).sum())
        return total

    thresholds = rivals[1].copy()
    for _, index in product(range(_ROUNDS), range(number)):
        trials = np.tile(thresholds, (len(_GRID), 1))
        trials[:, index] = _GRID
        thresholds = max(trials, key=points)
    return thresholds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.bidding", description=__doc__)
    parser.add_argument("--deals", type=int, default=20_000, help="each is played three ways")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    deals = random_deals(np.random.default_rng(arguments.seed), arguments.deals)
    each_as_landlord = deals[:, [[0, 1, 2, 3], [1, 2, 0, 3], [2, 0, 1, 3]]].reshape(-1, 4)
    gains = play_out(Network.trained(), each_as_landlord)
    hands = [traits(unpack(hand)) for hand in each_as_landlord[:, 0].tolist()]
    inputs = np.array([list(hand.values()) for hand in hands], np.float64)
    weights = fit_log_odds(inputs, gains > 0).round(3)
    print("LOG_ODDS =", dict(zip(hands[0], weights.tolist(), strict=True)))

    chances = (1 / (1 + np.exp(-inputs @ weights))).reshape(-1, 3)
    for name, auction, number in (("BID", bid_auction, 3), ("GRAB", grab_auction, 4)):
        thresholds = fit_thresholds(auction, number, chances, gains.reshape(-1, 3))
        print(f"{name}_CHANCES =", tuple(thresholds.round(2).tolist()))


if __name__ == "__main__":
    main()
