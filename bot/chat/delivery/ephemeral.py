"""Messages in a group that one member sees.

A server that doesn't know them, or a slip in the parameters, posts them to everyone and still
answers "ok". So only an empty placeholder is ever sent. The content goes in by an edit, which
has no public path, once the server has said that the placeholder is private to the right person.
"""

import logging
from contextlib import suppress
from typing import Any

from telegram import Bot, Message
from telegram.error import EndPointNotFound, TelegramError

from bot.chat.client import keyboard
from bot.chat.delivery.drafts import Draft
from bot.chat.messages import TRIGGER, OutgoingMessage, Trigger
from bot.runtime.clock import Clock
from bot.store.outbox import Shown

log = logging.getLogger(__name__)

PLACEHOLDER = "…"


def route_to(receiver: int | None, callback_id: str | None = None) -> dict[str, Any]:
    """The parameters of a send, in both 10.2's form and 10.3's."""
    route = {
        "receiver_user_id": receiver,
        **({"callback_query_id": callback_id} if callback_id else {}),
    }
    return {**route, "ephemeral_message_parameters": route}


def private_id(sent: Message, receiver: int | None) -> int | None:
    """None unless the server says that this person alone sees it."""
    facts: dict[str, Any] = dict(sent.api_kwargs)
    is_theirs = not sent.message_id and facts.get("receiver_user", {}).get("id") == receiver
    return (
        int(facts["ephemeral_message_id"])
        if is_theirs and "ephemeral_message_id" in facts
        else None
    )


class Ephemeral:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot, self._clock = bot, clock
        self.available = False

    async def probe(self) -> None:
        """Without parameters this posts nothing: 400 where the method exists, else 404."""
        try:
            await self._bot.do_api_request("deleteEphemeralMessage")
        except EndPointNotFound:
            log.info("the server has no ephemeral messages; using alerts and DMs")
        except TelegramError:
            self.available = True  # even after a timeout: each placeholder is proved anyway

    async def show(self, draft: Draft) -> Shown | None:
        """None where the message can't be shown privately."""
        entry, message_id = draft.entry, draft.message.edits or draft.entry.message_id
        if entry.needs_new_message and not draft.message.edits:
            trigger = TRIGGER.validate_json(entry.reply_trigger) if entry.reply_trigger else None
            if not (self.available and trigger and self._clock.now() < trigger.until):
                return None
            message_id = await self._proven_placeholder(entry.chat_id, draft.message, trigger)
            if message_id is None:
                return None
        where = {"chat_id": entry.chat_id, "receiver_user_id": draft.message.receiver}
        content = {
            "text": draft.content.html,
            "parse_mode": "HTML",
            "reply_markup": keyboard(draft.content),
        }
        # The library has no methods for these yet.
        await self._bot.do_api_request(
            "editEphemeralMessageText", {**where, "ephemeral_message_id": message_id, **content}
        )
        if entry.message_id not in (None, message_id):
            with suppress(TelegramError):
                await self._bot.do_api_request(
                    "deleteEphemeralMessage", {**where, "ephemeral_message_id": entry.message_id}
                )
        return Shown(message_id)

    async def _proven_placeholder(
        self, chat_id: int, outgoing: OutgoingMessage, by: Trigger
    ) -> int | None:
        extras = route_to(outgoing.receiver, by.callback_id)
        if not by.callback_id:
            extras["reply_parameters"] = {"ephemeral_message_id": by.ephemeral_id}
        message = await self._bot.send_message(
            chat_id, PLACEHOLDER, message_thread_id=outgoing.thread or None, api_kwargs=extras
        )
        if (number := private_id(message, outgoing.receiver)) is not None:
            return number
        log.warning("the server did not keep a message private; using alerts and DMs from now on")
        self.available = False
        with suppress(TelegramError):
            await message.delete()
        return None
