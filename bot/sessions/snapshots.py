"""All that it takes to draw one revision of a table for everyone who is watching it."""

from dataclasses import dataclass
from threading import Lock

from cachetools import LRUCache, cached

from bot.sessions import queries, standings, timeouts
from bot.sessions.standings import Standings
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView, table_view
from bot.store import history
from core.game import AnySeatView
from core.table import Table


@dataclass(frozen=True, slots=True)
class Snapshot:
    table: TableView
    by_person: dict[int, AnySeatView]  # once it is dealt
    deadline: float
    standings: Standings | None
    match_goes_on: bool  # after this finished hand


def of(tx: Transaction, table: Table, view: TableView, match_goes_on: bool) -> Snapshot:
    state, totals = table.hand and table.hand.state, None
    own = {view.seats[seat].player: state.view(seat) for seat in view.people_seats if state}
    if table.match_id and view.result:
        totals = standings.of_match(tx, table.match_id, up_to=table.hand_id)
    elif table.match_id:
        totals = _before_hand(tx, table.match_id, table.hand_id)
    return Snapshot(view, own, timeouts.deadline(tx, view), totals, match_goes_on)


def now(tx: Transaction, table_id: str) -> Snapshot | None:
    table = tx.tables.by_id(table_id)
    return of(tx, table, table_view(table), False) if table and not table.is_resting else None


def ended(tx: Transaction, table_id: str, hand_id: str | None) -> Snapshot | None:
    """One of the table's finished hands; with None, its last."""
    past = history.by_id(tx.db, hand_id) if hand_id else history.last_on(tx.db, table_id)
    if (table := queries.replayed(past)) is None or table.id != table_id:  # a page may name any
        return None
    since = queries.live_table(tx, table_id)
    goes_on = since is not None and table.match_id is not None and since.match_id == table.match_id
    return of(tx, table, table_view(table), goes_on)


@cached(LRUCache(4096), key=lambda _, match_id, hand_id: (match_id, hand_id), lock=Lock())
def _before_hand(tx: Transaction, match_id: str, hand_id: str) -> Standings | None:
    """They don't change during a hand, and reading them costs more than a move."""
    return standings.of_match(tx, match_id)
