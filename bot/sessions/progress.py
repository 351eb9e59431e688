"""What follows any change to a table: forced moves, a deal, the hand's end, or a new revision."""

from dataclasses import replace

from bot.sessions import endings
from bot.sessions.refusals import allowed
from bot.sessions.revisions import knocked_out, revise
from bot.sessions.thinking import played_out
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import history, uptime
from core import seating
from core.games import GAMES
from core.series import Closing
from core.table import Table

AFTER_DOWNTIME_SECONDS = 300


def advance(tx: Transaction, table: Table) -> TableView:
    """Store the table's new state, and tell the front ends."""
    before, table = tx.tables.lock(table.id), _skip_empty_turns(table)
    if table.hand and _is_time_up(tx, table):
        if table.is_solitary:
            return endings.close(tx, before or table, Closing.TIME_UP)
        [hand] = tx.ask([played_out(table.hand, table.seats)])
        table = replace(table, hand=replace(hand, id=table.hand_id))
    if table.hand and not (before and before.hand):
        table = replace(table, newcomers=_newcomers(tx, table))
    table = table.with_help_for(table.played_for)
    if table.hand and (result := table.hand.state.result):
        return endings.finish(tx, table, result, knocked_out(before, table))
    if before and not (table.people or table.queue):
        return endings.empty(tx, before, table)
    return revise(tx, before, table)


def gather(tx: Transaction, table: Table) -> TableView:
    """After someone sits down: deal if the company is complete. A match keeps its own time."""
    if table.hand or table.match_id or not table.people:
        return advance(tx, table)
    while table.is_private and len(table.seats) < table.game.solo_seats:
        table = seating.add_computer(table)
    return advance(tx, table.dealt() if table.is_private or seating.is_ready(table) else table)


def _newcomers(tx: Transaction, table: Table) -> tuple[int, ...]:
    alike = [key for key, game in GAMES.items() if game.family == table.game.family]
    people = table.people if table.game.guided else []
    return tuple(person for person in people if not history.has_played(tx.db, person, alike))


def _is_time_up(tx: Transaction, table: Table) -> bool:
    """For its contest. A round is given a little longer after the bot was down."""
    if not table.contest or tx.now < table.contest.closes_at:
        return False
    return table.is_solitary or tx.now >= uptime.back_at(tx.db) + AFTER_DOWNTIME_SECONDS


def _skip_empty_turns(table: Table) -> Table:
    """As after the rocket, when everyone knows that nobody can do anything."""
    game = table.game
    while game.empty_move and table.hand and (waiting := table.hand.state.waiting):
        if not game.is_plainly_empty(table.hand.state.view(waiting[0])):
            break
        table = allowed(table.play_for(waiting[0], game.empty_move))
    return table
