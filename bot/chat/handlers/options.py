"""`/settings` and `/forget`."""

from dataclasses import replace
from typing import Any

from bot.chat.handlers.finding import require_admin
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.messages import ANSWER_SECONDS, OutgoingMessage, Priority
from bot.chat.page_buttons import last_edits
from bot.chat.subjects import ForgetQuestion, Phrase, SettingSaved, SettingsPage
from bot.chat.views.house_rules import CLOCKS
from bot.locales.translator import LANGUAGES
from bot.sessions import lobby, queries
from bot.sessions.refusals import Reason, Refused
from bot.store import outbox
from bot.wording.house_rules import spell
from core.game import Refusal
from core.house import CHOICES, Choice

PAGE_KEY = "settings"
PAGE_SECONDS = 365 * 24 * 3600
_OFFERED: dict[str, tuple[Choice, ...]] = {"language": LANGUAGES, "clock": CLOCKS, **CHOICES}
_YES = ("yes", "是", "确认", "確認")


def settings(responder: Responder) -> None:
    """`/settings NAME=VALUE` is for an anonymous admin, whose tap we may be unable to check."""
    if "=" in responder.action.arg:
        change(responder)
        return
    require_admin(responder)
    responder.post(_page(responder), resend=True)


def change(responder: Responder) -> None:
    intent, setting = responder.intent, "".join(responder.action.arg.split())
    name, _, spelt = setting.lower().partition("=")
    value: Any = next(
        (choice for choice in _OFFERED.get(name, ()) if spell(choice).lower() == spelt), None
    )
    if value is None:
        raise Refused(
            ChatReason.UNKNOWN_BUTTON if intent.callback_id else ChatReason.UNKNOWN_COMMAND
        )
    if intent.callback_id and intent.is_admin is False:
        raise Refused(Refusal(ChatReason.ADMINS_ONLY_TAP, setting))
    require_admin(responder)
    chat = responder.directory.chat(intent.chat_id, lock=True)  # the rules are written together
    if name == "language":
        (responder.change_me if intent.is_private else responder.change_chat)(language=value)
        responder.after.menus[chat.id] = value
    elif name == "clock":
        responder.change_chat(turn_seconds=value)
    else:
        responder.change_chat(rules=replace(chat.rules, **{name: value}))
    lobby.follow_settings(responder.tx, chat.id)
    shown = outbox.get(responder.tx.db, chat.id, PAGE_KEY)
    if shown or not intent.callback_id:
        responder.post(_page(responder), resend=not intent.callback_id)
    # After an upgrade, the pressed page's id would name some other message.
    pressed = intent.message_id if intent.callback_id and intent.chat_id == chat.id else None
    if pressed and not (shown and shown.message_id == pressed):
        responder.post(replace(_page(responder), key=f"page:{pressed}", edits=pressed, final=True))
    responder.toast(SettingSaved(name))


def _page(responder: Responder) -> OutgoingMessage:
    """A chat has one, so that no other is left showing old values.

    It is public even if asked for privately: each tap edits it, and it concerns the whole chat.
    """
    page = replace(responder.reply_message(SettingsPage()), key=PAGE_KEY, final=False)
    return replace(page, priority=Priority.OVERDUE_REPLY, lifetime=PAGE_SECONDS)


def forget(responder: Responder) -> None:
    tx, intent = responder.tx, responder.intent
    person, answer = responder.sender.id, responder.action.arg.lower()
    if intent.callback_id:
        if answer != str(person):
            raise Refused(ChatReason.NOT_YOURS)
        if tx.now > (responder.me.forget_asked_at or 0) + ANSWER_SECONDS:
            raise Refused(ChatReason.FORGET_LAPSED)
    if intent.callback_id or answer in _YES:
        done = Phrase("forgotten")
        responder.answer(done)
        if intent.callback_id and intent.message_id:  # the question loses its button
            responder.post(replace(responder.reply_message(done), edits=intent.message_id))
        for offer in last_edits(tx, person, done):
            responder.post(replace(offer, language=responder.my_language))
        lobby.forget(tx, person)
    elif queries.tables_seating(tx, person):
        raise Refused(Reason.STILL_SEATED)
    else:
        responder.change_me(forget_asked_at=tx.now)
        responder.reply(ForgetQuestion(person))
