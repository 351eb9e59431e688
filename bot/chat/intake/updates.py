"""A Telegram update, as an intent."""

from dataclasses import replace
from typing import Any

from telegram import Bot, CallbackQuery, Chat, ChatMember, ChatMemberUpdated, Message, Update, User
from telegram.constants import ChatID

from bot.chat.intake.typed import read_text
from bot.chat.intents import Action, Intent, Sender, Signal, tidy

# Edited messages are left out on purpose: editing a command must not play it again.
UPDATE_KINDS = ("message", "callback_query", "my_chat_member")
_STAND_INS = (ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT)


def read_update(raw: dict[str, Any], bot: Bot) -> Intent | None:
    update = Update.de_json(raw, bot)
    if update.message:
        return _from_message(update.message, bot)
    if update.callback_query:
        return _from_press(update.callback_query)
    return _from_standing(update.my_chat_member) if update.my_chat_member else None


def _from_message(message: Message, bot: Bot) -> Intent | None:
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        old = message.migrate_from_chat_id or message.chat_id
        return Intent(
            Action(Signal.UPGRADED, str(message.migrate_to_chat_id or message.chat_id)), old
        )
    if any(member.id == bot.id for member in message.new_chat_members):
        return _about(message, Action(Signal.BOT_ADDED), message.from_user)
    if leaver := message.left_chat_member:
        return None if leaver.is_bot else _about(message, Action(Signal.MEMBER_LEFT), leaver)
    if not message.text or message.forward_origin:
        return None
    target = message.reply_to_message
    reply_to = target.message_id if target and target.from_user == bot.bot else None
    action = read_text(message.text, bot.username, message.chat_id > 0, reply_to is not None)
    if action is None:
        return None
    return replace(
        _about(message, action, None if message.sender_chat else message.from_user),
        is_admin=message.sender_chat == message.chat,  # an anonymous admin
        reply_to=reply_to,
        sent_at=message.date.timestamp(),
    )


def _from_press(press: CallbackQuery) -> Intent | None:
    if not isinstance(press.message, Message):
        return None
    try:
        action = Action.from_data(press.data or "")
    except ValueError:
        action = Action(Signal.UNKNOWN)
    return _about(press.message, action, press.from_user, press.id)


def _from_standing(change: ChatMemberUpdated) -> Intent | None:
    chat, is_in = change.chat, _is_present(change.new_chat_member)
    if chat.type == Chat.CHANNEL:
        return None
    if chat.type == Chat.PRIVATE:
        event = Signal.UNBLOCKED if is_in else Signal.BLOCKED
    else:
        arrived = is_in and not _is_present(change.old_chat_member)
        event = Signal.BOT_ADDED if arrived else Signal.BOT_RIGHTS
    return Intent(Action(event), chat.id, 0, tidy(chat.title or ""), _sender(change.from_user))


def _about(message: Message, action: Action, user: User | None, press: str | None = None) -> Intent:
    return Intent(
        action,
        message.chat_id,
        # Reply chains carry a thread id too, but only a topic is a place of its own.
        thread=(message.message_thread_id or 0) if message.is_topic_message else 0,
        title=tidy(message.chat.title or ""),
        sender=_sender(user),
        message_id=message.message_id,
        ephemeral_id=message.api_kwargs.get("ephemeral_message_id"),
        callback_id=press,
    )


def _sender(user: User | None) -> Sender | None:
    if user is None or user.is_bot or user.id in _STAND_INS:
        return None
    return Sender(user.id, tidy(user.full_name), user.username or "", user.language_code or "")


def _is_present(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)
