"""What practice's buttons and commands ask for. They mean the same in the chat and on the page."""

import re

from bot.sessions.practice import drills, trying
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store.drills import PUZZLE
from bot.store.lessons import Lesson
from core.company import Seat
from core.game import Move, Refusal
from core.games import find_game

_LESSON = re.compile(r"([0-9a-f]{12}) ?([0-9]{1,3})")
_PUZZLE_NUMBER = re.compile(r"(?:#|第|no\.? ?)? ?(\d{1,9}) ?[题題关關号號]?", re.IGNORECASE)


def practice(tx: Transaction, who: Seat, arg: str) -> TableView | None:
    """A hand's id and a turn of it, or else the next lesson that is due, if there is one."""
    if found := _LESSON.fullmatch(arg):
        return trying.play_from(tx, who, Lesson(found[1], int(found[2])))
    return trying.next_lesson(tx, who)


def puzzle(tx: Transaction, person: int, arg: str) -> str:
    """As the next two, it gives the path of the report to show."""
    if not (found := _PUZZLE_NUMBER.fullmatch(arg)) and arg:
        raise Refused(Refusal(Reason.NO_SUCH_PUZZLE, str(drills.how_many(PUZZLE))))
    drills.begin(tx, person, PUZZLE, int(found[1]) if found else None)
    return "drill"


def learn(tx: Transaction, person: int, arg: str) -> str:
    if not arg:
        return "learn"
    name, number = (arg[:-1], int(arg[-1])) if arg[-1] in "123" else (arg, None)
    if (game := find_game(name)) is None:
        raise Refused(Reason.NOTHING_TO_LEARN)
    drills.begin(tx, person, game.family, number)
    return "drill"


def drill(tx: Transaction, person: int, arg: str) -> str:
    stamp, _, move = arg.partition(" ")
    drills.act(tx, person, stamp, Move.parse(move))
    return "drill"


DRILLS = {"puzzle": puzzle, "learn": learn, "drill": drill}
