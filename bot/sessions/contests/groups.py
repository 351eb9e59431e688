"""What a group has going besides its tables, and who is known to belong to it."""

from bot.sessions.contests import boards, rounds, sign_up
from bot.sessions.news import NightMoved, NightNews
from bot.sessions.transaction import Transaction
from bot.store import boards as stored_boards
from bot.store import chats, nights, notified, people, scores
from bot.store.chats import Chat
from bot.store.nights import Night, Status

RECENT_SECONDS = 2 * 24 * 3600  # since a night opened, which no night outlasts


def nights_of(tx: Transaction, person: int) -> list[Night]:
    """The recent ones that they have entered, the newest first."""
    return nights.entered_by(tx.db, person, tx.now - RECENT_SECONDS)


def is_known_in(tx: Transaction, chat_id: int, person: int) -> bool:
    """They have asked for something there, and were not since seen to leave."""
    return chat_id in _asked_in(tx, person) and not people.has_left(tx.db, person, chat_id)


def of_person(tx: Transaction, person: int) -> list[Chat]:
    """Those where they have played, or asked for something."""
    ids = dict.fromkeys((*_asked_in(tx, person), *scores.of_person(tx.db, person)))
    found = (chats.get(tx.db, each) for each in ids if chats.is_group(each))
    return [c for c in found if not (c.is_gone or people.has_left(tx.db, person, c.id))]


def part_with(tx: Transaction, chat_id: int, person: int) -> None:
    """They have left the group."""
    boards.leave(tx, chat_id, person)
    notified.remove(tx.db, chat_id, person)
    for night in (each for each in nights_of(tx, person) if each.chat_id == chat_id):
        if (locked := nights.get(tx.db, night.id, lock=True)) and not locked.is_over:
            is_removed = nights.entrants_of(tx.db, night.id)[person].status == Status.REMOVED
            status = Status.REMOVED if is_removed else Status.OUT
            sign_up.put_out(tx, locked, person, status, for_good=True)
            tx.tell(NightMoved(locked, NightNews.CHANGED))


def part_with_all(tx: Transaction, person: int) -> None:
    for chat_id in _asked_in(tx, person):
        part_with(tx, chat_id, person)


def stop_night(tx: Transaction, chat_id: int) -> None:
    latest = nights.latest_in(tx.db, chat_id)
    if latest and (night := nights.get(tx.db, latest.id, lock=True)) and not night.is_over:
        rounds.stop(tx, night)


def _asked_in(tx: Transaction, person: int) -> list[int]:
    ids = [night.chat_id for night in nights_of(tx, person)]
    ids += [board.chat_id for board in stored_boards.of_person(tx.db, person)]
    return [*dict.fromkeys((*ids, *notified.groups_of(tx.db, person)))]
