"""Saving a table, and telling the front ends."""

from secrets import token_hex

from bot.sessions.transaction import Change, Transaction
from bot.sessions.views import TableView
from bot.store import tables
from bot.store.open_table import OpenTable
from core.fair import SEED_BYTES, Shuffle


def new_shuffle() -> Shuffle:
    return Shuffle(token_hex(SEED_BYTES))


def save(tx: Transaction, opened: OpenTable, before: OpenTable | None) -> None:
    tables.save(tx.db, opened, before)
    tx.revised.append((opened.id, opened.revision, opened.wake))


def remove(tx: Transaction, opened: OpenTable) -> None:
    tables.remove(tx.db, opened.id)
    tx.revised.append((opened.id, opened.revision, None))


def publish(tx: Transaction, change: Change) -> TableView:
    for front_end in tx.front_ends:
        front_end.table_changed(tx, change)
    return change.table
