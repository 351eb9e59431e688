"""Time `legal_plays` beside RLCard's generator, on the same random 20-card hands in one run.

Then time it on hands that hold all four wilds, Guandan's on 27 cards with both, and 跑得快's.
"""

import argparse
from collections.abc import Callable, Sequence
from random import Random
from time import process_time
from typing import TypeVar

from rlcard.games.doudizhu.judger import DoudizhuJudger

from core import guandan, paodekuai
from core.climbing.ranks import DECK, format_ranks, ranks_of
from core.deck import DECK_54
from core.doudizhu import legal_plays
from core.doudizhu.wilds import WILD_RANKS
from core.guandan.plays import RANKS, wild_at
from core.paodekuai import views
from tools.arena.figures import milliseconds

ROUNDS = 5
WILD_HANDS = 1000

_Hand = TypeVar("_Hand")


def microseconds_each(generate: Callable[[_Hand], object], hands: Sequence[_Hand]) -> float:
    started = process_time()
    for hand in hands:
        generate(hand)
    return (process_time() - started) * 1e6 / len(hands)


def seconds_with_four_wilds(rng: Random) -> float:
    wild = rng.choice(WILD_RANKS)
    hand = sorted([wild] * 4 + rng.sample([rank for rank in DECK if rank != wild], 16))
    started = process_time()
    legal_plays(hand, wild=wild)
    return process_time() - started


def seconds_in_guandan(rng: Random) -> float:
    level = rng.choice(RANKS)
    wild = wild_at(level)
    hand = [wild, wild, *rng.sample([card for card in DECK_54 * 2 if card != wild], 25)]
    started = process_time()
    guandan.legal_plays(hand, level)
    return process_time() - started


def seconds_in_paodekuai(rng: Random) -> float:
    hand = ranks_of(tuple(rng.sample(views.DECK, views.HAND_SIZE)))
    started = process_time()
    paodekuai.legal_plays(hand)
    return process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_plays", description=__doc__)
    parser.add_argument("--hands", type=int, default=4000, help="in each round")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    rng = Random(arguments.seed)
    # Every round has new hands, and the first also pays for filling our caches.
    for number in range(1, ROUNDS + 1):
        hands = [tuple(sorted(rng.sample(DECK, 20))) for _ in range(arguments.hands)]
        texts = [format_ranks(hand) for hand in hands]
        ours = microseconds_each(legal_plays, hands)
        theirs = microseconds_each(DoudizhuJudger.playable_cards_from_hand, texts)
        print(f"round {number}: ours {ours:.1f} µs, RLCard {theirs:.1f} µs, {theirs / ours:.1f}x")
    for name, timed in (
        ("four wilds", seconds_with_four_wilds),
        ("Guandan", seconds_in_guandan),
        ("跑得快", seconds_in_paodekuai),
    ):
        seconds = [timed(rng) for _ in range(WILD_HANDS)]
        print(f"{name}, ms: median, p99, most: {milliseconds(seconds)}")


if __name__ == "__main__":
    main()
