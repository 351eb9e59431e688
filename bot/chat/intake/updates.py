"""A Telegram update, as an intent. It is read as plain JSON, which costs far less CPU."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from telegram import Bot, Chat, ChatMember
from telegram.constants import ChatID

from bot.chat.intake.typed import read_text
from bot.chat.intents import Action, Intent, Sender, Signal
from bot.locales.translator import tidy
from bot.store.chats import is_group

# Edited messages are left out on purpose: editing a command must not play it again.
UPDATE_KINDS = ("message", "callback_query", "my_chat_member")
_STAND_INS = (ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT)

Json = dict[str, Any]


class BadId(ValueError):
    """An id that no database column could hold."""


def has_id(raw: object) -> bool:
    return isinstance(raw, dict) and _fits(raw.get("update_id")) and raw["update_id"] >= 0


def read_update(raw: Json, bot: Bot) -> Intent | None:
    """None for what is not meant for us. It raises on whatever Telegram could not have sent."""
    intent = None
    if message := raw.get("message"):
        intent = _from_message(message, bot)
    elif press := raw.get("callback_query"):
        intent = _from_press(press, bot)
    elif change := raw.get("my_chat_member"):
        intent = _from_standing(change)
    if intent:
        person = intent.sender.id if intent.sender else 1
        ids = [intent.chat_id, person, intent.thread, intent.anchor]
        ids += [intent.message_id, intent.ephemeral_id, intent.reply_to]
        if not (all(_fits(n or 0) for n in ids) and intent.chat_id and person > 0):
            raise BadId("an id is not a whole number that fits in 63 bits")
    return intent


def where_posted(raw: Json) -> tuple[tuple[int, int], int] | None:
    """The chat, topic and id of any message in a group, chatter included."""
    match message := raw.get("message", {}):
        case {"chat": {"id": int(chat_id)} as chat, "message_id": int(number)}:
            in_topic = chat.get("is_forum") and message.get("is_topic_message")
            thread = message.get("message_thread_id") if in_topic else 0
            if is_group(chat_id) and _fits(number) and isinstance(thread, int):
                return (chat_id, thread), number
    return None


def _fits(number: object) -> bool:
    return type(number) is int and abs(number) < 2**63


def _from_message(message: Json, bot: Bot) -> Intent | None:
    chat_id, user = message["chat"]["id"], message.get("from")
    old, new = message.get("migrate_from_chat_id"), message.get("migrate_to_chat_id")
    if old or new:
        if not (_fits(new := new or chat_id) and new < 0):
            raise BadId("the new id is not a group's")
        return Intent(Action(Signal.UPGRADED, str(new)), old or chat_id)
    if any(member["id"] == bot.id for member in message.get("new_chat_members", ())):
        return _about(message, Action(Signal.BOT_ADDED), user, bot)
    if left := message.get("left_chat_member"):
        return None if left["is_bot"] else _about(message, Action(Signal.MEMBER_LEFT), left, bot)
    if "write_access_allowed" in message:  # from the table page; it may be empty
        return _about(message, Action(Signal.UNBLOCKED), user, bot)
    if not message.get("text") or message.get("forward_origin"):
        return None
    reply_to, sender_chat = _ours_replied_to(message, bot), message.get("sender_chat")
    action = read_text(message["text"], bot.username, not is_group(chat_id), reply_to is not None)
    if action is None:
        return None
    return replace(
        _about(message, action, None if sender_chat else user, bot),
        is_admin=sender_chat["id"] == chat_id if sender_chat else False,  # an anonymous admin
        reply_to=reply_to,
        sent_at=datetime.fromtimestamp(message["date"], UTC).timestamp(),  # refuses a non-date
    )


def _from_press(press: Json, bot: Bot) -> Intent:
    message, user, press_id = press.get("message"), press["from"], tidy(press["id"])
    if not message:
        action = Action(Signal.NO_MESSAGE)
        return Intent(action, user["id"], sender=_sender(user), callback_id=press_id)
    try:
        action = Action.from_data(press.get("data") or "")
    except ValueError:
        action = Action(Signal.UNKNOWN)
    return replace(_about(message, action, user, bot), callback_id=press_id)


def _from_standing(change: Json) -> Intent | None:
    chat, is_in = change["chat"], is_present(change["new_chat_member"])
    if chat["type"] == Chat.CHANNEL:
        return None
    if chat["type"] == Chat.PRIVATE:
        event = Signal.UNBLOCKED if is_in else Signal.BLOCKED
    else:
        arrival = Signal.BOT_RIGHTS if is_present(change["old_chat_member"]) else Signal.BOT_ADDED
        event = arrival if is_in else Signal.BOT_REMOVED
    return Intent(Action(event), chat["id"], 0, _text(chat, "title"), _sender(change["from"]))


def _about(message: Json, action: Action, user: Json | None, bot: Bot) -> Intent:
    chat, root = message["chat"], message.get("message_thread_id")
    # Reply chains carry a thread id too, and at times the flag, but only a topic is a place.
    has_topics = chat.get("is_forum") or chat["type"] == Chat.PRIVATE
    return Intent(
        action,
        chat["id"],
        thread=(root or 0) if has_topics and message.get("is_topic_message") else 0,
        anchor=None if has_topics or _ours_replied_to(message, bot) == root else root,
        title=_text(chat, "title"),
        sender=_sender(user),
        message_id=message["message_id"],
        ephemeral_id=message.get("ephemeral_message_id"),
    )


def _ours_replied_to(message: Json, bot: Bot) -> int | None:
    target = message.get("reply_to_message") or {}
    return target["message_id"] if target.get("from", {}).get("id") == bot.id else None


def _sender(user: Json | None) -> Sender | None:
    if user is None or user["is_bot"] or user["id"] in _STAND_INS:
        return None
    name = tidy(" ".join(filter(None, (user["first_name"], user.get("last_name")))))
    return Sender(user["id"], name, _text(user, "username"), _text(user, "language_code"))


def _text(fields: Json, name: str) -> str:
    return tidy(fields.get(name) or "")


def is_present(member: Json) -> bool:
    gone = member["status"] in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and member.get("is_member", True)
