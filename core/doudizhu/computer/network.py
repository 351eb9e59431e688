"""The network that gives each Dou Dizhu move its side's chance of winning."""

from collections.abc import Sequence

from core.climbing.features import ceilings
from core.climbing.network import BaseNetwork, Floats
from core.climbing.splits import plays_needed, splits_of
from core.doudizhu.computer.features import move_features, position_features
from core.doudizhu.computer.position import PASS, Move, Position, position_of

_ANY_POSITION = position_of(0, 0, [])
_POSITION_CEILINGS = ceilings(position_features(_ANY_POSITION, [], 0))
_MOVE_CEILINGS = ceilings(move_features(_ANY_POSITION, PASS, splits_of(0, 0, 0), 0))
FIRST_MOVE_ROW = sum(_POSITION_CEILINGS)


class Network(BaseNetwork):
    CEILINGS = _POSITION_CEILINGS + _MOVE_CEILINGS

    def rate(self, position: Position, history: Sequence[Move], moves: Sequence[Move]) -> Floats:
        """The log-odds that the seat's side wins after each move."""
        splits = splits_of(position.hand, position.unseen, position.longest_rival)
        plays_now = plays_needed(position.hand, splits)
        return self.log_odds(
            position_features(position, history, plays_now),
            [move_features(position, move, splits, plays_now) for move in moves],
        )
