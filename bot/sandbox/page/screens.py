"""What every person's screen shows, as JSON for the page."""

import re

from bot.sandbox.formatting import utf16_length
from bot.sandbox.records import Button, Chat, Json, Message, User
from bot.sandbox.world import World

SHOWN_MESSAGES = 100
QUOTED_CHARACTERS = 80

_TELEGRAM_LINK = re.compile(r"https://t\.me/[\w/?=&%-]+", re.ASCII)


def players(world: World) -> list[User]:
    group = first_group(world)
    return list(group.members.values()) if group else []


def first_group(world: World) -> Chat | None:
    return next((chat for chat in world.chats.values() if chat.is_group), None)


def screens(world: World) -> Json:
    group = first_group(world)
    return {
        "now": world.now(),
        "version": world.version,
        "ephemeralSpendsBudget": world.ephemeral_spends_budget,
        "bot": {
            "name": world.bot.name,
            "username": world.username,
            "hasMainWebApp": world.main_web_app is not None,
        },
        "groupTitle": group.title if group else "",
        "players": [_player(world, user, group) for user in players(world)] if group else [],
    }


def _player(world: World, user: User, group: Chat) -> Json:
    menu_button = world.menu_button(user)
    return {
        "id": user.id,
        "name": user.name,
        "language": user.language or "en",
        "started": user.started,
        "menuButton": menu_button and {"text": menu_button.text, "url": menu_button.web_app},
        "group": _chat(world, user, group),
        "dm": _chat(world, user, user.dm),
    }


def _chat(world: World, user: User, chat: Chat) -> Json:
    return {
        "messages": [_message(message) for message in chat.seen_by(user)[-SHOWN_MESSAGES:]],
        "menu": [[command.name, command.description] for command in world.menu(user, chat)],
    }


def _message(message: Message) -> Json:
    photo, quoted = message.picture, message.chat.by_id.get(message.reply_to or 0)
    return {
        "id": message.id,
        "sender": {"id": message.sender.id, "name": message.sender.name},
        "fromBot": message.from_bot,
        "ephemeral": message.receiver is not None,
        "sentAt": message.sent_at,
        "changedAt": message.at,
        "text": message.text,
        "entities": _entities(message),
        "photo": photo and {"id": photo.file_id, "width": photo.width, "height": photo.height},
        "quote": quoted and {"name": quoted.sender.name, "text": quoted.text[:QUOTED_CHARACTERS]},
        "buttons": [[_button(button) for button in row] for row in message.buttons],
    }


def _button(button: Button) -> Json:
    return {
        "text": button.text,
        "data": button.data,
        "url": button.url,
        "webApp": button.web_app,
        "style": button.style,
    }


def _entities(message: Message) -> list[Json]:
    marked: list[Json] = [
        {"type": entity.type, "offset": entity.offset, "length": entity.length}
        | dict(entity.details)
        for entity in message.body.entities
    ]
    return sorted(marked + _typed_links(message), key=lambda entity: entity["offset"])


def _typed_links(message: Message) -> list[Json]:
    """The t.me links in a person's message, so that a shared invitation can be tapped."""
    text = "" if message.from_bot else message.text
    return [
        {
            "type": "text_link",
            "offset": utf16_length(text[: link.start()]),
            "length": len(link[0]),
            "url": link[0],
        }
        for link in _TELEGRAM_LINK.finditer(text)
    ]
