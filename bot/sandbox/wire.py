"""The sandbox's records as the Bot API's JSON objects."""

from collections.abc import Mapping

from bot.sandbox.records import Button, Chat, Entity, Json, Message, Press, User

ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
CHANNEL_POSTER = User(136817688, "Channel", username="Channel_Bot", is_bot=True)
TELEGRAM = User(777000, "Telegram")

_ADMIN_RIGHTS = (
    *("can_manage_chat", "can_delete_messages", "can_manage_video_chats", "can_restrict_members"),
    *("can_promote_members", "can_change_info", "can_invite_users", "can_pin_messages"),
    *("can_post_stories", "can_edit_stories", "can_delete_stories", "can_manage_topics"),
)
_MEMBER_RIGHTS = (
    *("can_send_messages", "can_send_audios", "can_send_documents", "can_send_photos"),
    *("can_send_videos", "can_send_video_notes", "can_send_voice_notes", "can_send_polls"),
    *("can_send_other_messages", "can_add_web_page_previews", "can_change_info", "can_edit_tag"),
    *("can_invite_users", "can_pin_messages", "can_manage_topics", "can_react_to_messages"),
)

Users = Mapping[int, User]


def user_json(user: User) -> Json:
    user.known_to_bot = True  # this is the only way for a bot to learn of anyone
    found: Json = {"id": user.id, "is_bot": user.is_bot, "first_name": user.name}
    if user.username:
        found["username"] = user.username
    if user.language:
        found["language_code"] = user.language
    return found


def chat_json(chat: Chat) -> Json:
    found: Json = {"id": chat.id, "type": chat.type}
    found["first_name" if chat.type == "private" else "title"] = chat.title
    if chat.forum and chat.is_group:
        found["is_forum"] = True
    return found


def member_json(user: User, status: str) -> Json:
    found: Json = {"user": user_json(user), "status": status}
    match status:
        case "creator":
            found["is_anonymous"] = False
        case "administrator":
            found |= dict.fromkeys(_ADMIN_RIGHTS, True)
            found |= {"is_anonymous": False, "can_be_edited": False}
        case "restricted":
            found |= dict.fromkeys(_MEMBER_RIGHTS, False) | {"is_member": True, "until_date": 0}
        case "kicked":
            found["until_date"] = 0
    return found


def bot_member_json(bot: User, chat: Chat) -> Json:
    return member_json(bot, "restricted" if chat.bot_muted and chat.has_bot else chat.bot_status)


def envelope_json(message_id: int, chat: Chat, sender: User, at: float) -> Json:
    return {
        "message_id": message_id,
        "from": user_json(sender),
        "chat": chat_json(chat),
        "date": int(at),
    }


def message_json(message: Message, users: Users, *, quoted: bool = False) -> Json:
    chat, sender = message.chat, message.sender
    if message.sender_chat:
        disguise = ANONYMOUS_ADMIN if message.sender_chat is chat else CHANNEL_POSTER
        sender = sender if sender is TELEGRAM else disguise
    found = envelope_json(message.id, chat, sender, message.sent_at)
    if message.sender_chat:
        found["sender_chat"] = chat_json(message.sender_chat)
    if sender is TELEGRAM:
        found["is_automatic_forward"] = True
    if message.receiver:
        found["message_id"], found["ephemeral_message_id"] = 0, message.id
        found["receiver_user"] = user_json(users[message.receiver])
    if message.edited:
        found["edit_date"] = int(message.at)
    if message.thread:
        found["message_thread_id"], found["is_topic_message"] = message.thread, True
    elif message.reply_chain:
        found["message_thread_id"] = message.reply_chain
        if message.receiver:  # TDLib can set it on an ephemeral message in any supergroup
            found["is_topic_message"] = True
    if not quoted:
        if target := chat.by_id.get(message.reply_to or 0):
            found["reply_to_message"] = message_json(target, users, quoted=True)
        elif message.thread:
            found["reply_to_message"] = _topic_opening_json(chat, message.thread)
    return found | _content_json(message, users)


def press_json(press: Press, users: Users) -> Json:
    chat = press.message.chat
    if current := chat.by_id.get(press.message.id):
        message = message_json(current, users)
    else:
        message_id = 0 if press.message.receiver else press.message.id
        message = {"chat": chat_json(chat), "message_id": message_id, "date": 0}
    return {
        "id": press.id,
        "from": user_json(press.user),
        "message": message,
        "chat_instance": "0" if press.message.receiver else str(chat.id),
        "data": press.data,
    }


def _topic_opening_json(chat: Chat, thread: int) -> Json:
    topic = chat.topics[thread]
    return envelope_json(thread, chat, topic.creator, topic.at) | {
        "message_thread_id": thread,
        "is_topic_message": True,
        "forum_topic_created": {"name": topic.name, "icon_color": 0x6FB9F0},
    }


def _content_json(message: Message, users: Users) -> Json:
    found: Json = {}
    if photo := message.picture:
        names = {"file_id": photo.file_id, "file_unique_id": f"unique-{photo.file_id}"}
        found["photo"] = [{**names, "width": photo.width, "height": photo.height}]
    if message.text:
        found["caption" if photo else "text"] = message.text
    if entities := [j for entity in message.body.entities if (j := _entity_json(entity, users))]:
        found["caption_entities" if photo else "entities"] = entities
    if message.buttons:
        rows = [[_button_json(button) for button in row] for row in message.buttons]
        found["reply_markup"] = {"inline_keyboard": rows}
    return found


def _entity_json(entity: Entity, users: Users) -> Json | None:
    found: Json = {"type": entity.type, "offset": entity.offset, "length": entity.length}
    found.update(entity.details)
    if entity.type == "text_mention":
        if found["user"] not in users:
            return None
        found["user"] = user_json(users[found["user"]])
    return found


def _button_json(button: Button) -> Json:
    found: Json = {"text": button.text}
    if button.data:
        found["callback_data"] = button.data
    if button.url:
        found["url"] = button.url
    if button.web_app:
        found["web_app"] = {"url": button.web_app}
    if button.style:
        found["style"] = button.style
    return found
