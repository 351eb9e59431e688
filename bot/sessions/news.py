"""What the service tells a front end of that is no change to a table."""

from enum import StrEnum
from typing import NamedTuple

from bot.store.boards import Board
from bot.store.nights import Night


class BoardMoved(NamedTuple):
    board: Board
    day: int
    is_closed: bool = False


class ChallengeTried(NamedTuple):
    challenge_id: str
    maker: int
    tell_at: float


class NightNews(StrEnum):
    ENTERED = "entered"
    CHANGED = "changed"  # who is in, or which tables are still playing
    CALLED = "called"  # it starts soon
    ROUND = "round"  # has begun
    WAITING = "waiting"  # their table has finished the round
    DROPPED = "dropped"  # they are out, by no act of theirs
    ENDED = "ended"


class NightMoved(NamedTuple):
    night: Night
    moment: NightNews
    people: tuple[int, ...] = ()  # whom it concerns, besides the group


class Opened(NamedTuple):
    """A table or a night, of which these people asked to be told."""

    chat_id: int
    people: tuple[int, ...]
    hand_id: str = ""
    night_id: str = ""


News = BoardMoved | ChallengeTried | NightMoved | Opened
