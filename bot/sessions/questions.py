"""What the computer can be asked. These run in other processes. A choice sees one seat's view."""

import json
from collections.abc import Sequence
from random import Random

from bot.sessions.refusals import allowed
from core.company import Seat
from core.doudizhu.moves import play_move
from core.doudizhu.puzzles import Position, best_line
from core.doudizhu.solver import Solver
from core.game import AnySeatView, Idea, Judgement, Level, Move
from core.games import GAMES
from core.hand import By, Hand
from core.replay import replay


def choose(game_key: str, view: AnySeatView, level: str, dice: bytes | None = None) -> Move:
    return GAMES[game_key].choose(view, Random(dice), Level(level))


def time_out(game_key: str, view: AnySeatView, level: str) -> Move:
    """No better a move than the computer would make in that seat."""
    game = GAMES[game_key]
    move = game.on_timeout(view)
    return move if level == Level.HARD or move == game.empty_move else choose(game_key, view, level)


def play_out(record: str, seats: Sequence[Seat]) -> Hand:
    """The hand once the computer has finished it, in each seat at that seat's level."""
    hand = replay("", json.loads(record))
    while waiting := hand.state.waiting:
        seat, sitter = waiting[0], seats[waiting[0]]
        move = choose(hand.game_key, hand.state.view(seat), sitter.level, b"")
        hand = allowed(hand.apply(seat, move, By.COMPUTER if sitter.is_computer else By.AUTO))
    return hand


def advise(game_key: str, view: AnySeatView) -> Sequence[Idea]:
    """Best first."""
    ideas = GAMES[game_key].ideas
    return ideas(view) if ideas else [Idea(choose(game_key, view, Level.HARD))]


def judge(game_key: str, view: AnySeatView, move: Move) -> Judgement | None:
    judged = GAMES[game_key].judge
    return judged(view, move) if judged else None


def line_of_play(position: Position) -> tuple[bool, list[Move]]:
    """Whether the side to move wins a puzzle, and how the rest goes at best."""
    solver, position = Solver(position.hand, position.rival), position._replace(side=0)
    return bool(solver.winning(*position)), [play_move(p) for _, p in best_line(solver, position)]
