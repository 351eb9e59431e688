"""Gives a table its next revision: sets its clocks, saves it and tells the front ends."""

from dataclasses import replace

from bot.sessions import deadlines, notifying
from bot.sessions.changes import Change
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView, table_view
from core.hand import By
from core.table import Table


def revise(tx: Transaction, before: Table | None, table: Table) -> TableView:
    """For a lobby, or a hand that goes on. `before` is None for a new table."""
    is_opened = before is None or before.is_resting
    before = table if before is None or is_opened else before
    state, is_same_hand = table.hand.state if table.hand else None, before.hand_id == table.hand_id
    old = before.hand.state if before.hand and is_same_hand and not is_opened else None
    new_turn = state is not None and (old is None or old.stamp.turn != state.stamp.turn)
    revision, turn_revision = max(table.revision, before.revision) + 1, table.turn_revision
    if state:
        afresh = new_turn or table.has_clock != before.has_clock
        clocks = deadlines.in_play(tx, table, state, afresh)
        turn_revision = turn_revision if old and old.stamp == state.stamp else revision
    else:
        clocks = deadlines.in_lobby(tx, table, before.is_pausing and is_same_hand)
    table = replace(table, clocks=clocks, revision=revision, turn_revision=turn_revision)
    tx.tables.save(table)
    gone = before.members - table.members
    change = Change(
        table_view(table),
        is_opened,
        just_dealt=new_turn and old is None,
        new_turn=new_turn,
        seats=_with_news(before, table) if old else tuple(range(len(table.seats))),
        knocked_out=knocked_out(before, table) if old else (),
        follows=None if is_same_hand else before.hand_id,
        from_queue=tuple(player for player in before.queued if player in table.people),
        made_way=() if is_same_hand else tuple(gone.intersection(before.staying)),
        gone=tuple(gone) if is_same_hand else (),
        will_pass=clocks.pass_at is not None,
    )
    if is_opened and table.in_group:
        notifying.opened(tx, table.chat_id, table.members, hand_id=table.hand_id)
    return publish(tx, table, change)


def publish(tx: Transaction, table: Table, change: Change) -> TableView:
    tx.published.append((table, change))
    for front_end in tx.front_ends:
        front_end.table_changed(tx, change)
    return change.table


def knocked_out(before: Table | None, after: Table) -> tuple[int, ...]:
    if not (before and before.hand and after.hand and after.game.has_choices):
        return ()
    made = after.hand.moves[len(before.hand.moves) :]
    still_in = (*after.hand.state.active, *(seat for seat, _, by in made if by is not By.CLOCK))
    return tuple(seat for seat in before.hand.state.active if seat not in still_in)


def _with_news(before: Table, after: Table) -> tuple[int, ...]:
    assert before.hand and after.hand
    old, new = before.hand.state, after.hand.state
    plain = {*old.waiting, *new.waiting, *set(old.active) ^ set(new.active)}
    return tuple(
        seat
        for seat, (was, now) in enumerate(zip(before.seats, after.seats, strict=True))
        if seat in plain or was.auto != now.auto or old.view(seat).cards != new.view(seat).cards
    )
