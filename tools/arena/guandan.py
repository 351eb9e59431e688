"""Guandan's computers against each other, in our own engine."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from statistics import fmean
from time import process_time
from typing import NamedTuple

from core.cards import ACE
from core.game import Level, Move, Result, Setup
from core.guandan.computer.player import choose, ideas
from core.guandan.game import Guandan
from core.guandan.ladder import SEATS, Ladder, verdict
from core.guandan.views import SeatView
from core.house import HouseRules
from tools.arena.figures import Estimate, Figure, milliseconds, progress
from tools.arena.hands import applied, deal_for

Player = Callable[[SeatView], Move]
HARD, NORMAL, EASY = (partial(choose, level=n) for n in (Level.HARD, Level.NORMAL, Level.EASY))


class Played(NamedTuple):
    moves: list[tuple[SeatView, Move]]
    result: Result
    ladder: Ladder  # for the next hand


def dealt(seed: int, deal: int) -> Guandan:
    """Each level in turn, with no tribute."""
    level = 2 + deal % (ACE - 1)
    return Guandan.start(
        Setup(SEATS, HouseRules(), deal_for(seed, deal), carry=Ladder((level, level)).carry)
    )


def played_out(hand: Guandan, *teams: Player) -> Played:
    moves = []
    while not hand.result:
        view = hand.view(hand.waiting[0])
        moves.append((view, teams[view.seat % 2](view)))
        hand = applied(hand, view.seat, moves[-1][1])
    assert hand.public.next_ladder
    return Played(moves, hand.result, hand.public.next_ladder)


def duel(player: Player, rival: Player, deals: int, seed: int) -> tuple[Estimate, Estimate]:
    """The share of hands won and the points a hand, with each deal played from both sides."""
    wins, points = [], []
    for deal in progress(deals, "duel"):
        hand = dealt(seed, deal)
        one, other = played_out(hand, player, rival), played_out(hand, rival, player)
        scored = (one.result.points[0], other.result.points[1])
        wins.append(fmean(gain > 0 for gain in scored))
        points.append(fmean(scored))
    return Estimate.of(wins), Estimate.of(points)


def against_rule_player(deals: int, seed: int) -> Iterator[Figure]:
    seconds = []

    def timed(view: SeatView) -> Move:
        started = process_time()
        move = HARD(view)
        seconds.append(process_time() - started)
        return move

    wins, points = duel(timed, EASY, deals, seed)
    yield f"Hard's share of hands against the rule player, {deals:,} deals", wins
    yield "Its points a hand", points
    yield "CPU ms a turn: median, p99, most", milliseconds(seconds)


def matches(number: int, seed: int) -> Iterator[Figure]:
    """From level 2 until A is passed, with tribute. The sides change seats after each match."""
    wins, deals = [], count()
    for match in progress(number, "matches"):
        ladder, teams = Ladder(), (EASY, HARD) if match % 2 else (HARD, EASY)
        while not ladder.is_passed:
            setup = Setup(SEATS, HouseRules(), deal_for(seed, next(deals)), carry=ladder.carry)
            ladder = played_out(Guandan.start(setup), *teams).ladder
        wins.append(match % 2 in verdict(ladder.carry).ahead)
    yield f"Hard's share of {number:,} matches against the rule player", Estimate.of(wins)
    yield "Hands in a match", f"{next(deals) / number:.1f}"


def levels(deals: int, seed: int) -> Iterator[Figure]:
    yield f"Normal's share against hard, {deals:,} deals", duel(NORMAL, HARD, deals, seed)[0]
    yield from _bombs_unplayed(deals, seed)


def _bombs_unplayed(deals: int, seed: int) -> Iterator[Figure]:
    routs = spurned = 0
    for deal in progress(deals, "routs"):
        moves, result, _ = played_out(dealt(seed, deal), NORMAL, HARD)
        if result.points[0] == -3:
            last_turns = {view.seat: (view, move) for view, move in moves if view.seat % 2 == 0}
            passed = (view for view, move in last_turns.values() if move.verb == "pass")
            theirs = (
                view for view in passed if view.public.to_beat and view.public.to_beat.seat % 2
            )
            routs, spurned = routs + 1, spurned + any(p.tier for v in theirs for p in v.plays)
    yield (
        "Its losses of three levels in which a last turn passed up a bomb",
        f"{spurned} of {routs}",
    )


def self_play(deals: int, seed: int) -> Iterator[Figure]:
    """How true the first hint's chance is."""
    errors: defaultdict[int, list[float]] = defaultdict(list)
    for deal in progress(deals, "self-play"):
        moves, result, _ = played_out(dealt(seed, deal), HARD, HARD)
        for view, _ in moves:
            if (chance := ideas(view)[0].chance) is not None:
                errors[min(int(5 * chance), 4)].append((view.seat in result.winners) - chance)
    for fifth, wrong_by in sorted(errors.items()):
        label = f"Share won less a chance of {20 * fifth}-{20 * fifth + 20}%, in points"
        yield label, f"{100 * fmean(wrong_by):+.1f}"
