"""Sets a table's clocks after a change."""

from dataclasses import replace
from random import SystemRandom

from bot.sessions.transaction import Transaction
from bot.store import people
from bot.store.chats import Chat
from bot.store.open_table import OpenTable
from core.game import Hand

LOBBY_SECONDS = 600  # since anything last happened there
HELD_SECONDS = 120  # for which a rematch keeps seats from its queue
PAUSE_SECONDS = 10  # between the hands of a match
ALONE_SECONDS = 7 * 24 * 3600
COMPUTER_PAUSE = 1.2
COMPUTERS_ROUND = 3.0  # a whole run of computers takes no longer, so one edit can show it
PASS_PAUSE = (2.0, 5.0)  # about as long as a person takes, so that it tells little


def turn_seconds(tx: Transaction, chat: Chat) -> int:
    return chat.turn_seconds or tx.options.turn_seconds


def in_lobby(tx: Transaction, opened: OpenTable, was_pausing: bool) -> OpenTable:
    """`turn_started` is when the lobby opened, or when its pause began."""
    table = opened.table
    lets_go_at = opened.turn_started + HELD_SECONDS if table.held and table.queue else None
    if not opened.is_pausing:
        return replace(opened, deadline=tx.now + LOBBY_SECONDS, remind_at=lets_go_at)
    if was_pausing:
        return opened
    return replace(opened, turn_started=tx.now, deadline=tx.now + PAUSE_SECONDS, remind_at=None)


def in_play(tx: Transaction, opened: OpenTable, hand: Hand, afresh: bool) -> OpenTable:
    if afresh:
        seconds = opened.turn_seconds if opened.has_clock else ALONE_SECONDS
        remind_at = tx.now + seconds / 2 if opened.has_clock and opened.chat_id < 0 else None
        opened = replace(
            opened,
            turn_started=tx.now,
            deadline=tx.now + seconds,
            remind_at=remind_at,
            computer_at=None,
            pass_at=None,
            seen=(),
        )
    computer_at, pass_at = _computer_at(tx, opened, hand), _pass_at(tx, opened, hand)
    if (computer_at, pass_at) == (opened.computer_at, opened.pass_at):
        return opened
    return replace(opened, computer_at=computer_at, pass_at=pass_at)


def _computer_at(tx: Transaction, opened: OpenTable, hand: Hand) -> float | None:
    seats = opened.table.seats
    if not any(seats[seat].plays_itself for seat in hand.waiting):
        return None
    watched = any(not seats[seat].is_computer for seat in hand.active)
    if opened.computer_at or not (tx.options.paced and watched):
        return opened.computer_at or tx.now
    # The pause never depends on the cards, so it tells nothing about them.
    computers = sum(seats[seat].plays_itself for seat in hand.active)
    return tx.now + min(COMPUTER_PAUSE, COMPUTERS_ROUND / computers)


def _pass_at(tx: Transaction, opened: OpenTable, hand: Hand) -> float | None:
    table, seat = opened.table, hand.waiting[0]
    if table.game.empty_move is None or table.seats[seat].plays_itself:
        return None
    if not table.game.is_stuck(hand.view(seat)):
        return None
    if not people.get(tx.db, table.seats[seat].player).auto_pass:
        return None
    return opened.pass_at or tx.now + SystemRandom().uniform(*PASS_PAUSE) * tx.options.paced
