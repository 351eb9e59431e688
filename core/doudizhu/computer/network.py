"""The networks that rate each Dou Dizhu move: one by wins, and one by points."""

from collections.abc import Sequence
from math import tanh

from core.climbing.features import ceilings
from core.climbing.network import BaseNetwork
from core.climbing.splits import plays_needed, splits_of
from core.doudizhu.computer.features import move_features, position_features
from core.doudizhu.computer.position import PASS, Move, Position, position_of

_ANY_POSITION = position_of(0, 0, [])
_POSITION_CEILINGS = ceilings(position_features(_ANY_POSITION, [], 0))
_MOVE_CEILINGS = ceilings(move_features(_ANY_POSITION, PASS, splits_of(0, 0, 0), 0))
FIRST_MOVE_ROW = sum(_POSITION_CEILINGS)


class Network(BaseNetwork):
    """Its rating is the log-odds that the seat's side wins."""

    CEILINGS = _POSITION_CEILINGS + _MOVE_CEILINGS


class PointsNetwork(Network):
    """Rates a move by the points that it can expect, for each that is at stake so far."""

    FILE, SLOPE = "points.npz", 1 / 8
    MOST_GAIN = 6

    @classmethod
    def gain(cls, rating: float) -> float:
        return cls.MOST_GAIN * tanh(cls.SLOPE * rating / 2)


def rate(
    position: Position, history: Sequence[Move], moves: Sequence[Move]
) -> list[tuple[float, float]]:
    """Each move's rating by wins, and by points."""
    splits = splits_of(position.hand, position.unseen, position.longest_rival)
    plays_now = plays_needed(position.hand, splits)
    shared = position_features(position, history, plays_now)
    each = [move_features(position, move, splits, plays_now) for move in moves]
    wins, points = (
        kind.trained().log_odds(shared, each).tolist() for kind in (Network, PointsNetwork)
    )
    return [*zip(wins, points, strict=True)]
