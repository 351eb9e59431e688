"""Sets a table's clocks after a change."""

from dataclasses import replace
from random import SystemRandom

from bot.sessions.transaction import Transaction
from bot.store import people
from bot.store.chats import Chat
from core.company import Company
from core.game import HandState
from core.table import Clocks, Table

LOBBY_SECONDS = 600  # since anything last happened there
REST_SECONDS = 3600  # after a table's last hand, in which Again brings it back as it was
HELD_SECONDS = 120  # for which a rematch keeps seats from its queue
PAUSE_SECONDS = 10  # between the hands of a match
ALONE_SECONDS = 7 * 24 * 3600
COMPUTER_PAUSE = 1.2
COMPUTERS_ROUND = 3.0  # a whole run of computers takes no longer, so one edit can show it
PASS_PAUSE = (2.0, 5.0)  # about as long as a person takes, so that it tells little


def turn_seconds(tx: Transaction, chat: Chat) -> int:
    return chat.turn_seconds or tx.options.turn_seconds


def rest_seconds(table: Company) -> int:
    """Less for an invited table, whose Again writes to everyone who played."""
    return LOBBY_SECONDS if table.is_invited else REST_SECONDS


def in_lobby(tx: Transaction, table: Table, was_pausing: bool) -> Clocks:
    if table.is_pausing:
        return table.clocks if was_pausing else Clocks(tx.now, tx.now + PAUSE_SECONDS)
    opened_at = table.clocks.started
    lets_go_at = opened_at + HELD_SECONDS if table.held and table.queue else None
    return Clocks(opened_at, tx.now + LOBBY_SECONDS, remind_at=lets_go_at)


def in_play(tx: Transaction, table: Table, state: HandState, afresh: bool) -> Clocks:
    clocks = table.clocks
    if afresh:
        alone = table.contest.closes_at - tx.now if table.contest else ALONE_SECONDS
        seconds = table.turn_seconds if table.has_clock else alone
        remind_at = tx.now + seconds / 2 if table.in_group and table.has_clock else None
        clocks = Clocks(tx.now, tx.now + seconds, remind_at=remind_at)
    due = _computer_at(tx, table, state, clocks), _pass_at(tx, table, state, clocks)
    if due == (clocks.computer_at, clocks.pass_at):
        return clocks
    return replace(clocks, computer_at=due[0], pass_at=due[1])


def _computer_at(tx: Transaction, table: Table, state: HandState, clocks: Clocks) -> float | None:
    seats = table.seats
    if not any(seats[seat].plays_itself for seat in state.waiting):
        return None
    watched = any(not seats[seat].is_computer for seat in state.active)
    if clocks.computer_at or not (tx.options.paced and watched):
        return clocks.computer_at or tx.now
    # The pause never depends on the cards, so it tells nothing about them.
    computers = sum(seats[seat].plays_itself for seat in state.active)
    return tx.now + min(COMPUTER_PAUSE, COMPUTERS_ROUND / computers)


def _pass_at(tx: Transaction, table: Table, state: HandState, clocks: Clocks) -> float | None:
    seat = state.waiting[0]
    if table.game.empty_move is None or table.seats[seat].plays_itself:
        return None
    # The setting first, as it is cheaper to read than the hand's plays are to list.
    if not people.get(tx.db, table.seats[seat].player).auto_pass:
        return None
    if not table.game.is_stuck(state.view(seat)):
        return None
    return clocks.pass_at or tx.now + SystemRandom().uniform(*PASS_PAUSE) * tx.options.paced
