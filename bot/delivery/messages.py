"""Ordinary messages: sending, editing and replacing them, with or without a picture."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from hashlib import sha256
from typing import Any

from telegram import Bot, InputMediaPhoto, Message
from telegram.error import BadRequest, TelegramError

from bot.letters import Content, Letter, plain_text, utf16_length
from bot.pictures import Row, render
from bot.store.outbox import Entry, Shown

CAPTION_LIMIT = 1024
REMEMBERED_PICTURES = 30_000

Picture = tuple[Row, ...]


def says(error: TelegramError, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def keyboard(content: Content) -> dict[str, Any]:
    """As the API takes it; the library's objects would only be turned back into this."""
    fields = ("text", "callback_data", "url", "style")
    rows = [
        [{name: value for name in fields if (value := getattr(button, name))} for button in row]
        for row in content.buttons
    ]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


class Messages:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._file_ids: OrderedDict[str, str] = OrderedDict()

    async def show(self, entry: Entry, letter: Letter) -> Shown:
        content = letter.content
        fits = content.picture and utf16_length(plain_text(content.html)) <= CAPTION_LIMIT
        picture = content.picture if fits else ()
        editable = letter.edits or (None if entry.needs_new_message else entry.message_id)
        # A photo can't be edited back into text.
        if editable and (picture or not entry.shown_picture):
            try:
                return await self._edit(entry, editable, content, picture)
            except BadRequest as error:
                if says(error, "not modified"):
                    return Shown(editable, entry.shown_picture and _name(picture))
                if not says(error, "not found", "can't be edited", "photo", "file"):
                    raise
        shown = await self._send(entry.chat_id, letter, picture)
        if entry.message_id:
            with suppress(TelegramError):  # a message left behind is only untidy
                await self._bot.delete_message(entry.chat_id, entry.message_id)
        return shown

    async def _send(self, chat_id: int, letter: Letter, picture: Picture) -> Shown:
        extras = keyboard(letter.content) | {"parse_mode": "HTML"}
        if letter.thread:
            extras["message_thread_id"] = letter.thread
        if letter.reply_to and letter.chat_id == chat_id:
            target = {"message_id": letter.reply_to, "allow_sending_without_reply": True}
            extras["reply_parameters"] = target
        html = letter.content.html
        if picture:
            name = _name(picture)
            try:
                photo = await self._photo(name, picture)
                message = await self._bot.send_photo(chat_id, photo, html, api_kwargs=extras)
                return self._remember(name, message)
            except BadRequest:
                self._file_ids.pop(name, None)  # barred or stale; the text has the cards too
        extras["link_preview_options"] = {"is_disabled": True}
        return Shown((await self._bot.send_message(chat_id, html, api_kwargs=extras)).message_id)

    async def _edit(self, entry: Entry, message_id: int, content: Content, new: Picture) -> Shown:
        where: dict[str, Any] = {
            "chat_id": entry.chat_id,
            "message_id": message_id,
            "api_kwargs": keyboard(content),
        }
        if not entry.shown_picture:
            where["api_kwargs"]["link_preview_options"] = {"is_disabled": True}
            await self._bot.edit_message_text(content.html, parse_mode="HTML", **where)
            return Shown(message_id)
        name = _name(new)
        # After a timeout we can't know which picture is there.
        if name == entry.shown_picture and not entry.failures:
            await self._bot.edit_message_caption(caption=content.html, parse_mode="HTML", **where)
            return Shown(message_id, name)
        media = InputMediaPhoto(await self._photo(name, new), content.html, "HTML")
        message = await self._bot.edit_message_media(media, **where)
        assert isinstance(message, Message)
        return self._remember(name, message)

    async def _photo(self, name: str, picture: Picture) -> str | bytes:
        return self._file_ids.get(name) or await asyncio.to_thread(render, picture)

    def _remember(self, name: str, message: Message) -> Shown:
        if message.photo:
            self._file_ids[name] = message.photo[-1].file_id
            self._file_ids.move_to_end(name)
            if len(self._file_ids) > REMEMBERED_PICTURES:
                self._file_ids.popitem(last=False)
        return Shown(message.message_id, name)


def _name(picture: Picture) -> str:
    rows = (f"{row.label} {row.winner} {' '.join(map(str, row.cards))}" for row in picture)
    return sha256("\n".join(rows).encode()).hexdigest()[:24]
