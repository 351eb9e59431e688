"""What follows any change to a table: its clocks and its new revision."""

from dataclasses import replace
from uuid import uuid4

from bot.sessions import timing
from bot.sessions.endings import close, finish
from bot.sessions.refusals import allowed
from bot.sessions.revisions import publish, save
from bot.sessions.transaction import Change, Closing, Transaction
from bot.sessions.views import TableView, table_view
from bot.store.open_table import OpenTable
from core.table import Table


def advance(tx: Transaction, before: OpenTable, table: Table) -> TableView:
    """Store the table's new state, and tell the front ends."""
    table = _skip_empty_turns(table)
    opened, hand = replace(before, table=table, revision=before.revision + 1), table.hand
    out, old = _knocked_out(before.table, table), before.table.hand
    if hand and hand.result:
        return finish(tx, opened, hand.result, out)
    if not (table.people or table.queue):
        return close(tx, before, Closing.EMPTY)
    new_turn = hand is not None and (old is None or old.stamp.turn != hand.stamp.turn)
    if hand and (old is None or old.stamp != hand.stamp):
        opened = replace(opened, turn_revision=opened.revision)
    if hand:
        opened = timing.in_play(tx, opened, hand, new_turn or opened.has_clock != before.has_clock)
    else:
        opened = timing.in_lobby(tx, opened, before.is_pausing)
    if hand and opened.match.length > 1 and opened.match_id is None:
        opened = replace(opened, match_id=uuid4().hex[:12])
    if opened.maker and opened.maker not in (*table.people, *table.held):
        opened = replace(opened, maker=next(iter(table.people), opened.maker))
    save(tx, opened, before if before.revision else None)
    seats = range(len(table.seats)) if hand else ()
    change = Change(
        table_view(opened),
        just_dealt=new_turn and old is None,
        new_turn=new_turn,
        seats=tuple(seat for seat in seats if _has_news(before.table, table, seat)),
        knocked_out=out,
        from_queue=tuple(player for player in before.table.queued if player in table.people),
        gone=tuple(before.members - opened.members),
        will_pass=opened.pass_at is not None,
    )
    return publish(tx, change)


def gather(tx: Transaction, opened: OpenTable, table: Table) -> TableView:
    """After someone sits down: deal if the company is complete. A match keeps its own time."""
    if table.hand or opened.match_id:
        return advance(tx, opened, table)
    while opened.is_private and len(table.seats) < table.game.solo_seats:
        table = allowed(table.add_computer())
    ready = table.is_ready or opened.is_private
    return advance(tx, opened, allowed(table.deal()) if ready else table)


def _skip_empty_turns(table: Table) -> Table:
    """As after the rocket, when everyone knows that nobody can do anything."""
    game = table.game
    while game.empty_move and table.hand and table.hand.waiting:
        seat = table.hand.waiting[0]
        if not game.is_plainly_empty(table.hand.view(seat)):
            break
        table = allowed(table.apply(seat, game.empty_move))
    return table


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
