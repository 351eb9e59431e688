"""The network that rates each Guandan move for its team."""

from collections.abc import Sequence

from core.climbing.features import ceilings
from core.climbing.network import BaseNetwork, Floats
from core.guandan.computer.features import move_features, position_features
from core.guandan.computer.packed import PASS, Move
from core.guandan.computer.position import Position, position_of

_ANY_POSITION = position_of(0, 0, 0, [])
_POSITION_CEILINGS = ceilings(position_features(_ANY_POSITION, []))
FIRST_MOVE_ROW = sum(_POSITION_CEILINGS)


class Network(BaseNetwork):
    CEILINGS = _POSITION_CEILINGS + ceilings(move_features(_ANY_POSITION, PASS))

    def rate(self, position: Position, history: Sequence[Move], moves: Sequence[Move]) -> Floats:
        """The log-odds of the reward, which is for going out first, then the partner's place."""
        shared = position_features(position, history)
        return self.log_odds(shared, [move_features(position, move) for move in moves])
