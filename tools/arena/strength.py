"""Dou Dizhu's levels and its use of wilds, each against the hard computer."""

from collections.abc import Iterator
from time import process_time

from core.doudizhu.computer.player import choose
from core.doudizhu.computer.ratings import Rater
from core.doudizhu.moves import play_move
from core.doudizhu.views import SeatView
from core.game import Level, Move
from tools.arena.figures import Figure, milliseconds
from tools.arena.selfplay import GAMES, at_level, win_rate


def own_rank_only(view: SeatView) -> Move:
    return play_move(Rater.of(view).as_own_rank().play, view.public.wild)


def wilds(deals: int, seed: int) -> Iterator[Figure]:
    seconds = []

    def timed(view: SeatView) -> Move:
        started = process_time()
        move = choose(view, Level.HARD)
        seconds.append(process_time() - started)
        return move

    rate = win_rate(timed, own_rank_only, True, deals, seed)
    yield f"Win rate against wilds at their own rank, {deals:,} deals", rate
    yield "CPU ms a turn: median, p99, most", milliseconds(seconds)


def levels(deals: int, seed: int) -> Iterator[Figure]:
    for game, has_wilds in GAMES.items():
        for level in (Level.EASY, Level.NORMAL):
            rate = win_rate(at_level(level), at_level(Level.HARD), has_wilds, deals, seed)
            yield f"Win rate of {level} against hard, {game}, {deals:,} deals", rate
