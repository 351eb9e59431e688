"""The chances in hints and reviews, and the doubling, measured on one run of hard self-play."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean
from time import process_time

import numpy as np

from core.doudizhu.computer.castings import best_castings
from core.doudizhu.computer.player import choose, ideas, judge
from core.doudizhu.moves import DOUBLES
from core.doudizhu.views import SEATS, PublicView, SeatView
from core.game import Level, Move
from tools.arena.figures import Estimate, Figure, milliseconds
from tools.arena.selfplay import GAMES, Played, self_play

REVIEWED = 60  # hands


def chances_and_doubling(deals: int, seed: int) -> Iterator[Figure]:
    for game, has_wilds in GAMES.items():
        hands, chances = hinted_hands(has_wilds, deals, seed)
        yield f"With {game}, {deals:,} deals", ""
        yield from calibration(hands, chances)
        yield from doubling(hands)
        yield "  CPU ms to judge a seat's hand: median, p99, most", review_time(hands[:REVIEWED])


def hinted_hands(has_wilds: bool, deals: int, seed: int) -> tuple[list[Played], list[list[float]]]:
    """Hands in which everyone takes the first hint, and the chance given at each turn of each."""
    hands, chances = [], [list[float]()]

    def player(view: SeatView) -> Move:
        if not view.public.is_playing:
            return choose(view, Level.HARD)
        idea = ideas(view)[0]
        chances[-1].append(idea.chance or 0)
        return idea.move

    for hand in self_play(player, has_wilds, deals, seed):
        hands.append(hand)
        chances.append([])
    return hands, chances[:-1]


def calibration(hands: list[Played], chances: list[list[float]]) -> Iterator[Figure]:
    """For each tenth, the share won less the chance given. A hand's turns count as one sample."""
    turns, gaps = np.zeros((2, 10, len(hands)))
    for number, (hand, given) in enumerate(zip(hands, chances, strict=True)):
        for turn, chance in zip(hand.end.turns, given, strict=True):
            tenth = min(int(10 * chance), 9)
            turns[tenth, number] += 1
            gaps[tenth, number] += 100 * (hand.won(turn.seat) - chance)
    for tenth in np.flatnonzero(turns.sum(axis=1)).tolist():
        count = turns[tenth].sum()
        gap = gaps[tenth].sum() / count
        margin = 1.96 * np.linalg.norm(gaps[tenth] - gap * turns[tenth]) / count
        label = f"  Won less given, at {10 * tenth}-{10 * tenth + 10}%, {count:,.0f} turns"
        yield label, f"{gap:+.1f} ± {margin:.1f}"


def doubling(hands: list[Played]) -> Iterator[Figure]:
    """No choice affects the play, so each seat's is swapped in the final score."""
    gains = defaultdict(list)
    for _, end in hands:
        for times in DOUBLES:
            by_seat = (
                _points(end, seat, end.doubles[seat]) - _points(end, seat, times)
                for seat in range(SEATS)
            )
            gains[times].append(fmean(by_seat))
    for times, samples in gains.items():
        yield f"  Points a hand gained over always x{times}", Estimate.of(samples)
    choices = [times for _, end in hands for times in end.doubles]
    shares = (f"{choices.count(times) / len(choices):.2f}" for times in DOUBLES)
    yield "  Shares of x1, x2 and x4", ", ".join(shares)


def review_time(hands: list[Played]) -> str:
    seconds = []
    for hand in hands:
        for seat in range(SEATS):
            best_castings.cache_clear()
            started = process_time()
            for view, move in hand.moves:
                if view.seat == seat:
                    judge(view, move)
            seconds.append(process_time() - started)
    return milliseconds(seconds)


def _points(end: PublicView, seat: int, times: int) -> int:
    doubles = (*end.doubles[:seat], times, *end.doubles[seat + 1 :])
    result = replace(end, doubles=doubles).result
    return result.points[seat] if result else 0
