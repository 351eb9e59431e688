"""`/settings` and `/forget`."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.chat.handlers.finding import require_admin
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.subjects import ForgetQuestion, Phrase, SettingsPage
from bot.chat.views.house_rules import CLOCKS, spell
from bot.locales.translator import LANGUAGES
from bot.sessions import lobby, looking
from bot.sessions.refusals import Reason, Refused
from core.game import Refusal
from core.house import CHOICES, Choice

_OFFERED: dict[str, tuple[Choice, ...]] = {"language": LANGUAGES, "clock": CLOCKS, **CHOICES}
_YES = ("yes", "是", "确认", "確認")


def settings(responder: Responder) -> None:
    """`/settings NAME=VALUE` is for an anonymous admin, whose tap we may be unable to check."""
    if "=" in responder.action.arg:
        change(responder)
        return
    require_admin(responder)
    # Public even if asked for privately: each tap edits it, and it concerns the whole chat.
    responder.post(responder.insistent(responder.reply_message(SettingsPage())), resend=True)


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
    for table in looking.tables_in(responder.tx, chat.id):
        if not table.is_dealt:
            with suppress(Refused):  # it was dealt a moment ago
                lobby.FollowSettings(table.id).run(responder.tx)
    # After an upgrade, the pressed page's id would name some other message.
    page_id = intent.message_id if intent.callback_id and intent.chat_id == chat.id else 0
    page = replace(responder.reply_message(SettingsPage()), key=f"page:{page_id}", edits=page_id)
    responder.post(responder.insistent(page))
    responder.toast(Phrase("settings-saved"))


def forget(responder: Responder) -> None:
    person, answer = responder.sender.id, responder.action.arg.lower()
    if responder.intent.callback_id and answer != str(person):
        raise Refused(ChatReason.NOT_YOURS)
    if responder.intent.callback_id or answer in _YES:
        responder.answer(Phrase("forgotten"))
        lobby.forget(responder.tx, person)
    elif looking.tables_seating(responder.tx, person):
        raise Refused(Reason.STILL_SEATED)
    else:
        responder.reply(ForgetQuestion(person))
