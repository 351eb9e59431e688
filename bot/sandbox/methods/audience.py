"""Whether a new message is ephemeral, and whether the bot may send it so.

The only switch is a non-zero receiver: with anything less, the message goes to the whole group.
"""

from dataclasses import dataclass

from bot.sandbox.calls import Call, member
from bot.sandbox.errors import QUERY_TOO_OLD, bad_request
from bot.sandbox.records import Chat, Message
from bot.sandbox.world import World

TRIGGER_SECONDS = 15

_PARAMETERS = "EphemeralMessageParameters"


@dataclass(frozen=True, slots=True)
class Audience:
    receiver: int
    press_id: str


def read_audience(world: World, call: Call) -> Audience | None:
    """Who alone is to see the message; None for everyone."""
    if world.version == "10.0":
        return None
    if call.text("ephemeral_message_parameters"):
        given = call.object("ephemeral_message_parameters", _PARAMETERS)
        audience = Audience(
            member(given, "receiver_user_id", int, _PARAMETERS),
            member(given, "callback_query_id", str, _PARAMETERS),
        )
    else:
        audience = Audience(call.integer("receiver_user_id"), call.text("callback_query_id"))
    return audience if audience.receiver else None


def check_audience(world: World, chat: Chat, audience: Audience, reply_id: int) -> Message | None:
    """Refuse a send that no trigger or right allows; return the message that it replies to."""
    if not chat.is_group:
        raise bad_request("BOT_NOT_ADMIN")
    receiver = world.users.get(audience.receiver)
    if receiver is None or receiver.is_bot:
        raise bad_request("RECEIVER_ID_INVALID")
    if receiver.id not in chat.members:
        raise bad_request("USER_NOT_PARTICIPANT")
    if audience.press_id:
        _check_press(world, chat, audience)
    elif reply_id:
        return _find_trigger(world, chat, audience, reply_id)
    elif chat.bot_status != "administrator":
        raise bad_request("BOT_NOT_ADMIN")
    return None


def _check_press(world: World, chat: Chat, audience: Audience) -> None:
    press = world.presses.get(audience.press_id)
    if press is None or press.message.chat is not chat or world.now() - press.at > TRIGGER_SECONDS:
        raise bad_request(QUERY_TOO_OLD)
    if press.user.id != audience.receiver:
        raise bad_request("RECEIVER_ID_INVALID")


def _find_trigger(world: World, chat: Chat, audience: Audience, reply_id: int) -> Message:
    trigger = chat.by_id.get(reply_id)
    if trigger is None or trigger.receiver != world.bot.id:
        raise bad_request("REPLY_TO_INVALID")
    if world.now() - trigger.sent_at > TRIGGER_SECONDS:
        raise bad_request("REPLY_TO_INVALID")
    if trigger.sender.id != audience.receiver:
        raise bad_request("RECEIVER_ID_INVALID")
    return trigger
