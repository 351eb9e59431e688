"""Which chats the bot can reach, and what it may post there."""

from bot.sandbox.calls import Call
from bot.sandbox.errors import bad_request, forbidden
from bot.sandbox.records import Chat, User
from bot.sandbox.world import World


def find_chat(world: World, call: Call, *, even_if_upgraded: bool = False) -> Chat:
    if not call.text("chat_id"):
        raise bad_request("chat_id is empty")
    chat = world.chats.get(call.integer("chat_id"))
    if chat is None:
        raise bad_request("chat not found")
    if chat.type == "private":
        _check_private(world.users[chat.id])
    elif chat.upgraded_to and not even_if_upgraded:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.upgraded_to
        )
    elif chat.deleted:
        raise forbidden("the group chat was deleted")
    elif chat.bot_status == "kicked":
        raise forbidden(f"bot was kicked from the {chat.type} chat")
    elif chat.bot_status == "left":
        raise forbidden(f"bot is not a member of the {chat.type} chat")
    return chat


def check_rights(chat: Chat, *, photo: bool) -> None:
    if photo and (chat.bot_muted or chat.photos_barred):
        raise bad_request("not enough rights to send photos to the chat")
    if chat.bot_muted:
        raise bad_request("not enough rights to send text messages to the chat")


def find_topic(chat: Chat, call: Call) -> int | None:
    """A group that is no forum ignores the parameter: only a reply enters one of its threads."""
    thread = call.integer("message_thread_id")
    if not thread or (chat.is_group and not chat.forum):
        return None
    if thread not in chat.topics:
        raise bad_request("message thread not found")
    if chat.topics[thread].closed:
        raise bad_request("TOPIC_CLOSED")
    return thread


def _check_private(user: User) -> None:
    if user.deactivated:
        raise forbidden("user is deactivated")
    if user.blocked:
        raise forbidden("bot was blocked by the user")
    if not user.started:
        if user.known_to_bot:
            raise forbidden("bot can't initiate conversation with a user")
        raise bad_request("chat not found")
