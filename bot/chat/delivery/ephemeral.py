"""Messages in a group that one member sees.

A server that doesn't know them, or a slip in the parameters, posts them to everyone and still
answers "ok". So only a placeholder is ever sent. The content goes in by an edit, which
has no public path, once the server has said that the placeholder is private to the right person.
"""

import logging
from contextlib import suppress
from typing import Any

from telegram import Bot, Message
from telegram.error import EndPointNotFound, TelegramError

from bot.chat.client import keyboard
from bot.chat.delivery.drafts import Draft
from bot.chat.messages import TRIGGER, Trigger
from bot.chat.subjects import Retraction
from bot.runtime.clock import Clock
from bot.store.outbox import Shown

log = logging.getLogger(__name__)


class Unfilled(Exception):
    """A placeholder was sent, but the edit that was to fill it failed."""

    def __init__(self, placeholder: int, error: TelegramError) -> None:
        self.placeholder, self.error = placeholder, error


def route_to(receiver: int | None, press: str | None = None) -> dict[str, Any]:
    """The parameters of a send, in both 10.2's form and 10.3's."""
    route = {"receiver_user_id": receiver, **({"callback_query_id": press} if press else {})}
    return {**route, "ephemeral_message_parameters": route}


def private_id(sent: Message, receiver: int | None) -> int | None:
    """None unless the server says that this person alone sees it."""
    facts: dict[str, Any] = dict(sent.api_kwargs)
    is_theirs = not sent.message_id and facts.get("receiver_user", {}).get("id") == receiver
    number = facts.get("ephemeral_message_id")
    return int(number) if is_theirs and number is not None else None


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
        entry, message = draft.entry, draft.message
        if isinstance(message.subject, Retraction):
            await self._delete(entry.chat_id, message.receiver, message.edits)
            return Shown()
        if message.edits or not entry.needs_new_message:
            return await self._fill(draft, message.edits or entry.message_id)
        trigger = TRIGGER.validate_json(entry.reply_trigger) if entry.reply_trigger else None
        if not (self.available and trigger and self._clock.now() < trigger.until):
            return None
        if (placeholder := await self._proven_placeholder(draft, trigger)) is None:
            return None
        try:
            return await self._fill(draft, placeholder)
        except TelegramError as error:
            raise Unfilled(placeholder, error) from error

    async def _fill(self, draft: Draft, message_id: int | None) -> Shown:
        """The message that it replaces, if any, is deleted."""
        entry, receiver = draft.entry, draft.message.receiver
        html, buttons = draft.content.html, keyboard(draft.content)
        content = {"text": html, "parse_mode": "HTML", "reply_markup": buttons}
        # The library has no methods for these yet.
        await self._bot.do_api_request(
            "editEphemeralMessageText", _address(entry.chat_id, receiver, message_id) | content
        )
        if entry.message_id not in (None, message_id):
            with suppress(TelegramError):
                await self._delete(entry.chat_id, receiver, entry.message_id)
        return Shown(message_id)

    async def _delete(self, chat_id: int, receiver: int | None, message_id: int | None) -> None:
        address = _address(chat_id, receiver, message_id)
        await self._bot.do_api_request("deleteEphemeralMessage", address)

    async def _proven_placeholder(self, draft: Draft, by: Trigger) -> int | None:
        chat_id, outgoing = draft.entry.chat_id, draft.message
        extras = route_to(outgoing.receiver, by.callback_id)
        if not by.callback_id:
            extras["reply_parameters"] = {"ephemeral_message_id": by.ephemeral_id}
        # If its id never reaches us it can't be filled or deleted, so it says what to do then.
        text = draft.words.plain("placeholder")
        message = await self._bot.send_message(
            chat_id, text, message_thread_id=outgoing.thread or None, api_kwargs=extras
        )
        if (number := private_id(message, outgoing.receiver)) is not None:
            return number
        log.warning("the server did not keep a message private; using alerts and DMs from now on")
        self.available = False
        reader = message.api_kwargs.get("receiver_user", {}).get("id")
        with suppress(TelegramError):
            if (number := private_id(message, reader)) is not None:
                await self._delete(chat_id, reader, number)
            else:
                await message.delete()
        return None


def _address(chat_id: int, receiver: int | None, message_id: int | None) -> dict[str, Any]:
    return {"chat_id": chat_id, "receiver_user_id": receiver, "ephemeral_message_id": message_id}
