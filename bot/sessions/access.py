"""Who may play what, as the host has decided."""

from contextlib import suppress

from bot.sessions.endings import close
from bot.sessions.lobby import Leave
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Closing, Transaction
from bot.store import blocks, chats, outbox, tables
from core.game import Refusal
from core.games import GAMES


def why_barred(tx: Transaction, chat_id: int, person: int) -> Refusal | None:
    blocked = blocks.among(tx.db, chat_id, person)
    if chat_id < 0 and chat_id in blocked:
        return Refusal(Reason.GROUP_BLOCKED)
    if not _is_allowed(tx, chat_id):
        return Refusal(Reason.GROUP_NOT_ALLOWED, str(chat_id))
    return Refusal(Reason.BLOCKED) if blocked else None


def enforce_block(tx: Transaction, blocked: int) -> None:
    """A group's tables close. A person leaves as if by choice, so the others' hand goes on."""
    if blocked < 0:
        _close_tables(tx, blocked)
        outbox.clear(tx.db, blocked)
        return
    for opened in tables.seating(tx.db, blocked):
        with suppress(Refused):  # they are out of the hand already
            if opened.is_private:
                close(tx, tx.lock(opened.id), Closing.BLOCKED)
            else:
                Leave(opened.id, blocked).run(tx)


def close_unlisted(tx: Transaction) -> None:
    """At start, as the lists may have changed. Only a game that has begun is played out."""
    for opened in tables.outside_matches(tx.db) if len(tx.options.games) < len(GAMES) else ():
        if opened.table.hand is None and opened.table.game_key not in tx.options.games:
            with suppress(Refused):
                close(tx, tx.lock(opened.id), Closing.BLOCKED)
    for chat_id in tables.groups(tx.db) if tx.options.allowed_chats else ():
        if not _is_allowed(tx, chat_id):
            _close_tables(tx, chat_id)


def _is_allowed(tx: Transaction, chat_id: int) -> bool:
    """A group that became a supergroup is still listed by its old id."""
    listed = tx.options.allowed_chats
    if chat_id >= 0 or not listed or chat_id in listed:
        return True
    return not listed.isdisjoint(chats.former_ids(tx.db, chat_id))


def _close_tables(tx: Transaction, chat_id: int) -> None:
    for opened in tables.in_chat(tx.db, chat_id):
        with suppress(Refused):  # it has just ended
            close(tx, tx.lock(opened.id), Closing.BLOCKED)
