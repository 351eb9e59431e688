"""Who has seen a turn, and who is looking at a table's page and so needs no DM.

What a player can switch off and on, the page or their DM, must not start their clock again. So
the time at which they saw the turn is fixed as they do it.
"""

from dataclasses import replace

from bot.sessions.changes import FrontEnd
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView, table_view
from bot.store import uptime, viewers
from bot.store.viewers import Viewer
from core.table import Table


class OpenPages(FrontEnd):
    """The page draws each revision once it is committed, so it has nothing to note."""

    def shown_since(self, tx: Transaction, table: TableView, seat: int) -> float | None:
        return looking_since(tx, table.id, table.seats[seat].player)


def look_at(tx: Transaction, page_id: str, person: int, table_id: str | None, replica: str) -> None:
    """One open page turns to a table or, with None, away from any."""
    # A second page takes the first one's time, or opening it would restart the clock.
    since = looking_since(tx, table_id or "", person) or tx.now
    before = viewers.remove(tx.db, page_id)
    if table_id:
        viewers.add(tx.db, Viewer(page_id, table_id, person, replica, since, tx.now))
        if table := tx.tables.lock(table_id):
            _fix_when_seen(tx, table, person)
    if before:
        _tell_if_gone(tx, before, tx.now)


def lapse(tx: Transaction, page_id: str) -> None:
    if before := viewers.remove(tx.db, page_id):
        _tell_if_gone(tx, before, before.renewed_at)


def looking_since(tx: Transaction, table_id: str, person: int) -> float | None:
    """A page that was open before the bot was last down may not have come back."""
    own = [viewer for viewer in viewers.at(tx.db, table_id, tx.now) if viewer.person_id == person]
    back_at = uptime.back_at(tx.db) if own else 0
    return min((viewer.since for viewer in own if viewer.renewed_at >= back_at), default=None)


def seen_since(tx: Transaction, table: TableView, seat: int) -> float | None:
    """Since when the seat's player has had this turn, by a way that they can play from."""
    if (fixed := table.seen_at.get(table.seats[seat].player)) is not None:
        return min(fixed, tx.now)
    reports = (front_end.shown_since(tx, table, seat) for front_end in tx.front_ends)
    return min((since for since in reports if since is not None), default=None)


def switches_dm(tx: Transaction, person: int) -> None:
    """They are blocking the bot, or unblocking it."""
    for table in tx.tables.seating(person):
        if locked := tx.tables.lock(table.id):
            _fix_when_seen(tx, locked, person)


def _fix_when_seen(tx: Transaction, table: Table, person: int, since: float | None = None) -> None:
    view = table_view(table)
    seat = view.seat_of(person)
    if seat is None or seat not in view.timed_seats or person in view.seen_at:
        return
    if (since := since or seen_since(tx, view, seat)) is not None:
        clocks = replace(table.clocks, seen=(*table.clocks.seen, (person, since)))
        tx.tables.save(replace(table, clocks=clocks))


def _tell_if_gone(tx: Transaction, viewer: Viewer, gone_at: float) -> None:
    # Locked first, or a move at this moment could take them to be looking still.
    table, person = tx.tables.lock(viewer.table_id), viewer.person_id
    if not table or table.is_resting or person not in table.members - tx.in_page(table.id):
        return
    tx.tables.save(table)  # which wakes the outbox
    seen_at = max(viewer.since, table.clocks.started)
    if gone_at > seen_at + viewers.LEASE_SECONDS:  # or the connection may have been dead all along
        _fix_when_seen(tx, table, person, seen_at)
    for front_end in tx.front_ends:
        front_end.looked_away(tx, table_view(table), person)
