"""`/settings` and `/forget`."""

from dataclasses import replace
from typing import Any

from bot.chat.handlers.finding import require_admin
from bot.chat.handlers.progress import advance
from bot.chat.handlers.refusals import Reason, Refused
from bot.chat.handlers.session import Session
from bot.chat.intents import Action
from bot.chat.messages import Button, Content
from bot.chat.views.house_rules import CLOCKS, settings_page, spell
from bot.locales.translator import LANGUAGES
from bot.store import people, tables
from core.house import CHOICES, Choice

PAGE_SECONDS = 120  # a page that shows an old value misleads, so its edit outlasts a reply
_OFFERED: dict[str, tuple[Choice, ...]] = {"language": LANGUAGES, "clock": CLOCKS, **CHOICES}
_YES = ("yes", "是", "确认", "確認")


def settings(session: Session) -> None:
    require_admin(session)
    # Public even if asked for privately: each tap edits it, and it concerns the whole chat.
    session.post(session.reply_letter(_page(session)), resend=True)


def change(session: Session) -> None:
    require_admin(session)
    name, _, spelt = session.action.arg.partition("=")
    value: Any = next((choice for choice in _OFFERED.get(name, ()) if spell(choice) == spelt), None)
    if value is None:
        raise Refused(Reason.UNKNOWN_BUTTON)
    if name == "language":
        (session.update_me if session.intent.is_private else session.update_chat)(language=value)
        session.after.menus[session.here.id] = spelt
    elif name == "clock":
        session.update_chat(turn_seconds=value)
    else:
        session.update_chat(rules=replace(session.here.rules, **{name: value}))
    for sitting in tables.in_chat(session.db, session.here.id):
        if sitting.table.hand is None:  # a lobby's hand is the next hand
            table = replace(sitting.table, rules=session.here.rules)
            advance(
                session, replace(sitting, turn_seconds=session.turn_seconds(session.here)), table
            )
    # After an upgrade, the pressed page's id would name some other message.
    page_id = session.intent.message_id if session.intent.chat_id == session.here.id else 0
    letter = session.reply_letter(_page(session))
    session.post(replace(letter, key=f"page:{page_id}", edits=page_id, lifetime=PAGE_SECONDS))
    session.toast(session.my_words("settings-saved"))


def _page(session: Session) -> Content:
    return settings_page(session.words, session.here.rules, session.turn_seconds(session.here))


def forget(session: Session) -> None:
    person, words, answer = session.sender.id, session.words, session.action.arg.lower()
    if session.intent.callback_id and answer != str(person):
        raise Refused(Reason.NOT_YOURS)
    if tables.seating(session.db, person):
        raise Refused(Reason.STILL_SEATED)
    if session.intent.callback_id or answer in _YES:
        session.answer(words("forgotten"))
        people.forget(session.db, person)
        return
    confirm = Button(
        words.plain("button-forget"), Action("forget", str(person)).data, style="danger"
    )
    session.reply(Content(words("forget-confirm"), ((confirm,),)))
