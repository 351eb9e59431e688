"""The computer's moves, hints and judgements, from one seat's view."""

from math import sqrt, tanh

from core.climbing.tricks import PASS
from core.game import MOST_IDEAS, Idea, Judgement, Level, Move, Refusal
from core.paodekuai.computer.by_rule import by_rule
from core.paodekuai.computer.coach import PaoDeKuaiCoach
from core.paodekuai.computer.network import Network
from core.paodekuai.moves import play_move, turn_of
from core.paodekuai.plays import Play
from core.paodekuai.views import SeatView, owed_for

UNNOTICED = 1.5  # the loss of points that the normal level puts up with
WHOLE_SWING = 30  # points, between a usual win and a usual loss
# The log-odds of going out first, for each of `chance_inputs`.
CHANCE_WEIGHTS = (-0.593, 1.457, -0.484, -0.154, 0.416, -14.548)


def choose(view: SeatView, level: Level) -> Move:
    """It plays whenever it can, even where a house rule would let it pass."""
    if view.is_stuck:
        return PASS
    if level == Level.EASY:
        return play_move(by_rule(view))
    points = best_first(view)
    best = next(iter(points))
    if level == Level.NORMAL and points[best] - points[usual := by_rule(view)] <= UNNOTICED:
        return play_move(usual)
    return play_move(best)


def ideas(view: SeatView) -> list[Idea]:
    coach = PaoDeKuaiCoach(view)
    if view.is_stuck:
        return [coach.idea(None, None)]
    rated = [*best_first(view).items()][:MOST_IDEAS]
    return [coach.idea(play, chance_of(view, play, points)) for play, points in rated]


def judge(view: SeatView, move: Move) -> Judgement | None:
    """The network knows no pass by choice."""
    if move == PASS or isinstance(turn := turn_of(move, view), Refusal) or turn.play is None:
        return None
    points = best_first(view)
    best = next(iter(points))
    chance, best_chance = (chance_of(view, play, points[play]) for play in (turn.play, best))
    loss = max(points[best] - points[turn.play], 0)
    cost = max(best_chance - chance, loss / WHOLE_SWING)
    return PaoDeKuaiCoach(view).judgement(turn.play, best, (chance, best_chance), cost, loss)


def best_first(view: SeatView) -> dict[Play, float]:
    """Each play, with the points to expect after it. One that goes out is always the first."""
    plays = view.plays
    rated = zip(plays, Network.trained().points(view, plays), strict=True)
    return dict(sorted(rated, key=lambda each: (len(each[0]) < len(view.cards), -each[1])))


def chance_of(view: SeatView, play: Play, points: float) -> float:
    if len(play) == len(view.cards):
        return 1
    log_odds = sum(w * x for w, x in zip(CHANCE_WEIGHTS, chance_inputs(view, points), strict=True))
    return 0.5 + 0.5 * tanh(log_odds / 2)


def chance_inputs(view: SeatView, points: float) -> tuple[float, ...]:
    """The same points mean a surer win where fewer are at stake, and where no bomb earns them."""
    table, seats = view.public, len(view.public.cards_left)
    theirs = sum(owed_for(n) for seat, n in enumerate(table.cards_left) if seat != view.seat)
    at_stake, ranks = sqrt(theirs + len(view.cards) + 1), view.ranks
    gain = (points - table.bomb_points(view.seat)) / at_stake
    bombs = sum(ranks.count(rank) == 4 for rank in {*ranks}) * (seats - 1) / at_stake
    return 1, gain, seats - 2, theirs / at_stake, len(view.cards) / at_stake, bombs
