"""Sees that someone in a chat can tell what came of their command."""

from dataclasses import replace

from bot.chat.handlers.responder import Responder
from bot.chat.subjects import DoneAt
from bot.chat.table_messages import homes, place_of, table_key, table_message
from bot.sessions.views import TableView
from bot.store import outbox

# Messages that can lie between the table and a command before the table is off a phone's screen.
IN_SIGHT = 2
IN_SIGHT_OF_A_MOVE = 7  # its player also has a panel


def show(responder: Responder, table: TableView, is_move: bool = False) -> TableView:
    intent, changes = responder.intent, (change for _, change in responder.tx.published)
    is_opened = any(change.is_opened and change.table.id == table.id for change in changes)
    is_here, key = intent.chat_id in (table.chat_id, *homes(table)), table_key(table.hand_id)
    if is_here and is_opened and intent.anchor:
        responder.post(replace(table_message(table, intent.chat_id), anchor=intent.anchor))
    elif intent.callback_id:
        pass
    elif is_here:
        bring_into_sight(responder, key, IN_SIGHT_OF_A_MOVE if is_move else IN_SIGHT)
    elif intent.is_private and table.in_group and not table.is_dealt:  # no panel shows it
        responder.reply(DoneAt(place_of(table)))
    return table


def bring_into_sight(responder: Responder, key: str, between: int = IN_SIGHT) -> None:
    """Has a message that is about to change posted again, if a typed command is far below it."""
    intent, db = responder.intent, responder.tx.db
    entry = None if intent.is_private else outbox.get(db, intent.chat_id, key)
    # In forums and basic groups ids count other messages too, so this errs towards reposting.
    is_far = entry and entry.message_id and intent.message_id > entry.message_id + between + 1
    if intent.is_private or is_far:
        outbox.ask_to_resend(db, intent.chat_id, key)
