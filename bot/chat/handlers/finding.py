"""Which table an intent means."""

from collections.abc import Callable

from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.intents import MAX_BUTTON_BYTES, Action, Intent
from bot.chat.subjects import WhichTable
from bot.chat.table_messages import place_of, reminder_key, table_key
from bot.sessions import looking
from bot.sessions.looking import FinishedHand
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import outbox
from core.game import Game, Refusal
from core.games import find_game


class Ambiguous(Exception):
    """A private command that could mean any of several tables; it carries the question."""

    def __init__(self, question: WhichTable) -> None:
        self.question = question


def candidates(responder: Responder) -> list[TableView]:
    """A button's own table, the one where a command is typed, or in a DM all of the sender's."""
    tx, intent = responder.tx, responder.intent
    if responder.action.hand:
        table = looking.open_table(tx, responder.action.hand)
        if table and table.chat_id == responder.chat_id:
            return [table]
        if table and intent.is_private and table.seat_of(responder.sender.id) is not None:
            return [table]
        raise Refused(Reason.TABLE_GONE)
    if not intent.is_private:
        return looking.tables_at(tx, responder.chat_id, intent.thread)
    mine = looking.tables_seating(tx, responder.sender.id)
    here = [t for t in mine if intent.thread and t.is_private and t.thread == intent.thread]
    return [table for table in mine if _is_reply_to(responder, table)] or here or mine


def _is_reply_to(responder: Responder, table: TableView) -> bool:
    if not responder.intent.reply_to:
        return False
    keys = (table_key(table.id), reminder_key(table.id))
    entries = (outbox.get(responder.tx.db, responder.chat_id, key) for key in keys)
    return any(entry and entry.message_id == responder.intent.reply_to for entry in entries)


def find_table(responder: Responder) -> TableView:
    action = responder.action
    return one_of(candidates(responder), lambda table: action._replace(hand=table.hand_id))


def one_of(found: list[TableView], action: Callable[[TableView], Action]) -> TableView:
    """`action` is what a button would do at each, if the sender has to be asked."""
    if not found:
        raise Refused(ChatReason.NO_TABLE)
    if len(found) == 1:
        return found[0]
    choices = tuple((place_of(table), action(table).data) for table in found)
    if any(len(data.encode()) > MAX_BUTTON_BYTES for _, data in choices):
        raise Refused(ChatReason.SAY_IT_THERE)
    raise Ambiguous(WhichTable(choices))


def hand_to_repeat(tx: Transaction, intent: Intent) -> FinishedHand | None:
    """The one that Again is under or, where the word was typed, the last."""
    if intent.action.hand:
        return looking.finished_hand(tx, intent.action.hand)
    if intent.is_private:
        return looking.last_hand_of(tx, intent.chat_id)
    return looking.last_hand_at(tx, intent.chat_id, intent.thread)


def my_seat(responder: Responder, table: TableView) -> int:
    seat = table.seat_of(responder.sender.id)
    if seat is None:
        raise Refused(Reason.NOT_SEATED)
    return seat


def named_game(responder: Responder) -> Game | None:
    name = responder.action.arg
    if name and (game := find_game(name)) is None:
        raise Refused(Refusal(ChatReason.UNKNOWN_GAME, name))
    return game if name else None


def require_admin(responder: Responder) -> None:
    if not responder.intent.is_admin:
        unknown = responder.intent.is_admin is None
        raise Refused(ChatReason.ADMIN_UNKNOWN if unknown else ChatReason.ADMINS_ONLY)
