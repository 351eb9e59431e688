"""What a report's buttons ask for in a group. They mean the same in the chat and on the page."""

import re

from bot.games.paths import CHAT, GAME, NIGHT, group_asked_about, group_named
from bot.sessions.contests import boards, sign_up
from bot.sessions.contests.sign_up import Step
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction
from bot.store import boards as stored_boards
from bot.store import notified
from bot.store.boards import Board
from bot.store.nights import Night
from core.games import GAMES

_ARGS = {
    "night": f"open {CHAT} {GAME}|({'|'.join(Step)}) {NIGHT}(?: ([0-9]{{1,18}}))?",
    "notify": f"(on|off) {CHAT}",
    "board": f"{CHAT} {GAME}",
}


def group_concerned(tx: Transaction, verb: str, arg: str) -> int | None:
    """Only its members may ask."""
    if verb in ("report", "turn"):
        return group_asked_about(tx, arg)
    return group_named(tx, _read(verb, arg))


def night(tx: Transaction, person: int, arg: str, thread: int = 0, is_admin: bool = False) -> Night:
    chat, game_key, step, night_id, other = _read("night", arg).groups()
    if chat:
        return sign_up.open_night(tx, (int(chat), thread), person, GAMES[game_key])
    return sign_up.take(tx, night_id, Step(step), person, int(other or 0), is_admin)


def notify(tx: Transaction, person: int, arg: str) -> tuple[int, bool]:
    """The group, and whether they are now told of it."""
    found = _read("notify", arg)
    chat_id, is_on = group_named(tx, found) or 0, found[1] == "on"
    (notified.add if is_on else notified.remove)(tx.db, chat_id, person)
    return chat_id, is_on


def board(tx: Transaction, person: int, arg: str, thread: int = 0) -> str:
    """Puts them on it, and gives the game that they mean to play."""
    found = _read("board", arg)
    chat_id = group_named(tx, found) or 0
    boards.join(tx, stored_boards.get(tx.db, chat_id) or Board(chat_id, thread, found[2]), person)
    return found[2]


def _read(verb: str, arg: str) -> re.Match[str]:
    if (found := re.fullmatch(_ARGS[verb], arg)) is None:
        raise Refused(Reason.NO_SUCH_REPORT)
    return found
