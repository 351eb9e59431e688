"""The chat, as the service sees it: it notes what is out of date, and says who has seen a turn."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.chat.messages import OutgoingMessage, Priority
from bot.chat.subjects import ClosedNotice, Reminder, ResultMessage, Subject
from bot.chat.table_messages import (
    dm_panel,
    group_panel_key,
    hold_for_computers,
    in_group,
    place_of,
    reminder_key,
    table_key,
    table_message,
)
from bot.sessions.transaction import Change, Closing, Transaction
from bot.sessions.views import TableView
from bot.store import outbox, people, send_states
from bot.store.outbox import Entry, Posting

# How long a table waits for a panel that Telegram won't take. Then its owner is left to play
# from the group's message.
PANEL_PATIENCE = 120


class ChatFrontEnd:
    def table_changed(self, tx: Transaction, change: Change) -> None:
        if change.closed or change.table.result:
            # It names players, who may now ask to be forgotten.
            outbox.withdraw(tx.db, change.table.chat_id, reminder_key(change.table.id))
            outbox.post(tx.db, _last_messages(tx, change), tx.now)
        else:
            outbox.post(tx.db, _stale_messages(tx, change), tx.now)

    def half_time(self, tx: Transaction, table: TableView) -> None:
        """Those with no DM were not notified of their turn, so mention them."""
        unaware = tuple(
            seat
            for seat in table.people_on_turn
            if people.get(tx.db, table.seats[seat].player).dm_closed
        )
        if unaware:
            # Not final, so that a reply to it can be a move and the next one replaces it.
            reminder = replace(
                table_message(table),
                key=reminder_key(table.id),
                subject=Reminder(table.hand_id, table.turn_id, unaware),
                priority=Priority.REPLY,
                lifetime=(table.deadline - tx.now) / 2,
            )
            outbox.post(tx.db, [reminder.posting(tx.now, resend=True)], tx.now)

    def table_broke(self, tx: Transaction, table_id: str, chat_id: int, thread: int) -> None:
        outbox.withdraw(tx.db, chat_id, reminder_key(table_id))
        subject = ClosedNotice(Closing.BROKEN)
        notice = OutgoingMessage(chat_id, table_key(table_id), subject, Priority.REPLY, thread)
        outbox.post(tx.db, [replace(notice, final=True).posting(tx.now, resend=True)], tx.now)

    def shown_since(self, tx: Transaction, table: TableView, seat: int) -> float | None:
        """A player's own panel counts or, if they have none, the group's message."""
        entries, player = outbox.of_table(tx.db, table.id), table.seats[seat].player
        shared = entries.get((table.chat_id, table_key(table.id)))
        # While the table's own chat can't be written to, nobody's time runs.
        if shared is None or (usable_at := _usable_at(tx, shared)) > tx.now:
            return None
        keys = ((player, table_key(table.id)), (table.chat_id, group_panel_key(table.id, player)))
        panels = [entries[key] for key in keys if key in entries]
        if shown := [p.shown_at or 0 for p in panels if p.shown_turn == table.turn_id]:
            return max(usable_at, min(shown))
        coming = [panel for panel in panels if panel.due is not None]
        if any(_usable_at(tx, panel) <= tx.now for panel in coming):
            return None  # it is only waiting its turn to be sent
        patient_until = table.turn_started + PANEL_PATIENCE if coming else 0
        if patient_until > tx.now or shared.shown_turn != table.turn_id:
            return None
        return max(usable_at, patient_until, shared.shown_at or 0)


def _usable_at(tx: Transaction, entry: Entry) -> float:
    """When the last failure or flood wait ended, or will."""
    if entry.failures:
        return float("inf")
    return max(entry.retry_at, send_states.get(tx.db, entry.chat_id).blocked_until)


def _stale_messages(tx: Transaction, change: Change) -> Iterator[Posting]:
    table = change.table
    yield table_message(table).posting(tx.now, hold=hold_for_computers(table))
    called = table.people_on_turn if change.new_turn else ()
    for seat, panel in _panels(tx, table, change.seats):
        yield panel.posting(tx.now, resend=seat in called and not panel.receiver)


def _last_messages(tx: Transaction, change: Change) -> Iterator[Posting]:
    table, message = change.table, replace(table_message(change.table), final=True)
    on_panels: Subject | None = None
    if change.closed:
        on_panels = ClosedNotice(change.closed, place_of(table))
        message = replace(message, subject=ClosedNotice(change.closed), priority=Priority.TABLE)
    else:
        message = replace(message, subject=ResultMessage(table.hand_id), priority=Priority.RESULT)
    # As a new message, so that it notifies; but a lobby's end isn't worth that.
    yield message.posting(tx.now, resend=table.is_dealt)
    for _, panel in _panels(tx, table, table.people_seats):
        yield replace(panel, subject=on_panels or panel.subject, final=True).posting(tx.now)


def _panels(
    tx: Transaction, table: TableView, seats: Iterable[int]
) -> Iterator[tuple[int, OutgoingMessage]]:
    """Each of the seats' panels: in the DM, and in the group if one was opened there."""
    if table.is_private or not table.is_dealt:
        return
    in_the_group = outbox.keys_of_table(tx.db, table.id, table.chat_id)
    players = {seat: table.seats[seat].player for seat in seats if seat in table.people_seats}
    no_dm = people.with_no_dm(tx.db, players.values())
    for seat, player in players.items():
        dm, has_dm = dm_panel(table, player), player not in no_dm
        if has_dm:
            yield seat, dm
        if group_panel_key(table.id, player) in in_the_group:
            # Only a panel that someone can't play without may slow the table.
            needed = seat in table.waiting and not has_dm
            priority = Priority.PANEL if needed else Priority.REPLY
            yield seat, replace(in_group(table, dm), priority=priority)
