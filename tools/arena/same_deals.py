"""Whether skill shows on the day's deals, by players other than those that chose them."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from statistics import fmean

from bot.sessions.contests.dealing import SEAT, play_matters, setup_for
from core import matchpoints
from core.fair import Deal
from core.game import AnySeatView, Game, HandState, Level, Move
from core.games import GAMES
from tools.arena.figures import Estimate, Figure, progress
from tools.arena.hands import applied, deal_for

# How often each player makes one of the hint's lesser ideas, in place of its first.
SLIPS = (0.03, *(0.15 + 0.035 * n for n in range(11)))
CONTEST = 12  # deals
DRAWS = 2000

Player = Callable[[HandState, int], Move]


class Table:
    """Plays one deal many times, and remembers what the computer thought of each position."""

    def __init__(self, game: Game, deal: Deal) -> None:
        self._game, self._start = game, game.start(setup_for(game, deal))
        self._hard: dict[AnySeatView, Move] = {}

    def points(self, player: Player) -> int:
        state = self._start
        while state.waiting:
            seat = state.waiting[0]
            state = applied(
                state, seat, (player if seat == SEAT else self.at(Level.HARD))(state, seat)
            )
        assert state.result
        return state.result.points[SEAT]

    def at(self, level: Level) -> Player:
        def choose(state: HandState, seat: int) -> Move:
            if level != Level.HARD:
                return self._game.choose(state.view(seat), Random(0), level)
            if (view := state.view(seat)) not in self._hard:
                self._hard[view] = self._game.choose(view, Random(0), level)
            return self._hard[view]

        return choose

    def slipping(self, rate: float, random: Random) -> Player:
        def choose(state: HandState, seat: int) -> Move:
            if random.random() >= rate:
                return self.at(Level.HARD)(state, seat)
            assert self._game.ideas
            best, *lesser = self._game.ideas(state.view(seat))[:4]
            return random.choice(lesser or [best]).move._replace(cards=())

        return choose


def measure(key: str, deals: int, seed: int) -> Iterator[Figure]:
    game, random, numbers = GAMES[key], Random(seed), count()
    any_deals: list[list[int]] = []
    chosen: list[list[int]] = []
    for _ in progress(deals, key):
        while True:
            table = Table(game, deal_for(seed, next(numbers)))
            matters = play_matters(*(table.points(table.at(level)) for level in Level))
            if matters or len(any_deals) < deals:
                points = [table.points(table.slipping(rate, random)) for rate in SLIPS]
                any_deals += [points] * (len(any_deals) < deals)
            if matters:
                chosen.append(points)
                break
    yield f"{key}: deals tried for each that is chosen", f"{next(numbers) / deals:.1f}"
    for name, played in (("any deals", any_deals), ("chosen deals", chosen)):
        level = Estimate.of([len(set(points)) == 1 for points in played])
        yield f"{key}, {deals} {name}: share that leave all twelve level", level
    for name, played, contest in (
        ("deals of their own", any_deals, _by_own_points),
        ("the same deals, not chosen", any_deals, _by_scores),
        ("the same chosen deals", chosen, _by_scores),
    ):
        firsts = fmean(_share_of_first(contest(played, random)) for _ in range(DRAWS))
        yield f"{key}: the best comes first, on {name}", f"{firsts:.2f}"


def _by_own_points(played: list[list[int]], random: Random) -> list[float]:
    return [sum(each[n] for each in random.choices(played, k=CONTEST)) for n in range(len(SLIPS))]


def _by_scores(played: list[list[int]], random: Random) -> list[float]:
    drawn = [
        (each, matchpoints.scores(Counter(each))) for each in random.choices(played, k=CONTEST)
    ]
    return [fmean(scores[each[n]] for each, scores in drawn) for n in range(len(SLIPS))]


def _share_of_first(totals: list[float]) -> float:
    places = matchpoints.places(totals)
    return (places[0] == 1) / places.count(1)
