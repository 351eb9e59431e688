"""People and the bot coming and going."""

from contextlib import suppress
from dataclasses import replace

from bot.chat.handlers.responder import Responder
from bot.chat.messages import Patience
from bot.chat.news import night_message
from bot.chat.page_buttons import WELCOME_KEY, welcome
from bot.chat.subjects import RefusalNotice, Welcome
from bot.chat.table_messages import table_message
from bot.sessions import admission, lobby, presence, queries
from bot.sessions.contests import groups
from bot.sessions.refusals import Refused
from bot.store import chats, nights, outbox, people

UPGRADE_SECONDS = 3  # for news of an upgrade to follow what looked like an arrival
WELCOME_SECONDS = 5  # one arrival comes as two updates, and from a link as /start too


def was_just_welcomed(responder: Responder) -> bool:
    chat = responder.directory.chat(responder.intent.chat_id, lock=True)
    return responder.tx.now - (chat.welcomed_at or 0) < WELCOME_SECONDS


def bot_added(responder: Responder) -> None:
    """An upgrade to a supergroup looks like an arrival, but brings no service message about us."""
    tx, announced = responder.tx, bool(responder.intent.message_id)
    if not was_just_welcomed(responder):
        responder.change_chat(welcomed_at=tx.now, is_gone=False)
        _log(responder, "was added to")
        why = admission.why_barred(tx, responder.chat_id, 0)
        greeting = responder.reply_message(
            RefusalNotice(why.reason, why.detail) if why else Welcome()
        )
        if responder.links.page_url and not why:
            greeting = replace(welcome(responder.chat_id), language=responder.language)
        greeting = replace(greeting, key=WELCOME_KEY, reply_to=None, patience=Patience.FIRST_ANSWER)
        responder.post(greeting, resend=True, hold=0 if announced else UPGRADE_SECONDS)
    elif announced:
        outbox.hasten(tx.db, responder.chat_id, WELCOME_KEY, tx.now)
    bot_rights(responder)


def bot_removed(responder: Responder) -> None:
    responder.change_chat(is_gone=True, welcomed_at=None)
    _log(responder, "is no longer in")
    bot_rights(responder)


def _log(responder: Responder, what: str) -> None:
    responder.after.news = f"the bot {what} group {responder.chat_id} {responder.intent.title!r}"


def bot_rights(responder: Responder) -> None:
    """Post each table again. Unmuted, it is back at once; muted, the failure stops its clock."""
    tx = responder.tx
    outbox.retry_now(tx.db, responder.chat_id, tx.now)
    for table in queries.tables_in(tx, responder.chat_id):
        responder.post(table_message(table, table.chat_id), resend=True)


def member_left(responder: Responder) -> None:
    if responder.me.name:  # of someone who never used the bot we keep nothing
        people.note_departure(
            responder.tx.db, responder.sender.id, responder.chat_id, responder.tx.now
        )
    for table in queries.tables_in(responder.tx, responder.chat_id):
        with suppress(Refused):  # not seated there, or already out
            lobby.leave(responder.tx, table.id, responder.sender.id)
    groups.part_with(responder.tx, responder.chat_id, responder.sender.id)


def blocked(responder: Responder) -> None:
    presence.switches_dm(responder.tx, responder.intent.chat_id)
    people.close_dm(responder.tx.db, responder.intent.chat_id)


def unblocked(responder: Responder) -> None:
    presence.switches_dm(responder.tx, responder.intent.chat_id)
    responder.change_me(dm_closed=False)


def upgraded(responder: Responder) -> None:
    tx, new = responder.tx, int(responder.action.arg)
    outbox.withdraw(tx.db, new, WELCOME_KEY)
    chats.move(tx.db, tx.tables, responder.intent.chat_id, new, tx.now)
    chats.change(tx.db, new, welcomed_at=tx.now)
    if (night := nights.latest_in(tx.db, new)) and not night.is_over:
        responder.post(night_message(night, new))
