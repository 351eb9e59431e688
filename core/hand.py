"""One playing of a deal: its moves, and who made each."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from core.game import HandState, Move, Refusal, Setup
from core.games import GAMES


class By(StrEnum):
    PLAYER = "player"
    CLOCK = "clock"
    AUTO = "auto"  # the bot, in a person's seat
    COMPUTER = "computer"


class Played(NamedTuple):
    seat: int
    move: Move
    by: By | None  # None where the release that stored it did not say


@dataclass(frozen=True, slots=True)
class Hand:
    id: str
    game_key: str
    setup: Setup
    state: HandState
    moves: tuple[Played, ...] = ()

    @classmethod
    def start(cls, hand_id: str, game_key: str, setup: Setup) -> Self:
        return cls(hand_id, game_key, setup, GAMES[game_key].start(setup))

    def apply(self, seat: int, move: Move, by: By | None) -> "Hand | Refusal":
        state = self.state.apply(seat, move)
        if isinstance(state, Refusal):
            return state
        moves = (*self.moves, Played(seat, move, by))
        return Hand(self.id, self.game_key, self.setup, state, moves)
