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
    elif is_here and _is_out_of_sight(responder, key, IN_SIGHT_OF_A_MOVE if is_move else IN_SIGHT):
        outbox.ask_to_resend(responder.tx.db, intent.chat_id, key)
    elif intent.is_private and table.in_group and not table.is_dealt:  # no panel shows it
        responder.reply(DoneAt(place_of(table)))
    return table


def _is_out_of_sight(responder: Responder, key: str, between: int) -> bool:
    if responder.intent.is_private:
        return True
    # In forums and basic groups ids count other messages too, so this errs towards reposting.
    entry = outbox.get(responder.tx.db, responder.intent.chat_id, key)
    shown = entry.message_id if entry else None
    return shown is not None and responder.intent.message_id > shown + between + 1
