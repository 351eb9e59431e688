"""A group's board of the day's deals."""

from collections import defaultdict
from typing import NamedTuple

from bot.sessions.contests import calendar, scoring
from bot.sessions.contests.scoring import Placing
from bot.sessions.news import BoardMoved
from bot.sessions.transaction import Transaction
from bot.store import agenda, boards, chats, people, tries
from bot.store.agenda import Item, Job
from bot.store.boards import Board
from core import matchpoints
from core.games import GAMES
from core.series import Daily

# Between two groups' closes, so that thousands take only a little of the bot's calls at a time.
CLOSING_GAP = 0.4


class Total(NamedTuple):
    """One person's, over several days."""

    place: int
    person: int
    name: str
    means: float  # added up
    days: int


def join(tx: Transaction, board: Board, person: int) -> None:
    boards.place(tx.db, board)
    boards.join(tx.db, board.chat_id, person)
    today = calendar.today(tx)
    ids = (calendar.contest_id(key, today) for key in GAMES if GAMES[key].same_deals)
    if any(tries.of_people(tx.db, contest_id, [person]) for contest_id in ids):
        _moved(tx, board, today)


def leave(tx: Transaction, chat_id: int, person: int) -> None:
    today, board = calendar.today(tx), boards.get(tx.db, chat_id)
    anyone_played = agenda.has(tx.db, _closing(chat_id, today))
    if boards.leave(tx.db, chat_id, person) and board and anyone_played:
        tx.tell(BoardMoved(board, today))


def has_played(tx: Transaction, person: int, day: int) -> None:
    for board in boards.of_person(tx.db, person):
        _moved(tx, board, day)


def close(tx: Transaction, about: str) -> float | None:
    """A job on the agenda."""
    former_id, day = map(int, about.split())
    if tx.now < (end := calendar.end_of(tx, day)):
        return end
    chat_id = chats.get(tx.db, former_id).id
    if chat_id != former_id and agenda.has(tx.db, _closing(chat_id, day)):
        return None  # it has become a supergroup, which closes for both
    if (by_game := of_day(tx, chat_id, day)) and (board := boards.get(tx.db, chat_id)):
        means = ((key, line.person, line.mean) for key, lines in by_game.items() for line in lines)
        boards.add_day(tx.db, chat_id, day, means)
        tx.tell(BoardMoved(board, day, is_closed=True))
    return None


def of_day(tx: Transaction, chat_id: int, day: int) -> dict[str, list[Placing]]:
    """Each game that one of its members has finished a deal of."""
    members, by_game = boards.members(tx.db, chat_id), {}
    for key in (key for key, game in GAMES.items() if game.same_deals):
        contest_id = calendar.contest_id(key, day)
        finished = [each for each in tries.of_people(tx.db, contest_id, members) if each.hand_id]
        deals = {(contest_id, place + 1): place for place in range(Daily.IN_A_DAY)}
        if finished and (lines := scoring.lines(tx, finished, deals)):
            by_game[key] = lines
    return by_game


def of_days(tx: Transaction, chat_id: int, last: int, days: int) -> dict[str, list[Total]]:
    """The days up to `last`, added up. That one may still be open, so it is worked out afresh."""
    sums: defaultdict[str, dict[int, tuple[float, int]]] = defaultdict(dict)
    for key, person, means, played in boards.totals(tx.db, chat_id, last - days + 1, last - 1):
        sums[key][person] = means, played
    for key, lines in of_day(tx, chat_id, last).items():
        for line in lines:
            means, played = sums[key].get(line.person, (0, 0))
            sums[key][line.person] = means + line.mean, played + 1
    names, by_game = people.names(tx.db, boards.members(tx.db, chat_id)), {}
    for key in GAMES:
        if listed := {person: total for person, total in sums[key].items() if person in names}:
            places = matchpoints.places([means for means, _ in listed.values()])
            ranked = zip(places, listed, strict=True)
            by_game[key] = sorted(Total(n, p, names[p], *listed[p]) for n, p in ranked)
    return by_game


def _moved(tx: Transaction, board: Board, day: int) -> None:
    if not agenda.has(tx.db, closing := _closing(board.chat_id, day)):
        end = calendar.end_of(tx, day)
        ahead = agenda.count_after(tx.db, Job.CLOSE_BOARD, end)
        agenda.add(tx.db, closing, end + CLOSING_GAP * ahead)
    tx.tell(BoardMoved(board, day))


def _closing(chat_id: int, day: int) -> Item:
    return Item(Job.CLOSE_BOARD, f"{chat_id} {day}")
