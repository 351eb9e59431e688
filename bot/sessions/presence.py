"""Who is looking at a table's page. They need no DM, and see each turn as it comes."""

from dataclasses import replace

from bot.sessions.revisions import save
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
        _tell_if_gone(tx, before, tx.now)


def lapse(tx: Transaction, page_id: str) -> None:
    if before := viewers.remove(tx.db, page_id):
        _tell_if_gone(tx, before, before.renewed_at)


def looking_since(tx: Transaction, table_id: str, person: int) -> float | None:
    """A page that was open before the bot was last down may not have come back."""
    own = [viewer for viewer in viewers.at(tx.db, table_id, tx.now) if viewer.person_id == person]
    back_at = bookkeeping.back_at(tx.db) if own else 0
    return min((viewer.since for viewer in own if viewer.renewed_at >= back_at), default=None)


def _tell_if_gone(tx: Transaction, viewer: Viewer, gone_at: float) -> None:
    # Locked first, or a move at this moment could take them to be looking still.
    opened, person = tables.lock(tx.db, viewer.table_id), viewer.person_id
    if opened is None or person not in opened.members or person in tx.in_page(opened.id):
        return
    table, seen_at = table_view(opened), max(viewer.since, opened.turn_started)
    # Looking away must not restart their clock, unless the connection may have been dead all along.
    if (
        table.people_on_turn == [table.seat_of(person)]
        and gone_at > seen_at + viewers.LEASE_SECONDS
    ):
        opened = replace(opened, seen_at=opened.seen_at or seen_at)
    save(tx, opened, opened)  # which also wakes the outbox
    for front_end in tx.front_ends:
        front_end.looked_away(tx, table, person)
