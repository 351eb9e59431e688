"""People and the bot coming and going."""

from bot.chat.handlers import showing
from bot.chat.handlers.lobby import stand_up
from bot.chat.handlers.session import Session
from bot.chat.views.pages import welcome
from bot.store import chats, outbox, people, tables
from core.game import Refusal

WELCOME_SECONDS = 5  # one arrival comes as two updates, and from a link as /start too


def was_just_welcomed(session: Session) -> bool:
    return session.now - (session.here.welcomed_at or 0) < WELCOME_SECONDS


def bot_added(session: Session) -> None:
    if not was_just_welcomed(session):
        session.update_chat(welcomed_at=session.now)
        session.reply(welcome(session.words, session.config.username, is_private=False))
    bot_rights(session)


def bot_rights(session: Session) -> None:
    """Post each table again. Unmuted, it is back at once; muted, the failure stops its clock."""
    outbox.retry_now(session.db, session.here.id, session.now)
    for sitting in tables.in_chat(session.db, session.here.id):
        session.post(showing.table_letter(session, sitting), resend=True)


def member_left(session: Session) -> None:
    for sitting in tables.in_chat(session.db, session.here.id):
        seat = sitting.table.seat_of(session.sender.id)
        if seat is not None and not isinstance(table := sitting.table.leave(seat), Refusal):
            stand_up(session, sitting, table)


def blocked(session: Session) -> None:
    people.close_dm(session.db, session.intent.chat_id)


def unblocked(session: Session) -> None:
    session.update_me(dm_closed=False)


def upgraded(session: Session) -> None:
    chats.move(session.db, session.intent.chat_id, int(session.action.arg), session.now)
