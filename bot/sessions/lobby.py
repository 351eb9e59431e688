"""Commands that change who is at a table, deal, and end things early."""

from dataclasses import replace

from bot.sessions import endings, offers
from bot.sessions.contests import groups
from bot.sessions.deadlines import turn_seconds
from bot.sessions.offers import Act
from bot.sessions.progress import advance, gather
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView, seat_of
from bot.store import chats, people
from core import seating
from core.game import Level
from core.series import Closing
from core.table import Reason as TableReason
from core.table import Table

GRACE_SECONDS = 30  # before a newcomer may call someone who has just played absent


def add_computer(
    tx: Transaction, table_id: str, player: int, level: Level | None = None
) -> TableView:
    """With no `level`, as the table's rules have it."""
    return gather(tx, seating.add_computer(lock_for(tx, table_id, player, Act.ADD_COMPUTER), level))


def fill(tx: Transaction, table_id: str, player: int) -> TableView:
    table = lock_for(tx, table_id, player, Act.FILL)
    while table.free_seats:
        table = seating.add_computer(table)
    return gather(tx, table)


def set_level(tx: Transaction, table_id: str, player: int, level: Level) -> TableView:
    """For every computer in the lobby, and any that is added to it."""
    table = lock_for(tx, table_id, player, Act.SET_LEVEL)
    return advance(tx, seating.with_computers_at(table, level))


def deal(tx: Transaction, table_id: str, player: int) -> TableView:
    return advance(tx, lock_for(tx, table_id, player, Act.DEAL).dealt())


def cut(tx: Transaction, table_id: str, word: str) -> TableView:
    if (table := tx.lock(table_id)).contest:
        raise Refused(Reason.FIXED_SEATS)
    return advance(tx, allowed(table.cut(word)))


def follow_settings(tx: Transaction, chat_id: int) -> None:
    """A lobby's hand is the next hand, so it takes the chat's new rules and clock."""
    chat = chats.get(tx.db, chat_id)
    for found in tx.tables.in_chat(chat.id):
        table = None if found.is_dealt else tx.tables.lock(found.id)
        if table and not (table.is_dealt or table.is_resting):
            advance(tx, replace(table, rules=chat.rules, turn_seconds=turn_seconds(tx, chat)))


def leave(tx: Transaction, table_id: str, player: int, lobby_only: bool = False) -> TableView:
    """The queue, the lobby or the hand. Once dealt, the seat keeps the hand's result."""
    table = lock_for(tx, table_id, player, Act.LEAVE)
    if not ((table.hand or table.contest) and player in table.people):
        return gather(tx, seating.seat_the_queue(seating.without(table, [player])))
    if lobby_only:
        raise Refused(TableReason.ALREADY_DEALT)
    return advance(tx, allowed(table.leave(seat_of(table, player))))


def give_up(tx: Transaction, table_id: str, player: int) -> TableView:
    return endings.close(tx, lock_for(tx, table_id, player, Act.GIVE_UP), Closing.GIVEN_UP)


def unseat(tx: Transaction, table_id: str, player: int, other: int) -> TableView:
    """Whoever a maker puts out can't come back, and any hand that they are in is called off."""
    table = lock_for(tx, table_id, player, Act.UNSEAT, other)
    has_waited = tx.now >= table.clocks.started + GRACE_SECONDS
    if player == table.maker and other > 0:
        table = replace(table, barred=(*table.barred, other))
    elif other in table.held and not (has_waited or player in (s.player for s in table.awaited)):
        raise Refused(Reason.NOT_ABSENT)
    if table.hand and other in table.people:
        table = replace(table, leaving=(*table.leaving, other))
        return endings.call_off(tx, table, Closing.UNSEATED)
    return advance(tx, seating.seat_the_queue(seating.without(table, [other])))


def vote_to_drop(tx: Transaction, table_id: str, player: int) -> TableView:
    """Once everyone agrees, the hand ends with no points moved. A move takes one's vote back."""
    table = lock_for(tx, table_id, player, Act.DROP)
    votes = tuple(dict.fromkeys((*table.drop_votes, player)))
    if set(votes) == set(table.people):  # the absent too: they may be winning
        return endings.call_off(tx, table, Closing.DROPPED)
    return advance(tx, replace(table, drop_votes=votes))


def vote_to_stop(tx: Transaction, table_id: str, player: int) -> TableView:
    """Once everyone agrees, the match ends: at once between hands, or else after this one."""
    table = lock_for(tx, table_id, player, Act.STOP)
    votes = tuple(dict.fromkeys((*table.stop_votes, player)))
    if table.hand is None and table.all_agree(votes):
        return endings.call_off(tx, table, Closing.STOPPED)
    return advance(tx, replace(table, stop_votes=votes))


def close(tx: Transaction, table_id: str, player: int) -> TableView:
    return endings.close(tx, lock_for(tx, table_id, player, Act.CLOSE), Closing.CANCELLED)


def close_as_admin(tx: Transaction, table_id: str, lobby_only: bool) -> TableView:
    if (table := tx.lock(table_id)).hand and lobby_only:
        raise Refused(TableReason.ALREADY_DEALT)
    return endings.close(tx, table, Closing.CANCELLED)


def forget(tx: Transaction, player: int) -> None:
    """The tables that rest with their name go too."""
    people.lock(tx.db, player)
    for found in tx.tables.knowing(player):
        if (table := tx.tables.lock(found.id)) and not table.is_resting:
            raise Refused(Reason.STILL_SEATED)
        tx.tables.remove(found.id)
    groups.part_with_all(tx, player)
    people.forget(tx.db, player, tx.now)


def lock_for(tx: Transaction, table_id: str, player: int, act: Act, other: int = 0) -> Table:
    offers.require(table := tx.lock(table_id), player, act, other)
    return table
