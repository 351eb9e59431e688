"""How many hints and lessons give a reason, in hands between easy computers."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from time import process_time

from core.game import LEAST_COST, Level, Setup
from core.games import GAMES
from core.house import STANDARD
from tools.arena.figures import Figure, milliseconds, progress
from tools.arena.hands import applied, deal_for


def share_explained(deals: int, seed: int) -> Iterator[Figure]:
    for game in GAMES.values():
        counts, seconds = Counter[str](), []
        for deal in progress(deals if game.ideas else 0, game.key):
            assert game.ideas and game.judge
            state = game.start(Setup(game.solo_seats, STANDARD, deal_for(seed, deal)))
            while state.waiting:
                view = state.view(seat := state.waiting[0])
                move = game.choose(view, Random(0), Level.EASY)
                if seat == 0 and not game.is_stuck(view):
                    started, hint = process_time(), game.ideas(view)[0]
                    seconds.append(process_time() - started)
                    counts.update(hints=1, explained=bool(hint.grounds))
                    if (found := game.judge(view, move)) and found.cost >= LEAST_COST:
                        counts.update(lessons=1, taught=bool(found.best.grounds or found.faults))
                state = applied(state, seat, move)
        if counts:
            label = f"{game.key}: with a reason, of the hints with a choice, and of the lessons"
            yield label, "{explained} of {hints}, {taught} of {lessons}".format_map(counts)
            yield "  CPU ms for all of a turn's hints: median, p99, most", milliseconds(seconds)
