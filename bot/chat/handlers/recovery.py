"""What is said and done when an action fails. It leans on as little as it can."""

from bot.chat.handlers.refusals import Reason
from bot.chat.handlers.session import Session
from bot.chat.handlers.showing import table_key
from bot.chat.messages import Content, OutgoingMessage, Priority
from bot.chat.views.table import closed
from bot.locales.translator import Translator
from bot.store import outbox, tables
from core.game import Refusal


def apologise(session: Session) -> None:
    intent = session.intent
    apology = _any_words(session, intent.chat_id).refusal(Refusal(Reason.OUR_FAULT))
    session.toast(apology)
    if intent.sent_at:  # it was typed
        _notify(session, intent.chat_id, intent.thread, "apology", Content(apology))


def set_aside(table_id: str, session: Session) -> None:
    if place := tables.set_aside(session.db, table_id):
        notice = closed(_any_words(session, place[0]), "broken")
        _notify(session, *place, table_key(table_id), notice)


def _any_words(session: Session, chat_id: int) -> Translator:
    """The chat's own record may be what is broken."""
    try:
        return session.words_in(chat_id)
    except (ValueError, TypeError):
        return Translator("en")


def _notify(session: Session, chat_id: int, thread: int, key: str, content: Content) -> None:
    letter = OutgoingMessage(chat_id, key, content, Priority.REPLY, thread, final=True)
    outbox.post(session.db, [outbox.Posting(letter, resend=True)], session.now)
