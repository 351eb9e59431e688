"""Which table an intent means."""

from collections.abc import Callable

from bot.chat.handlers.refusals import Reason, Refused
from bot.chat.handlers.session import Session
from bot.chat.handlers.showing import place_of, reminder_key, table_key
from bot.chat.intents import MAX_BUTTON_BYTES, Action
from bot.chat.messages import Button, Content
from bot.store import outbox, tables
from bot.store.tables import OpenTable
from core.game import Hand
from core.table import Reason as TableReason


class Ambiguous(Exception):
    """A private command that could mean any of several tables; it carries the question."""

    def __init__(self, question: Content) -> None:
        self.question = question


def candidates(session: Session) -> list[OpenTable]:
    """A button's own table, the one where a command is typed, or in a DM all of the sender's."""
    db, intent = session.db, session.intent
    if session.action.table:
        sitting = tables.by_id(db, session.action.table)
        if sitting and sitting.chat_id == session.here.id:
            return [sitting]
        if sitting and intent.is_private and session.sender.id in sitting.table.people:
            return [sitting]
        raise Refused(Reason.TABLE_GONE)
    if not intent.is_private:
        return [sitting] if (sitting := tables.at(db, session.here.id, intent.thread)) else []
    mine = tables.seating(db, session.sender.id)
    return [sitting for sitting in mine if is_reply_to(session, sitting)] or mine


def is_reply_to(session: Session, sitting: OpenTable) -> bool:
    if not session.intent.reply_to:
        return False
    keys = (table_key(sitting.id), reminder_key(sitting.id))
    entries = (outbox.get(session.db, session.here.id, key) for key in keys)
    return any(entry and entry.message_id == session.intent.reply_to for entry in entries)


def find_table(session: Session) -> OpenTable:
    action = session.action
    return one_of(session, candidates(session), lambda s: action._replace(table=s.id))


def one_of(
    session: Session, found: list[OpenTable], action: Callable[[OpenTable], Action]
) -> OpenTable:
    if not found:
        raise Refused(Reason.NO_TABLE)
    if len(found) == 1:
        return found[0]
    words, buttons = session.words, []
    for sitting in found:
        data = action(sitting).data
        if len(data.encode()) > MAX_BUTTON_BYTES:
            raise Refused(Reason.SAY_IT_THERE)
        place = place_of(session, sitting) or words.plain("place-private")
        label = f"{place} · {words.plain(f'game-{sitting.table.game_key}')}"
        buttons.append((Button(label, data),))
    raise Ambiguous(Content(words("which-table"), tuple(buttons)))


def my_seat(session: Session, sitting: OpenTable) -> int:
    seat = sitting.table.seat_of(session.sender.id)
    if seat is None:
        raise Refused(Reason.NOT_SEATED)
    return seat


def hand_of(sitting: OpenTable) -> Hand:
    if sitting.table.hand is None:
        raise Refused(TableReason.NOT_DEALT)
    return sitting.table.hand


def require_admin(session: Session) -> None:
    if not session.intent.is_admin:
        unknown = session.intent.is_admin is None
        raise Refused(Reason.ADMIN_UNKNOWN if unknown else Reason.ADMINS_ONLY)
