"""What follows any change to a table: its clocks, its scores and its new revision."""

from dataclasses import replace

from bot.sessions.transaction import Change, Closing, Transaction
from bot.sessions.views import TableView, table_view
from bot.store import history, scores, tables
from bot.store.open_table import OpenTable
from core.game import Hand
from core.table import Table

COMPUTER_PAUSE = 1.2
COMPUTERS_ROUND = 3.0  # a whole run of computers takes no longer, so one edit can show it


def advance(tx: Transaction, before: OpenTable, table: Table) -> TableView:
    """Store the table's new state, and tell the front ends."""
    opened, hand = replace(before, table=table, revision=before.revision + 1), table.hand
    out = _knocked_out(before.table, table)
    if hand and hand.result:
        _remove(tx, opened)
        scores.add(tx.db, opened.chat_id, table, hand.result)
        history.add(tx.db, opened, hand.deal, hand.result, tx.now)
        return _publish(tx, Change(table_view(opened), knocked_out=out))
    old = before.table.hand
    new_turn = hand is not None and (old is None or old.stamp.turn != hand.stamp.turn)
    if new_turn:
        seconds = opened.turn_seconds
        remind_at = None if opened.is_private else tx.now + seconds / 2
        opened = replace(
            opened, turn_started=tx.now, deadline=tx.now + seconds, remind_at=remind_at
        )
    if hand:
        opened = replace(opened, computer_at=_computer_at(tx, opened, hand, new_turn))
    save(tx, opened, before if before.revision else None)
    seats = tuple(s for s in range(len(table.seats)) if hand and _has_news(before.table, table, s))
    return _publish(tx, Change(table_view(opened), new_turn and old is None, new_turn, seats, out))


def close(tx: Transaction, opened: OpenTable, why: Closing) -> TableView:
    """End a table with no points moved."""
    opened = replace(opened, revision=opened.revision + 1)
    _remove(tx, opened)
    return _publish(tx, Change(replace(table_view(opened), closed=True), closed=why))


def save(tx: Transaction, opened: OpenTable, before: OpenTable | None) -> None:
    tables.save(tx.db, opened, before)
    tx.revised.append((opened.id, opened.revision, opened.wake))


def _remove(tx: Transaction, opened: OpenTable) -> None:
    tables.remove(tx.db, opened.id)
    tx.revised.append((opened.id, opened.revision, None))


def _publish(tx: Transaction, change: Change) -> TableView:
    for front_end in tx.front_ends:
        front_end.table_changed(tx, change)
    return change.table


def _computer_at(tx: Transaction, opened: OpenTable, hand: Hand, new_turn: bool) -> float | None:
    seats = opened.table.seats
    if not any(seats[seat].plays_itself for seat in hand.waiting):
        return None
    if opened.computer_at and not new_turn:
        return opened.computer_at
    watched = any(not seats[seat].is_computer for seat in hand.active)
    if not (tx.options.paced and watched):
        return tx.now
    # The pause never depends on the cards, so it tells nothing about them.
    computers = sum(seats[seat].plays_itself for seat in hand.active)
    return tx.now + min(COMPUTER_PAUSE, COMPUTERS_ROUND / computers)


def _knocked_out(before: Table, after: Table) -> tuple[int, ...]:
    if not (before.hand and after.hand and after.game.has_choices):
        return ()
    made = range(len(before.moves), len(after.moves))
    chose = {after.moves[place].seat for place in made if place not in after.timed_out}
    return tuple(seat for seat in before.hand.active if seat not in (*after.hand.active, *chose))


def _has_news(before: Table, after: Table, seat: int) -> bool:
    old, new = before.hand, after.hand
    if old is None or new is None or seat in old.waiting or seat in new.waiting:
        return True
    return (
        before.seats[seat].auto != after.seats[seat].auto
        or (seat in old.active) != (seat in new.active)
        or old.view(seat).cards != new.view(seat).cards
    )
