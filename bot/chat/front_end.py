"""The chat, as the service sees it: it notes what is out of date, and says who has seen a turn."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.chat.messages import OutgoingMessage, Patience, Priority
from bot.chat.subjects import ClosedNotice, Reminder, ResultMessage, Retraction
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
        table = change.table
        in_chat = outbox.keys_of_table(tx.db, table.id, table.chat_id)
        postings = [*(_stale_messages if table.is_open else _last_messages)(tx, change, in_chat)]
        if reminder_key(table.id) in in_chat and (change.new_turn or not table.is_open):
            postings.append(_retract_reminder(table.id, table.chat_id, tx.now))
        outbox.post(tx.db, postings)

    def half_time(self, tx: Transaction, table: TableView) -> None:
        """Those whom no DM has told of their turn are mentioned."""
        entries, key = outbox.of_table(tx.db, table.id), table_key(table.id)
        dms = {seat: entries.get((table.seats[seat].player, key)) for seat in table.people_on_turn}
        no_dm = _with_no_dm(tx, table)
        unaware = tuple(
            seat
            for seat, dm in dms.items()
            if dm is None
            or dm.chat_id in no_dm
            or (dm.shown_turn != table.turn_id and _usable_at(tx, dm) > tx.now)
        )
        if unaware and (shared := entries.get((table.chat_id, key))):
            # Not final, so that a reply to it can be a move and the next one replaces it.
            reminder = replace(
                table_message(table),
                key=reminder_key(table.id),
                subject=Reminder(table.hand_id, table.turn_id, unaware),
                priority=Priority.REPLY,
                anchor=shared.anchor,
                lifetime=(table.deadline - tx.now) / 2,
            )
            outbox.post(tx.db, [reminder.posting(tx.now, resend=True)])

    def table_broke(self, tx: Transaction, table_id: str, chat_id: int, thread: int) -> None:
        outbox.post(tx.db, [_retract_reminder(table_id, chat_id, tx.now)])
        subject = ClosedNotice(Closing.BROKEN)
        notice = OutgoingMessage(chat_id, table_key(table_id), subject, Priority.REPLY, thread)
        outbox.post(tx.db, [replace(notice, final=True).posting(tx.now, resend=True)])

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


def _retract_reminder(table_id: str, chat_id: int, now: float) -> Posting:
    message = OutgoingMessage(chat_id, reminder_key(table_id), Retraction(), Priority.REPLY)
    return replace(message, final=True, edit_only=True).posting(now)


def _is_out(change: Change, player: int) -> bool:
    return change.table.seat_of(player) in change.knocked_out


def _stale_messages(tx: Transaction, change: Change, in_chat: set[str]) -> Iterator[Posting]:
    table, no_dm = change.table, _with_no_dm(tx, change.table)
    on_turn = {table.seats[seat].player for seat in table.people_on_turn}
    if not table.is_dealt or (on_turn and table.is_private) or on_turn & no_dm:
        patience = Patience.NONE  # someone plays from it
    else:
        patience = Patience.BRIEF if change.just_dealt else Patience.TABLE_EDIT
    message = replace(table_message(table), patience=patience)
    yield message.posting(tx.now, hold=hold_for_computers(table))
    for player, panel in _panels(table, change.seats, no_dm, in_chat):
        has_news = _is_out(change, player) or (change.new_turn and player in on_turn)
        if not (has_news or player in on_turn):
            waits = Patience.BRIEF if change.just_dealt else Patience.WAITING_PANEL
            panel = replace(panel, patience=waits)
        yield panel.posting(tx.now, resend=has_news and not panel.receiver)


def _last_messages(tx: Transaction, change: Change, in_chat: set[str]) -> Iterator[Posting]:
    table, closed = change.table, change.closed
    message = replace(table_message(table), final=True, edit_only=bool(closed))
    if closed:
        message = replace(message, subject=ClosedNotice(closed), priority=Priority.TABLE)
    else:
        message = replace(message, subject=ResultMessage(table.hand_id), priority=Priority.RESULT)
    # As a new message, so that it notifies; but a lobby's end isn't worth that.
    yield message.posting(tx.now, resend=table.is_dealt)
    for player, panel in _panels(table, table.people_seats, _with_no_dm(tx, table), in_chat):
        subject = ClosedNotice(closed, place_of(table)) if closed else panel.subject
        last = replace(panel, subject=subject, final=True, edit_only=bool(closed))
        if _is_out(change, player) and not panel.receiver:
            yield last.posting(tx.now, resend=True)
        else:
            yield replace(last, patience=Patience.TABLE_EDIT).posting(tx.now)


def _with_no_dm(tx: Transaction, table: TableView) -> set[int]:
    if table.is_private or not table.is_dealt:
        return set()
    return people.with_no_dm(tx.db, [table.seats[seat].player for seat in table.people_seats])


def _panels(
    table: TableView, seats: Iterable[int], no_dm: set[int], in_chat: set[str]
) -> Iterator[tuple[int, OutgoingMessage]]:
    """Each seat's player, with their panel: in the DM, and in the group if they opened one."""
    if table.is_private or not table.is_dealt:
        return
    for seat in set(seats).intersection(table.people_seats):
        player = table.seats[seat].player
        dm = dm_panel(table, player)
        if player not in no_dm:
            yield player, dm
        if group_panel_key(table.id, player) in in_chat:
            # Only a panel that someone can't play without may slow the table.
            needed = seat in table.waiting and player in no_dm
            priority = Priority.PANEL if needed else Priority.REPLY
            yield player, replace(in_group(table, dm), priority=priority)
