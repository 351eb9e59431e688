"""`/settings` and `/forget`."""

from dataclasses import replace
from typing import Any

from bot.chat.handlers.finding import require_admin
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.messages import ANSWER_SECONDS, Priority
from bot.chat.page_buttons import last_edits
from bot.chat.subjects import ForgetQuestion, Phrase, SettingSaved, SettingsPage
from bot.chat.views.house_rules import CLOCKS, ON_PAGE
from bot.games.house_rules import spell
from bot.locales.translator import LANGUAGES
from bot.sessions import lobby, queries
from bot.sessions.refusals import Reason, Refused
from bot.store import outbox
from core.game import Refusal
from core.games import GAMES, find_game
from core.house import CHOICES, Choice

PAGE_KEY = "settings"
PAGE_SECONDS = 365 * 24 * 3600
_OFFERED: dict[str, tuple[Choice, ...]] = {"language": LANGUAGES, "clock": CLOCKS, **CHOICES}
_YES = ("yes", "是", "确认", "確認")


def settings(responder: Responder) -> None:
    """`/settings NAME=VALUE` is for an anonymous admin, whose tap we may be unable to check."""
    if "=" in (arg := responder.action.arg):
        change(responder)
        return
    require_admin(responder)
    if (game := find_game(arg)) is None and arg:
        raise Refused(Refusal(ChatReason.UNKNOWN_GAME, arg))
    _show(responder, SettingsPage(game.family if game else ""))


def change(responder: Responder) -> None:
    """A button may also only turn the page."""
    intent = responder.intent
    game_key, _, setting = "".join(responder.action.arg.split()).rpartition(ON_PAGE)
    name, _, spelt = setting.lower().partition("=")
    value: Any = next((c for c in _OFFERED.get(name, ()) if spell(c).lower() == spelt), None)
    if (setting and value is None) or game_key not in ("", *GAMES):
        raise Refused(
            ChatReason.UNKNOWN_BUTTON if intent.callback_id else ChatReason.UNKNOWN_COMMAND
        )
    if intent.callback_id and intent.is_admin is False:
        raise Refused(Refusal(ChatReason.ADMINS_ONLY_TAP, setting or game_key))
    require_admin(responder)
    if setting:
        _save(responder, name, value)
    theirs = (key for key, game in GAMES.items() if name in game.house_rules)
    _show(responder, SettingsPage(game_key or next(theirs, "")))


def _save(responder: Responder, name: str, value: Any) -> None:
    chat = responder.directory.chat(responder.chat_id, lock=True)  # the rules are written together
    if name == "language":
        is_private = responder.intent.is_private
        (responder.change_me if is_private else responder.change_chat)(language=value)
        responder.after.menus[chat.id] = value
    elif name == "clock":
        responder.change_chat(turn_seconds=value)
    else:
        responder.change_chat(rules=replace(chat.rules, **{name: value}))
    lobby.follow_settings(responder.tx, chat.id)
    responder.toast(SettingSaved(name))


def _show(responder: Responder, subject: SettingsPage) -> None:
    """A chat has one page, so that no other is left showing old values.

    It is public even if asked for privately: each tap edits it, and it concerns the whole chat.
    """
    intent, chat = responder.intent, responder.directory.chat(responder.chat_id)
    page = replace(responder.reply_message(subject), key=PAGE_KEY, final=False)
    page = replace(page, priority=Priority.OVERDUE_REPLY, lifetime=PAGE_SECONDS)
    shown = outbox.get(responder.tx.db, chat.id, PAGE_KEY)
    if shown or not intent.callback_id:
        responder.post(page, resend=not intent.callback_id)
    # After an upgrade, the pressed page's id would name some other message.
    pressed = intent.message_id if intent.callback_id and intent.chat_id == chat.id else None
    if pressed and not (shown and shown.message_id == pressed):
        responder.post(replace(page, key=f"page:{pressed}", edits=pressed, final=True))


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
