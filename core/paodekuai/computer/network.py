"""The network that gives each 跑得快 move the points that its player can expect."""

from collections.abc import Sequence

from core.climbing.features import ceilings
from core.climbing.network import BaseNetwork, sigmoid
from core.climbing.ranks import THREE
from core.climbing.splits import pack
from core.paodekuai.computer import features
from core.paodekuai.computer.features import (
    Move,
    move_features,
    position_features,
    position_of,
    splits_in,
)
from core.paodekuai.plays import Kind, Play
from core.paodekuai.views import SeatView

POINTS_SPAN = 96  # a reward from 0 to 1 covers this many points, with no gain in the middle

_KINDS = {kind: number for number, kind in enumerate(Kind, features.SINGLE)}
_ANY_POSITION = position_of(0, [], 2)
_POSITION_CEILINGS = ceilings(position_features(_ANY_POSITION, []))
_MOVE_CEILINGS = ceilings(move_features(_ANY_POSITION, features.PASS, splits_in(_ANY_POSITION)))
FIRST_MOVE_ROW = sum(_POSITION_CEILINGS)


def move_of(play: Play | None) -> Move:
    if play is None:
        return features.PASS
    return Move(pack(play), _KINDS[play.kind], play.body[0] - THREE, len({*play.body}))


class Network(BaseNetwork):
    CEILINGS = _POSITION_CEILINGS + _MOVE_CEILINGS

    def points(self, view: SeatView, plays: Sequence[Play]) -> list[float]:
        history = [move_of(turn.play) for turn in view.public.turns]
        position = position_of(pack(view.ranks), history, len(view.public.cards_left))
        splits = splits_in(position)
        moves = [move_features(position, move_of(play), splits) for play in plays]
        rewards = sigmoid(self.log_odds(position_features(position, history), moves))
        return [(reward - 0.5) * POINTS_SPAN for reward in rewards.tolist()]
