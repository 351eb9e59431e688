"""A Telegram update, as an intent."""

from dataclasses import replace
from typing import Any

from telegram import Bot, CallbackQuery, Chat, ChatMember, ChatMemberUpdated, Message, Update, User
from telegram.constants import ChatID

from bot.chat.intake.typed import read_text
from bot.chat.intents import Action, Intent, Sender, Signal
from bot.locales.translator import tidy

# Edited messages are left out on purpose: editing a command must not play it again.
UPDATE_KINDS = ("message", "callback_query", "my_chat_member")
_STAND_INS = (ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT)


class BadId(ValueError):
    """An id that no database column could hold."""


def has_id(raw: object) -> bool:
    return isinstance(raw, dict) and _fits(raw.get("update_id")) and raw["update_id"] >= 0


def read_update(raw: dict[str, Any], bot: Bot) -> Intent | None:
    """None for what is not meant for us. It raises on whatever Telegram could not have sent."""
    update, intent = Update.de_json(raw, bot), None
    if update.message:
        intent = _from_message(update.message, bot)
    elif update.callback_query:
        intent = _from_press(update.callback_query)
    elif update.my_chat_member:
        intent = _from_standing(update.my_chat_member)
    if intent:
        ids = (
            intent.thread,
            intent.message_id,
            intent.ephemeral_id,
            intent.reply_to,
            intent.anchor,
        )
        person = intent.sender.id if intent.sender else 1
        if not (
            all(_fits(n or 0) for n in (*ids, intent.chat_id, person))
            and intent.chat_id
            and person > 0
        ):
            raise BadId("an id is not a whole number that fits in 63 bits")
    return intent


def where_posted(raw: dict[str, Any]) -> tuple[tuple[int, int], int] | None:
    """The chat, topic and id of any message in a group, chatter included."""
    match raw:
        case {
            "message": {"chat": {"id": int(chat_id)} as chat, "message_id": int(number)} as message
        }:
            in_topic = chat.get("is_forum") and message.get("is_topic_message")
            thread = message.get("message_thread_id") if in_topic else 0
            if chat_id < 0 and _fits(number) and isinstance(thread, int):
                return (chat_id, thread), number
    return None


def _fits(number: object) -> bool:
    return type(number) is int and abs(number) < 2**63


def _from_message(message: Message, bot: Bot) -> Intent | None:
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        old = message.migrate_from_chat_id or message.chat_id
        new = message.migrate_to_chat_id or message.chat_id
        if not (_fits(new) and new < 0):
            raise BadId("the new id is not a group's")
        return Intent(Action(Signal.UPGRADED, str(new)), old)
    if any(member.id == bot.id for member in message.new_chat_members):
        return _about(message, Action(Signal.BOT_ADDED), message.from_user)
    if leaver := message.left_chat_member:
        return None if leaver.is_bot else _about(message, Action(Signal.MEMBER_LEFT), leaver)
    if message.write_access_allowed:  # from the table page
        return _about(message, Action(Signal.UNBLOCKED), message.from_user)
    if not message.text or message.forward_origin:
        return None
    target = message.reply_to_message
    reply_to = target.message_id if target and _is_bots_own(target) else None
    action = read_text(message.text, bot.username, message.chat_id > 0, reply_to is not None)
    if action is None:
        return None
    return replace(
        _about(message, action, None if message.sender_chat else message.from_user),
        is_admin=message.sender_chat == message.chat,  # an anonymous admin
        reply_to=reply_to,
        sent_at=message.date.timestamp(),
    )


def _from_press(press: CallbackQuery) -> Intent:
    if not isinstance(press.message, Message):
        user, action = press.from_user, Action(Signal.NO_MESSAGE)
        return Intent(action, user.id, sender=_sender(user), callback_id=tidy(press.id))
    try:
        action = Action.from_data(press.data or "")
    except ValueError:
        action = Action(Signal.UNKNOWN)
    return _about(press.message, action, press.from_user, tidy(press.id))


def _from_standing(change: ChatMemberUpdated) -> Intent | None:
    chat, is_in = change.chat, is_present(change.new_chat_member)
    if chat.type == Chat.CHANNEL:
        return None
    if chat.type == Chat.PRIVATE:
        event = Signal.UNBLOCKED if is_in else Signal.BLOCKED
    else:
        arrival = Signal.BOT_RIGHTS if is_present(change.old_chat_member) else Signal.BOT_ADDED
        event = arrival if is_in else Signal.BOT_REMOVED
    return Intent(Action(event), chat.id, 0, tidy(chat.title or ""), _sender(change.from_user))


def _about(message: Message, action: Action, user: User | None, press: str | None = None) -> Intent:
    # Reply chains carry a thread id too, and at times the flag, but only a topic is a place.
    has_topics = message.chat.is_forum or message.chat.type == Chat.PRIVATE
    root, target = message.message_thread_id, message.reply_to_message
    starts_with_ours = target and target.message_id == root and _is_bots_own(target)
    return Intent(
        action,
        message.chat_id,
        thread=(root or 0) if has_topics and message.is_topic_message else 0,
        anchor=None if has_topics or starts_with_ours else root,
        title=tidy(message.chat.title or ""),
        sender=_sender(user),
        message_id=message.message_id,
        ephemeral_id=message.api_kwargs.get("ephemeral_message_id"),
        callback_id=press,
    )


def _is_bots_own(message: Message) -> bool:
    return message.from_user == message.get_bot().bot


def _sender(user: User | None) -> Sender | None:
    if user is None or user.is_bot or user.id in _STAND_INS:
        return None
    return Sender(
        user.id, tidy(user.full_name), tidy(user.username or ""), tidy(user.language_code or "")
    )


def is_present(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)
