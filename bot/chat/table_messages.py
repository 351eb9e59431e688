"""The messages that show a hand: one for its group, and a panel for each person."""

from dataclasses import replace

from bot.chat.messages import OutgoingMessage, Priority
from bot.chat.subjects import PLAIN, Focus, Panel, Place, TableMessage
from bot.sessions.views import TableView
from bot.store.chats import is_group

HOLD_SECONDS = 3.5


def table_key(hand_id: str) -> str:
    """Names the table's message in its group, and its panel in each player's DM."""
    return f"table:{hand_id}"


def group_panel_key(hand_id: str, player: int) -> str:
    return f"{table_key(hand_id)}:{player}"


def reminder_key(hand_id: str) -> str:
    return f"reminder:{hand_id}"


def pointer_key(thread: int) -> str:
    """Names the note that tells a group that answers have gone by DM."""
    return f"pointer:{thread}"


def place_of(table: TableView) -> Place:
    series = table.series.kind if table.is_arranged else ""
    return Place(table.chat_id, table.thread, table.game_key, table.number, series)


def homes(table: TableView) -> list[int]:
    """The chats where the table lives: its group, or else the DM of each person at it."""
    if table.in_group:
        return [table.chat_id]
    return [*table.people, *table.held]


def table_message(table: TableView, chat_id: int) -> OutgoingMessage:
    """In a DM, once the cards are out, the panel is the table."""
    if not is_group(chat_id) and table.is_dealt:
        return dm_panel(table, chat_id)
    key, subject = table_key(table.hand_id), TableMessage(table.hand_id)
    return OutgoingMessage(chat_id, key, subject, Priority.TABLE, table.thread, table.hand_id)


def hold_for_computers(table: TableView) -> float:
    """A computer's move rides on the next edit instead of spending one of the group's."""
    return HOLD_SECONDS if table.computer_is_next and table.in_group else 0


def dm_panel(table: TableView, player: int, focus: Focus = PLAIN) -> OutgoingMessage:
    key, subject = table_key(table.hand_id), Panel(table.hand_id, focus)
    thread = table.thread if table.is_private else 0
    return OutgoingMessage(player, key, subject, Priority.PANEL, thread, table.hand_id)


def in_group(table: TableView, dm: OutgoingMessage) -> OutgoingMessage:
    """The same panel, inside the group for its owner alone."""
    key = group_panel_key(table.hand_id, dm.chat_id)
    return replace(dm, chat_id=table.chat_id, key=key, thread=table.thread, receiver=dm.chat_id)
