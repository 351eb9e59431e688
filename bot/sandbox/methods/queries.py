"""Calls that post nothing: who is who, and answers to button presses."""

import re

from bot.sandbox import wire
from bot.sandbox.calls import Call
from bot.sandbox.errors import QUERY_TOO_OLD, bad_request
from bot.sandbox.formatting import utf16_length
from bot.sandbox.methods.access import find_chat
from bot.sandbox.records import Chat, Json, User
from bot.sandbox.world import World

ANSWER_SECONDS = 15
MAX_ANSWER = 200


def get_me(world: World, call: Call) -> Json:
    return wire.user_json(world.bot) | {
        "can_join_groups": world.can_join_groups,
        "can_read_all_group_messages": not world.privacy_mode,
        "supports_inline_queries": False,
        "has_main_web_app": world.main_web_app is not None,
    }


def set_my_settings(world: World, call: Call) -> bool:
    """What is not named stays as it is."""
    if call.text("can_join_groups"):
        world.can_join_groups = call.flag("can_join_groups")
    if call.text("can_read_all_group_messages"):
        world.privacy_mode = not call.flag("can_read_all_group_messages")
    return True


def get_chat_member(world: World, call: Call) -> Json:
    chat = find_chat(world, call)
    user = world.users.get(call.integer("user_id"))
    if user is None:
        raise bad_request("PARTICIPANT_ID_INVALID")
    if user is world.bot:
        return wire.bot_member_json(user, chat)
    if chat.hides_members and chat.bot_status != "administrator":
        raise bad_request("CHAT_ADMIN_REQUIRED")
    if user in chat.admins:
        return _admin_json(chat, user)
    return wire.member_json(user, "member" if user.id in chat.members else "left")


def get_chat_administrators(world: World, call: Call) -> list[Json]:
    chat = find_chat(world, call)
    if not chat.is_group:
        raise bad_request("there are no administrators in the private chat")
    return [_admin_json(chat, user) for user in chat.admins if user not in chat.anonymous_admins]


def leave_chat(world: World, call: Call) -> bool:
    chat = find_chat(world, call)
    if not chat.is_group:
        raise bad_request("chat member status can't be changed in private chats")
    with world.changing_bot(chat, world.bot):
        chat.bot_status = "left"
    return True


def _admin_json(chat: Chat, user: User) -> Json:
    member = wire.member_json(user, "creator" if user is chat.admins[0] else "administrator")
    return member | {"is_anonymous": user in chat.anonymous_admins}


def answer_callback_query(world: World, call: Call) -> bool:
    press = world.presses.get(call.text("callback_query_id"))
    if press is None or press.answered or world.now() - press.at > ANSWER_SECONDS:
        raise bad_request(QUERY_TOO_OLD)
    text, url = call.text("text"), call.text("url")
    if utf16_length(text) > MAX_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    deep_link = rf"(https?://)?t\.me/{world.username}\?start=[A-Za-z0-9_-]{{0,64}}"
    if url and not re.fullmatch(deep_link, url):
        raise bad_request("URL_INVALID")
    press.answered, press.alert = True, call.flag("show_alert")
    press.text, press.url = text or None, url or None
    world.on_change()
    return True
