"""What the computer can be asked. These run in other processes, and see one seat's view alone."""

from collections.abc import Sequence
from random import Random

from core.game import AnySeatView, Idea, Judgement, Level, Move
from core.games import GAMES


def choose(game_key: str, view: AnySeatView, level: str, dice: bytes | None = None) -> Move:
    return GAMES[game_key].choose(view, Random(dice), Level(level))


def time_out(game_key: str, view: AnySeatView) -> Move:
    return GAMES[game_key].on_timeout(view)


def advise(game_key: str, view: AnySeatView) -> Sequence[Idea]:
    """Best first."""
    ideas = GAMES[game_key].ideas
    return ideas(view) if ideas else [Idea(choose(game_key, view, Level.HARD))]


def judge(game_key: str, view: AnySeatView, move: Move) -> Judgement | None:
    judged = GAMES[game_key].judge
    return judged(view, move) if judged else None
