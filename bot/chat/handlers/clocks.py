"""What happens when a table's time comes: a computer's move, a reminder or a timeout."""

from dataclasses import replace
from random import SystemRandom

from bot.chat.handlers import showing
from bot.chat.handlers.finding import hand_of
from bot.chat.handlers.progress import advance, close, store, with_fresh_clock
from bot.chat.handlers.refusals import allowed
from bot.chat.handlers.session import Session
from bot.chat.views.scene import scene_of
from bot.chat.views.table import reminder
from bot.store import bookkeeping, outbox, send_states, tables
from bot.store.tables import OpenTable

UNSHOWN_SECONDS = 600


def wake(session: Session) -> None:
    sitting, now = tables.by_id(session.db, session.action.table), session.now
    if sitting is None or sitting.wake > now:
        return  # a move, or another replica, got there first
    if sitting.table.hand is None:
        close(session, sitting, "expired")
    elif sitting.computer_at:
        _play_computers(session, sitting)
    elif sitting.deadline > now:
        _remind(session, sitting)
    else:
        _run_out(session, sitting)


def _play_computers(session: Session, sitting: OpenTable) -> None:
    table, hand = sitting.table, hand_of(sitting)
    views = tuple(hand.view(seat) for seat in hand.waiting if table.seats[seat].plays_itself)
    choose = table.game.choose
    moves = session.think(views, lambda: [choose(view, SystemRandom()) for view in views])
    for view, move in zip(views, moves, strict=True):
        table = allowed(table.apply(view.seat, move))
    advance(session, replace(sitting, computer_at=None), table)


def _remind(session: Session, sitting: OpenTable) -> None:
    """Those with no DM were not notified of their turn, so mention them."""
    seats = sitting.table.seats
    unaware = [
        seat
        for seat in hand_of(sitting).waiting
        if not seats[seat].plays_itself and session.person(seats[seat].player).dm_closed
    ]
    store(session, replace(sitting, remind_at=None))
    if unaware:
        scene = scene_of(replace(sitting, clock_started=session.now), session.words)
        letter = session.reply_letter(reminder(scene, unaware))
        half_left = (sitting.deadline - session.now) / 2
        # Kept track of, so that a reply to it can be a move and the next one replaces it.
        letter = replace(letter, key=showing.reminder_key(sitting.id), final=False)
        session.post(replace(letter, thread=sitting.thread, lifetime=half_left), resend=True)


def _run_out(session: Session, sitting: OpenTable) -> None:
    db, now = session.db, session.now
    table, hand = sitting.table, hand_of(sitting)
    back_at = bookkeeping.back_at(db)
    entry = outbox.get(db, sitting.chat_id, showing.table_key(sitting.id))
    stuck_since = max(entry.pending_since, back_at) if entry and entry.pending_since else now
    if now - stuck_since >= UNSHOWN_SECONDS:
        close(session, sitting, "unshown")
        return
    # Time when the player could not see the table, or could not be heard, does not count.
    resumed = max(back_at, entry.retry_at if entry else 0, _flooded_until(session, sitting))
    if resumed + sitting.turn_seconds > now:
        fresh = with_fresh_clock(sitting, min(resumed, now))
        advance(session, replace(fresh, remind_at=None), table)
        return
    views, decide = tuple(map(hand.view, hand.waiting)), table.game.on_timeout
    moves = session.think(("timeout", views), lambda: [decide(view) for view in views])
    for view, move in zip(views, moves, strict=True):
        table = allowed(table.time_out(view.seat, move))
    advance(session, sitting, table)


def _flooded_until(session: Session, sitting: OpenTable) -> float:
    players = [sitting.table.seats[seat].player for seat in hand_of(sitting).waiting]
    waits = send_states.get(session.db, [sitting.chat_id, *(p for p in players if p > 0)])
    chat_wait = waits.pop(sitting.chat_id).blocked_until
    # One player's very long wait is no reason to hold the others: they can play in the group.
    dm_waits = (lane.blocked_until for lane in waits.values())
    return max([chat_wait, *(t for t in dm_waits if t < session.now + UNSHOWN_SECONDS)])
