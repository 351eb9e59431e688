"""What every person's screen shows, as JSON for the page."""

from bot.sandbox.records import Chat, Json, Message, User
from bot.sandbox.world import World

SHOWN_MESSAGES = 100
QUOTED_CHARACTERS = 80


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
        "bot": {"name": world.bot.name, "username": world.username},
        "groupTitle": group.title if group else "",
        "players": [_player(world, user, group) for user in players(world)] if group else [],
    }


def _player(world: World, user: User, group: Chat) -> Json:
    return {
        "id": user.id,
        "name": user.name,
        "language": user.language or "en",
        "started": user.started,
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
        "entities": [
            {"type": entity.type, "offset": entity.offset, "length": entity.length}
            | dict(entity.details)
            for entity in message.body.entities
        ],
        "photo": photo and {"id": photo.file_id, "width": photo.width, "height": photo.height},
        "quote": quoted and {"name": quoted.sender.name, "text": quoted.text[:QUOTED_CHARACTERS]},
        "buttons": [
            [{"text": b.text, "data": b.data, "url": b.url, "style": b.style} for b in row]
            for row in message.buttons
        ],
    }
