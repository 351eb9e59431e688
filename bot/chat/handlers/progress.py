"""What follows any change to a table: its clocks, its scores, and what must be shown."""

from dataclasses import replace

from bot.chat.handlers import showing
from bot.chat.handlers.session import Session
from bot.store import history, outbox, scores, tables
from bot.store.tables import OpenTable
from core.game import Hand
from core.table import Table

COMPUTER_PAUSE = 1.2
COMPUTERS_ROUND = 3.0  # a whole run of computers takes no longer, so one edit can show it
HOLD_SECONDS = 3.5
BURIED_UNDER = 15  # messages


def advance(session: Session, sitting: OpenTable, table: Table) -> OpenTable:
    """Store the table's new state and post what it changes."""
    before, hand = sitting.table, table.hand
    sitting = replace(sitting, table=table)
    if hand and hand.result:
        _clear_away(session, sitting)
        scores.add(session.db, sitting.chat_id, table, hand.result)
        history.add(session.db, sitting, hand.deal, hand.result, session.now)
        showing.show_result(session, sitting)
        return sitting
    new_turn = hand is not None and (not before.hand or before.hand.stamp.turn != hand.stamp.turn)
    if new_turn:
        sitting = with_fresh_clock(sitting, session.now)
    if hand:
        sitting = replace(sitting, computer_at=_computer_at(session, sitting, hand, new_turn))
    store(session, sitting, seats_changed=before.hand is None)
    # A computer's move rides on the next edit instead of spending one of the group's.
    hold = HOLD_SECONDS if sitting.computer_at and not sitting.is_private else 0
    session.post(showing.table_letter(session, sitting), _is_buried(session, sitting), hold)
    if hand and not sitting.is_private:
        for index, seat in enumerate(table.seats):
            if not seat.is_computer and _panel_changes(before, table, index):
                notify = new_turn and index in hand.waiting and not seat.auto
                showing.show_panel(session, sitting, index, resend=notify)
    return sitting


def with_fresh_clock(sitting: OpenTable, start: float) -> OpenTable:
    seconds = sitting.turn_seconds
    remind_at = None if sitting.is_private else start + seconds / 2
    return replace(sitting, clock_started=start, deadline=start + seconds, remind_at=remind_at)


def store(session: Session, sitting: OpenTable, seats_changed: bool = False) -> None:
    tables.save(session.db, sitting, seats_changed)
    session.after.wake = min(session.after.wake, sitting.wake)


def close(session: Session, sitting: OpenTable, why: str) -> None:
    """End a table with no points moved."""
    _clear_away(session, sitting)
    showing.show_closed(session, sitting, why)


def _clear_away(session: Session, sitting: OpenTable) -> None:
    tables.delete(session.db, sitting.id)
    # It names players, who may now ask to be forgotten.
    outbox.withdraw(session.db, sitting.chat_id, showing.reminder_key(sitting.id))


def _computer_at(session: Session, sitting: OpenTable, hand: Hand, new_turn: bool) -> float | None:
    seats = sitting.table.seats
    if not any(seats[seat].plays_itself for seat in hand.waiting):
        return None
    if sitting.computer_at and not new_turn:
        return sitting.computer_at
    watched = any(not seats[seat].is_computer for seat in hand.active)
    if not (session.config.paced and watched):
        return session.now
    # The pause never depends on the cards, so it tells nothing about them.
    computers = sum(seats[seat].plays_itself for seat in hand.active)
    return session.now + min(COMPUTER_PAUSE, COMPUTERS_ROUND / computers)


def _panel_changes(before: Table, after: Table, seat: int) -> bool:
    old, new = before.hand, after.hand
    if old is None or new is None or seat in old.waiting or seat in new.waiting:
        return True
    return (
        before.seats[seat].auto != after.seats[seat].auto
        or (seat in old.active) != (seat in new.active)
        or old.view(seat).cards != new.view(seat).cards
    )


def _is_buried(session: Session, sitting: OpenTable) -> bool:
    """Whether a typed command lies far below the table, which then comes down to meet it."""
    intent = session.intent
    if intent.sent_at is None or intent.chat_id != sitting.chat_id:
        return False
    if sitting.is_private:
        return True
    # In forums and basic groups ids count other messages too, so this errs towards reposting.
    entry = outbox.get(session.db, intent.chat_id, showing.table_key(sitting.id))
    return bool(entry and entry.message_id and intent.message_id > entry.message_id + BURIED_UNDER)
