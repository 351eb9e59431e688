"""The messages that show a table: one for the chat, and a panel for each person."""

from dataclasses import replace

from bot.chat.messages import OutgoingMessage, Priority
from bot.chat.subjects import PLAIN, Focus, Panel, Place, TableMessage
from bot.sessions.views import TableView

HOLD_SECONDS = 3.5


def table_key(table_id: str) -> str:
    """Names a table's message in its own chat, and its panel in each player's DM."""
    return f"table:{table_id}"


def group_panel_key(table_id: str, player: int) -> str:
    return f"{table_key(table_id)}:{player}"


def reminder_key(table_id: str) -> str:
    return f"reminder:{table_id}"


def place_of(table: TableView) -> Place:
    return Place(table.chat_id, table.thread, table.game_key)


def table_message(table: TableView) -> OutgoingMessage:
    """In a private game, the panel is the table."""
    if table.is_private:
        return dm_panel(table, table.chat_id)
    key, subject = table_key(table.id), TableMessage(table.hand_id)
    return OutgoingMessage(table.chat_id, key, subject, Priority.TABLE, table.thread, table.id)


def hold_for_computers(table: TableView) -> float:
    """A computer's move rides on the next edit instead of spending one of the group's."""
    return HOLD_SECONDS if table.computer_is_next and not table.is_private else 0


def dm_panel(table: TableView, player: int, focus: Focus = PLAIN) -> OutgoingMessage:
    key, subject = table_key(table.id), Panel(table.hand_id, focus)
    thread = table.thread if table.is_private else 0
    return OutgoingMessage(player, key, subject, Priority.PANEL, thread, table.id)


def in_group(table: TableView, dm: OutgoingMessage) -> OutgoingMessage:
    """The same panel, inside the group for its owner alone."""
    key = group_panel_key(table.id, dm.chat_id)
    return replace(dm, chat_id=table.chat_id, key=key, thread=table.thread, receiver=dm.chat_id)
