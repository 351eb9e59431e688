"""Closes the tables, and unseats the people, that the host no longer allows."""

from collections.abc import Iterable
from contextlib import suppress

from bot.sessions import admission, lobby
from bot.sessions.contests import groups
from bot.sessions.endings import close
from bot.sessions.refusals import Refused
from bot.sessions.transaction import Transaction
from bot.store import chats, nights, outbox, tables
from core.games import GAMES
from core.series import Closing
from core.table import Table


def enforce_block(tx: Transaction, blocked: int) -> None:
    """A group's tables close. A person leaves as if by choice, so the others' hand goes on."""
    _close(tx, tx.tables.in_chat(blocked))
    if chats.is_group(blocked):
        groups.stop_night(tx, blocked)
        outbox.clear(tx.db, blocked)
    groups.part_with_all(tx, blocked)
    _close(tx, [table for table in tx.tables.seating(blocked) if table.is_solitary])
    for table in tx.tables.seating(blocked):
        with suppress(Refused):  # they are out of the hand already
            lobby.leave(tx, table.id, blocked)


def close_unlisted(tx: Transaction) -> None:
    """At start, as the lists may have changed. Only a game that has begun is played out."""
    lobbies = tx.tables.lobbies() if len(tx.options.games) < len(GAMES) else ()
    _close(tx, [t for t in lobbies if not (t.series.has_begun or t.game_key in tx.options.games)])
    at_night = (night.chat_id for night in nights.open_ones(tx.db))
    for chat_id in {*tables.groups(tx.db), *at_night} if tx.options.allowed_chats else ():
        if not admission.is_listed(tx, chat_id):
            groups.stop_night(tx, chat_id)
            _close(tx, tx.tables.in_chat(chat_id))


def _close(tx: Transaction, found: Iterable[Table]) -> None:
    for table in found:
        with suppress(Refused):  # it has just ended
            close(tx, tx.lock(table.id), Closing.BLOCKED)
