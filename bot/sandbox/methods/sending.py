"""New messages from the bot."""

from bot.sandbox.calls import Call, member
from bot.sandbox.errors import bad_request
from bot.sandbox.formatting import caption_text, message_text
from bot.sandbox.keyboards import check_keyboard, parse_keyboard
from bot.sandbox.methods.access import check_rights, find_chat, find_topic
from bot.sandbox.methods.audience import (
    Audience,
    check_audience,
    read_audience,
)
from bot.sandbox.records import Chat, Formatted, Json, Message, Photo
from bot.sandbox.wire import message_json
from bot.sandbox.world import World

_REPLY = "reply parameters"


def send_message(world: World, call: Call) -> Json:
    body = message_text(call.text("text"), call.text("parse_mode"))
    return _send(world, call, body, None, read_audience(world, call))


def send_photo(world: World, call: Call) -> Json:
    body = caption_text(call.text("caption"), call.text("parse_mode"))
    photo = world.photos.resolve(call.text("photo") or "attach://photo", call.uploads)
    return _send(world, call, body, photo, read_audience(world, call))


def read_media(world: World, call: Call, media: object) -> tuple[Formatted, Photo]:
    kind, reference, caption, parse_mode = (
        member(media, name, str, "InputMedia")
        for name in ("type", "media", "caption", "parse_mode")
    )
    if kind != "photo":
        raise bad_request(f'can\'t parse InputMedia: type "{kind}" is unsupported')
    return caption_text(caption, parse_mode), world.photos.resolve(reference, call.uploads)


def _send(
    world: World, call: Call, body: Formatted, photo: Photo | None, audience: Audience | None
) -> Json:
    buttons = parse_keyboard(call.text("reply_markup"))
    reply = call.object("reply_parameters", _REPLY)
    chat = find_chat(world, call)
    check_keyboard(chat, buttons)
    thread = find_topic(chat, call)
    reply_to = _find_reply_target(chat, call, reply)
    check_rights(chat, photo=photo is not None)
    if audience:
        trigger_id = member(reply, "ephemeral_message_id", int, _REPLY)
        reply_to = check_audience(world, chat, audience, trigger_id) or reply_to
    world.spend_budget(chat, ephemeral=audience is not None)

    receiver = audience.receiver if audience else None
    message = world.draft(chat, world.bot, body, thread, reply_to, receiver)
    message.picture, message.buttons = photo, buttons
    if not audience:
        chat.bot_posted_last = True
    world.show(message)
    return message_json(message, world.users)


def _find_reply_target(chat: Chat, call: Call, reply: Json) -> Message | None:
    message_id = member(reply, "message_id", int, _REPLY)
    if not message_id or message_id in chat.topics:
        return None
    target = chat.by_id.get(message_id)
    if target and not target.receiver:
        return target
    if reply.get("allow_sending_without_reply"):
        return None
    raise bad_request("message to be replied not found")
