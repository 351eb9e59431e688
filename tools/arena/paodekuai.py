"""跑得快's computers against each other, in our own engine."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean
from time import process_time

from core.game import Level, Move, Result, Setup
from core.house import STANDARD
from core.paodekuai.computer.player import choose, ideas
from core.paodekuai.game import GAME, PaoDeKuai
from core.paodekuai.moves import play_move
from core.paodekuai.views import SeatView
from tools.arena.figures import Estimate, Figure, milliseconds, progress
from tools.arena.hands import applied, deal_for

Player = Callable[[SeatView], Move]
HARD, NORMAL, EASY = (partial(choose, level=n) for n in (Level.HARD, Level.NORMAL, Level.EASY))


def played_out(
    seed: int, deal: int, players: Sequence[Player]
) -> tuple[list[tuple[SeatView, Move]], Result]:
    """With each turn that had a play."""
    hand, moves = PaoDeKuai.start(Setup(len(players), STANDARD, deal_for(seed, deal))), []
    while not hand.result:
        view = hand.view(hand.waiting[0])
        move = players[view.seat](view)
        moves += [(view, move)] if move.arg else []
        hand = applied(hand, view.seat, move)
    return moves, hand.result


def gain(player: Player, rival: Player, seats: int, deals: int, seed: int) -> Estimate:
    """Points a hand, from each seat of each deal. Like players would average nothing."""

    def points(deal: int, seat: int) -> int:
        players = [player if each == seat else rival for each in range(seats)]
        return played_out(seed, deal, players)[1].points[seat]

    each_deal = progress(deals, f"{seats} seats")
    return Estimate.of([fmean(points(deal, seat) for seat in range(seats)) for deal in each_deal])


def against_rule_player(deals: int, seed: int) -> Iterator[Figure]:
    seconds = []

    def timed(view: SeatView) -> Move:
        started = process_time()
        move = HARD(view)
        seconds.extend([process_time() - started] if move.arg else [])
        return move

    played_out(seed, deals, [HARD, HARD])  # which reads the weights
    for seats in GAME.seats:
        label = f"Hard's points a hand on the rule player, {seats} seats, {deals:,} deals"
        yield label, gain(timed, EASY, seats, deals, seed)
    yield "CPU ms a play: median, p99, most", milliseconds(seconds)


def levels(deals: int, seed: int) -> Iterator[Figure]:
    for seats in GAME.seats:
        label = f"points a hand, {seats} seats, {deals:,} deals"
        yield f"Normal on hard: {label}", gain(NORMAL, HARD, seats, deals, seed)
        yield (
            f"The rule player on the lowest first: {label}",
            gain(EASY, _lowest, seats, deals, seed),
        )


def self_play(deals: int, seed: int) -> Iterator[Figure]:
    """How true the first hint's chance is."""
    errors: defaultdict[int, list[float]] = defaultdict(list)
    for deal in progress(deals, "self-play"):
        moves, result = played_out(seed, deal, [HARD] * (2 + deal % 2))
        for view, _ in moves:
            chance = ideas(view)[0].chance or 0
            errors[min(int(5 * chance), 4)].append((view.seat in result.winners) - chance)
    for fifth, wrong_by in sorted(errors.items()):
        label = f"Share won less a chance of {20 * fifth}-{20 * fifth + 20}%, in points"
        yield label, f"{100 * fmean(wrong_by):+.1f}"


def _lowest(view: SeatView) -> Move:
    """It sheds its lowest card in as long a play as it can, and bombs last."""
    return play_move(
        min(view.plays, key=lambda p: (p.tier, p.body[0], -len(p), p.kickers), default=None)
    )
