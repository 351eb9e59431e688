"""Which table an intent means."""

from collections.abc import Callable

from bot.intents import MAX_BUTTON_BYTES, Action
from bot.letters import Button, Content
from bot.sessions.refusals import Reason, Refused
from bot.sessions.session import Session
from bot.sessions.showing import place_of, reminder_key, table_key
from bot.store import outbox, tables
from bot.store.tables import Sitting
from core.game import Hand
from core.table import Reason as TableReason


class Ambiguous(Exception):
    """A private command that could mean any of several tables; it carries the question."""

    def __init__(self, question: Content) -> None:
        self.question = question


def candidates(session: Session) -> list[Sitting]:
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


def is_reply_to(session: Session, sitting: Sitting) -> bool:
    if not session.intent.reply_to:
        return False
    keys = (table_key(sitting.id), reminder_key(sitting.id))
    entries = (outbox.get(session.db, session.here.id, key) for key in keys)
    return any(entry and entry.message_id == session.intent.reply_to for entry in entries)


def find_table(session: Session) -> Sitting:
    action = session.action
    return one_of(session, candidates(session), lambda s: action._replace(table=s.id))


def one_of(session: Session, found: list[Sitting], action: Callable[[Sitting], Action]) -> Sitting:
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


def my_seat(session: Session, sitting: Sitting) -> int:
    seat = sitting.table.seat_of(session.sender.id)
    if seat is None:
        raise Refused(Reason.NOT_SEATED)
    return seat


def hand_of(sitting: Sitting) -> Hand:
    if sitting.table.hand is None:
        raise Refused(TableReason.NOT_DEALT)
    return sitting.table.hand


def require_admin(session: Session) -> None:
    if not session.intent.is_admin:
        unknown = session.intent.is_admin is None
        raise Refused(Reason.ADMIN_UNKNOWN if unknown else Reason.ADMINS_ONLY)
