"""The chat, as the service sees it: it notes what is out of date, and says who has seen a turn."""

from dataclasses import replace

from bot.chat.messages import OutgoingMessage, Priority
from bot.chat.news import postings_for
from bot.chat.stale import StaleMessages, retraction
from bot.chat.subjects import ClosedNotice, Reminder
from bot.chat.table_messages import (
    group_panel_key,
    homes,
    reminder_key,
    table_key,
    table_message,
)
from bot.sessions.changes import Change, FrontEnd
from bot.sessions.news import News
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import outbox, people, send_states
from bot.store.chats import is_group
from bot.store.outbox import Entry
from core.series import Closing

# How long a table waits for a panel. Then its owner is left to play from the group's message.
PANEL_PATIENCE = 120


class ChatFrontEnd(FrontEnd):
    def table_changed(self, tx: Transaction, change: Change) -> None:
        outbox.post(tx.db, StaleMessages(tx, change).postings())

    def hear(self, tx: Transaction, news: News) -> None:
        outbox.post(tx.db, postings_for(tx, news))

    def half_time(self, tx: Transaction, table: TableView) -> None:
        """Those whom no DM has told of their turn are mentioned."""
        entries, key = outbox.of_hand(tx.db, table.hand_id), table_key(table.hand_id)
        players = {seat: table.seats[seat].player for seat in table.people_on_turn}
        in_page = tx.in_page(table.id)
        dms = {seat: entries.get((p, key)) for seat, p in players.items() if p not in in_page}
        no_dm = people.with_no_dm(tx.db, table.people)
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
                table_message(table, table.chat_id),
                key=reminder_key(table.hand_id),
                subject=Reminder(table.hand_id, table.turn_id, unaware),
                priority=Priority.REPLY,
                anchor=shared.anchor,
                lifetime=(table.deadline - tx.now) / 2,
            )
            outbox.post(tx.db, [reminder.posting(tx.now, resend=True)])

    def looked_away(self, tx: Transaction, table: TableView, player: int) -> None:
        """Their DM catches up with the table, and calls them if it is their turn."""
        if table.in_group:  # which they may now play from
            outbox.hasten(tx.db, table.chat_id, table_key(table.hand_id), tx.now)
        seat, has_panel = table.seat_of(player), table.is_dealt and player in table.people
        if (has_panel or player in homes(table)) and not people.get(tx.db, player).dm_closed:
            dm = outbox.get(tx.db, player, table_key(table.hand_id))
            calls = seat in table.people_on_turn and not (dm and dm.shown_turn == table.turn_id)
            outbox.post(tx.db, [table_message(table, player).posting(tx.now, resend=calls)])

    def table_broke(self, tx: Transaction, hand_id: str, chat_id: int, thread: int) -> None:
        key, subject = table_key(hand_id), ClosedNotice(Closing.BROKEN)
        postings = [retraction(hand_id, chat_id, tx.now)] if is_group(chat_id) else []
        for home in [chat_id] if chat_id else [dm for dm, _ in outbox.of_hand(tx.db, hand_id)]:
            notice = OutgoingMessage(home, key, subject, Priority.REPLY, thread, final=True)
            postings.append(notice.posting(tx.now, resend=True))
        outbox.post(tx.db, postings)

    def shown_since(self, tx: Transaction, table: TableView, seat: int) -> float | None:
        """A player's own panel counts or, if they have none, the group's message."""
        entries, player = outbox.of_hand(tx.db, table.hand_id), table.seats[seat].player
        shared = entries.get((table.chat_id or player, table_key(table.hand_id)))
        if not table.chat_id and people.get(tx.db, player).dm_closed:
            return 0  # blocking the bot must not stall the others, or cancel a losing hand
        # While the table's own chat can't be written to, nobody's time runs.
        if shared is None or (usable_at := _usable_at(tx, shared)) > tx.now:
            return None
        dm = entries.get((player, table_key(table.hand_id)))
        in_group = entries.get((table.chat_id, group_panel_key(table.hand_id, player)))
        panels = [panel for panel in (dm, in_group) if panel]
        for panel in panels:  # the DM first, as that is what notifies
            if panel.shown_turn == table.turn_id:
                return max(usable_at, panel.shown_at or 0)
            is_on_its_way = panel.due is not None and _usable_at(tx, panel) <= tx.now
            if is_on_its_way and tx.now < table.turn_started + PANEL_PATIENCE:
                return None
        if player in tx.in_page(table.id) and not people.get(tx.db, player).dm_closed:
            return None  # they have no panel only because the page is to show the turn
        is_failing = any(panel.due is not None for panel in panels)
        patient_until = table.turn_started + PANEL_PATIENCE if is_failing else 0
        if patient_until > tx.now or shared.shown_turn != table.turn_id:
            return None
        return max(usable_at, patient_until, shared.shown_at or 0)

    def owes_news(self, tx: Transaction, table: TableView, seat: int) -> bool:
        dm = outbox.get(tx.db, table.seats[seat].player, table_key(table.hand_id))
        if dm is None or dm.due is None or dm.shown_turn != table.turn_id:
            return False
        is_late = dm.due <= tx.now or dm.failures > 0 or dm.retry_at > tx.now
        return is_late and tx.now < (dm.shown_at or 0) + table.turn_seconds + PANEL_PATIENCE


def _usable_at(tx: Transaction, entry: Entry) -> float:
    """When the last failure or flood wait ended, or will."""
    if entry.failures:
        return float("inf")
    return max(entry.retry_at, send_states.get(tx.db, entry.chat_id).blocked_until)
