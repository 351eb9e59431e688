"""Who has seen a turn, and who is looking at a table's page and so needs no DM.

What a player can switch off and on, the page or their DM, must not start their clock again. So
the time at which they saw the turn is fixed as they do it.
"""

from dataclasses import replace

from bot.sessions.revisions import save
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView, table_view
from bot.store import bookkeeping, tables, viewers
from bot.store.open_table import OpenTable
from bot.store.viewers import Viewer


def look_at(tx: Transaction, page_id: str, person: int, table_id: str | None, replica: str) -> None:
    """One open page turns to a table or, with None, away from any."""
    # A second page takes the first one's time, or opening it would restart the clock.
    since = looking_since(tx, table_id or "", person) or tx.now
    before = viewers.remove(tx.db, page_id)
    if table_id:
        viewers.add(tx.db, Viewer(page_id, table_id, person, replica, since, tx.now))
        if opened := tables.lock(tx.db, table_id):
            _fix_when_seen(tx, opened, person)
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


def seen_since(tx: Transaction, table: TableView, seat: int) -> float | None:
    """Since when the seat's player has had this turn, by a way that they can play from."""
    if (fixed := table.seen_at.get(table.seats[seat].player)) is not None:
        return min(fixed, tx.now)
    reports = (front_end.shown_since(tx, table, seat) for front_end in tx.front_ends)
    return min((since for since in reports if since is not None), default=None)


def switches_dm(tx: Transaction, person: int) -> None:
    """They are blocking the bot, or unblocking it."""
    for opened in tables.seating(tx.db, person):
        if locked := tables.lock(tx.db, opened.id):
            _fix_when_seen(tx, locked, person)


def _fix_when_seen(
    tx: Transaction, opened: OpenTable, person: int, since: float | None = None
) -> None:
    table = table_view(opened)
    seat = table.seat_of(person)
    if seat is None or seat not in table.timed_seats or person in table.seen_at:
        return
    if (since := since or seen_since(tx, table, seat)) is not None:
        save(tx, replace(opened, seen=(*opened.seen, (person, since))), opened)


def _tell_if_gone(tx: Transaction, viewer: Viewer, gone_at: float) -> None:
    # Locked first, or a move at this moment could take them to be looking still.
    opened, person = tables.lock(tx.db, viewer.table_id), viewer.person_id
    if opened is None or person not in opened.members or person in tx.in_page(opened.id):
        return
    save(tx, opened, opened)  # which wakes the outbox
    seen_at = max(viewer.since, opened.turn_started)
    if gone_at > seen_at + viewers.LEASE_SECONDS:  # or the connection may have been dead all along
        _fix_when_seen(tx, opened, person, seen_at)
    for front_end in tx.front_ends:
        front_end.looked_away(tx, table_view(opened), person)
