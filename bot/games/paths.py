"""Each report has a path, such as `day ddz`. Buttons carry them, so they are a stored format."""

import re
from collections.abc import Callable

from bot.games import ways_in
from bot.games.contests import days, deals, groups, nights
from bot.games.practice import drills, lessons
from bot.games.report import Audience, Report
from bot.sessions.contests import comparing
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction
from bot.store import chats
from bot.store import nights as stored_nights
from core.company import Company
from core.games import GAMES

CHAT, NIGHT = r"(?P<chat>-[1-9][0-9]{0,17})", r"(?P<night>[0-9a-f]{12})"
GAME = f"({'|'.join(key for key, game in GAMES.items() if game.same_deals)})"
_DEAL = r"(?P<contest>[a-z0-9-]+) (?P<number>[1-9])"
STEPS = f"{_DEAL} ([a-z0-9]+)"
_DAY = r"([1-9][0-9]{5})"

# Those that can be asked for. One that names a chat or a night is only for that group's members.
_ASKED: dict[str, Callable[..., Report]] = {
    f"day(?: {GAME})?(?: {_DAY})?": days.my_day,
    f"deal {_DEAL}": deals.deal,
    f"steps {STEPS}(?: ([0-9]{{1,3}}))?": deals.steps,
    f"board {CHAT} {_DAY} (day|week|month)": days.board,
    f"night {NIGHT}": nights.night,
    f"partners {NIGHT}": nights.partners,
    f"manage {NIGHT}": nights.manage,
    f"group {CHAT}": groups.group,
    f"nights {CHAT}": groups.past_nights,
    "tried ([0-9a-f]{12})": lessons.tried,
    "games": ways_in.games,
    "friends": ways_in.friends,
    "puzzles": drills.puzzle_progress,
    "learn": drills.games_to_learn,
    f"first-hand {GAME}": drills.first_hand,
}
# And those that the bot alone sends.
_TOLD: dict[str, Callable[..., Report]] = {
    "drill": drills.drill,
    "practice": lessons.left,
    r"link (\w+)": deals.challenge_link,
    f"winners {CHAT} {_DAY}": days.winners,
    f"call {NIGHT}": nights.call,
    f"round {NIGHT} ([0-9]+)": nights.round_begun,
    f"will-notify {CHAT}": groups.will_notify,
    r"table-opened (\w+)": groups.table_opened,
    f"night-opened {NIGHT}": groups.night_opened,
}


def write(to: Audience, path: str) -> Report:
    for pattern, report in (_ASKED | _TOLD).items():
        if found := re.fullmatch(pattern, path):
            return report(to, *found.groups())
    raise Refused(Reason.NO_SUCH_REPORT)


def under_result(table: Company) -> str | None:
    """The report that goes with the result of a hand that a series has arranged."""
    if table.contest:
        return f"deal {table.contest.id} {table.contest.number}"
    return f"tried {table.hand_id}" if table.is_arranged else None


def group_asked_about(tx: Transaction, path: str) -> int | None:
    """Raises `Refused` for one that can't be asked for."""
    for pattern in _ASKED:
        if found := re.fullmatch(pattern, path):
            return group_named(tx, found)
    raise Refused(Reason.NO_SUCH_REPORT)


def require_seen(tx: Transaction, reader: int, path: str) -> None:
    """As writing it would, for a front end that writes it later and must refuse now."""
    found = re.match(f"(?:deal|steps) {_DEAL}", path)
    if found and not comparing.may_see(tx, reader, found["contest"], int(found["number"])):
        raise Refused(Reason.PLAY_IT_FIRST)


def group_named(tx: Transaction, found: re.Match[str]) -> int | None:
    """By its id, or by one of its nights."""
    named = found.groupdict()
    if night_id := named.get("night"):
        if (night := stored_nights.get(tx.db, night_id)) is None:
            raise Refused(Reason.NO_NIGHT)
        return night.chat_id
    return chats.get(tx.db, int(named["chat"])).id if named.get("chat") else None
