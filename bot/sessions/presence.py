"""Who is looking at a table's page. They need no DM, and see each turn as it comes."""

from bot.sessions.transaction import Transaction
from bot.sessions.views import table_view
from bot.store import bookkeeping, tables, viewers
from bot.store.viewers import Viewer


def look_at(tx: Transaction, page_id: str, person: int, table_id: str | None, replica: str) -> None:
    """One open page turns to a table or, with None, away from any."""
    # A second page takes the first one's time, or opening it would restart the clock.
    since = looking_since(tx, table_id or "", person) or tx.now
    before = viewers.remove(tx.db, page_id)
    if table_id:
        viewers.add(tx.db, Viewer(page_id, table_id, person, replica, since, tx.now))
    if before:
        _tell_if_gone(tx, before)


def lapse(tx: Transaction, page_id: str) -> None:
    if before := viewers.remove(tx.db, page_id):
        _tell_if_gone(tx, before)


def looking_since(tx: Transaction, table_id: str, person: int) -> float | None:
    """A page that was open before the bot was last down may not have come back."""
    own = [viewer for viewer in viewers.at(tx.db, table_id, tx.now) if viewer.person_id == person]
    back_at = bookkeeping.back_at(tx.db) if own else 0
    return min((viewer.since for viewer in own if viewer.renewed_at >= back_at), default=None)


def _tell_if_gone(tx: Transaction, viewer: Viewer) -> None:
    # Locked first, or a move at this moment could take them to be looking still.
    opened, person = tables.lock(tx.db, viewer.table_id), viewer.person_id
    if opened and person in opened.members and person not in tx.in_page(opened.id):
        for front_end in tx.front_ends:
            front_end.looked_away(tx, table_view(opened), person)
        tx.revised.append((opened.id, opened.revision, opened.wake))  # which wakes the outbox
