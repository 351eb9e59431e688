"""Edits and deletions, of ordinary and ephemeral messages."""

from collections.abc import Callable

from bot.sandbox.calls import Call
from bot.sandbox.errors import bad_request
from bot.sandbox.formatting import caption_text, message_text
from bot.sandbox.keyboards import check_keyboard, parse_keyboard
from bot.sandbox.methods.access import check_rights, find_chat
from bot.sandbox.methods.sending import read_media
from bot.sandbox.records import Chat, Formatted, Json, Message, Photo
from bot.sandbox.wire import message_json
from bot.sandbox.world import World

DELETABLE_SECONDS = 48 * 3600
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)

Content = tuple[Formatted, Photo | None]
Change = Callable[[World, Call, Message], Content]


def new_text(world: World, call: Call, message: Message) -> Content:
    body = message_text(call.text("text"), call.text("parse_mode"))
    if message.picture:
        raise bad_request("there is no text in the message to edit")
    return body, None


def new_caption(world: World, call: Call, message: Message) -> Content:
    body = caption_text(call.text("caption"), call.text("parse_mode"))
    if not message.picture:
        raise bad_request("there is no caption in the message to edit")
    return body, message.picture


def new_media(world: World, call: Call, message: Message) -> Content:
    check_rights(message.chat, photo=True)
    return read_media(world, call, call.object("media", "InputMedia"))


def same_content(world: World, call: Call, message: Message) -> Content:
    return message.body, message.picture


def ordinary(change: Change) -> Callable[[World, Call], Json]:
    def edit(world: World, call: Call) -> Json:
        chat = find_chat(world, call, even_if_upgraded=True)
        message = _find_ordinary(chat, call.integer("message_id"))
        if message is None:
            cached = call.integer("message_id") in chat.deleted_ids
            raise bad_request("MESSAGE_ID_INVALID" if cached else "message to edit not found")
        if not message.from_bot:
            raise bad_request("message can't be edited")
        if not _apply(world, call, message, change):
            raise bad_request(NOT_MODIFIED)
        return message_json(message, world.users)

    return edit


def edit_ephemeral_text(world: World, call: Call) -> bool:
    if (message := _find_ephemeral(world, call)) is None:
        raise bad_request("MESSAGE_NOT_FOUND")
    _apply(world, call, message, new_text)
    return True


def delete_message(world: World, call: Call) -> bool:
    message = _find_ordinary(find_chat(world, call), call.integer("message_id"))
    if message is None:
        raise bad_request("message to delete not found")
    _check_deletable(world, message)
    world.delete(message)
    return True


def delete_ephemeral_message(world: World, call: Call) -> bool:
    if message := _find_ephemeral(world, call):
        world.delete(message)
    return True


def _apply(world: World, call: Call, message: Message, change: Change) -> bool:
    """Make the edit, and tell whether it changed anything."""
    body, picture = change(world, call, message)
    buttons = parse_keyboard(call.text("reply_markup"))
    check_keyboard(message.chat, buttons)
    check_rights(message.chat, photo=False)
    world.spend_budget(message.chat, ephemeral=message.receiver is not None)
    if (body, picture, buttons) == (message.body, message.picture, message.buttons):
        return False
    message.body, message.picture, message.buttons = body, picture, buttons
    message.at, message.edited = world.now(), True
    world.show(message)
    return True


def _find_ordinary(chat: Chat, message_id: int) -> Message | None:
    message = chat.by_id.get(message_id)
    return message if message and not message.receiver else None


def _find_ephemeral(world: World, call: Call) -> Message | None:
    if (receiver := call.integer("receiver_user_id")) <= 0:
        raise bad_request("invalid receiver_user_id specified")
    message = find_chat(world, call).by_id.get(call.integer("ephemeral_message_id"))
    return message if message and message.from_bot and message.receiver == receiver else None


def _check_deletable(world: World, message: Message) -> None:
    chat = message.chat
    if chat.is_group and not message.from_bot and chat.bot_status != "administrator":
        raise bad_request("message can't be deleted")
    if world.now() - message.sent_at > DELETABLE_SECONDS:
        raise bad_request("message can't be deleted for everyone")
