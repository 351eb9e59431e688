"""Runs a command for someone in a chat, and keeps its table in their sight."""

from dataclasses import replace

from bot.chat.handlers.responder import Responder
from bot.chat.messages import Patience
from bot.chat.table_messages import hold_for_computers, table_key, table_message
from bot.sessions.transaction import Command
from bot.sessions.views import TableView
from bot.store import outbox

BURIED_UNDER = 15  # messages


def submit(responder: Responder, command: Command) -> TableView:
    table = command.run(responder.tx)
    if table.revision == 1 and responder.intent.anchor and table.chat_id == responder.chat_id:
        responder.post(replace(table_message(table), anchor=responder.intent.anchor))
    elif table.is_open and _is_buried(responder, table):
        message = replace(table_message(table), patience=Patience.TABLE_EDIT)
        responder.post(message, resend=True, hold=hold_for_computers(table))
    return table


def _is_buried(responder: Responder, table: TableView) -> bool:
    """Whether a typed command lies far below the table, which then comes down to meet it."""
    intent = responder.intent
    if intent.sent_at is None or intent.chat_id != table.chat_id:
        return False
    if table.is_private:
        return True
    # In forums and basic groups ids count other messages too, so this errs towards reposting.
    entry = outbox.get(responder.tx.db, intent.chat_id, table_key(table.id))
    return bool(entry and entry.message_id and intent.message_id > entry.message_id + BURIED_UNDER)
