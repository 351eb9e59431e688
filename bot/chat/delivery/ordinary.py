"""Ordinary messages: sending, editing and replacing them, with or without a picture."""

import asyncio
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from typing import Any

from telegram import Bot, InputFile, InputMediaPhoto
from telegram.error import BadRequest, TelegramError

from bot.chat.messages import Content, OutgoingMessage, plain_text, utf16_length
from bot.chat.pictures import Row, render
from bot.store.outbox import Entry, Shown

CAPTION_LIMIT = 1024
REMEMBERED_PICTURES = 30_000
NO_PREVIEW = {"link_preview_options": {"is_disabled": True}}

# A picture whose cards are not cached takes up to 20 ms. More threads only fight over the GIL.
_EASEL = ThreadPoolExecutor(1, "pictures")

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

    async def show(self, entry: Entry, letter: OutgoingMessage) -> Shown:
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

    async def _send(self, chat_id: int, letter: OutgoingMessage, picture: Picture) -> Shown:
        html = letter.content.html
        common = {"chat_id": chat_id, "parse_mode": "HTML", **keyboard(letter.content)}
        if letter.thread:
            common["message_thread_id"] = letter.thread
        if letter.reply_to and letter.chat_id == chat_id:
            target = {"message_id": letter.reply_to, "allow_sending_without_reply": True}
            common["reply_parameters"] = target
        if picture:
            name = _name(picture)
            try:
                photo = await self._photo(name, picture)
                message = await self._call("sendPhoto", photo=photo, caption=html, **common)
                return self._remember(name, message)
            except BadRequest:
                self._file_ids.pop(name, None)  # barred or stale; the text has the cards too
        message = await self._call("sendMessage", text=html, **NO_PREVIEW, **common)
        return Shown(message["message_id"])

    async def _edit(self, entry: Entry, message_id: int, content: Content, new: Picture) -> Shown:
        html = content.html
        common = {"chat_id": entry.chat_id, "message_id": message_id, **keyboard(content)}
        if not entry.shown_picture:
            await self._call(
                "editMessageText", text=html, parse_mode="HTML", **NO_PREVIEW, **common
            )
            return Shown(message_id)
        name = _name(new)
        # After a timeout we can't know which picture is there.
        if name == entry.shown_picture and not entry.failures:
            await self._call("editMessageCaption", caption=html, parse_mode="HTML", **common)
            return Shown(message_id, name)
        media = InputMediaPhoto(await self._photo(name, new, attach=True), html, "HTML")
        return self._remember(name, await self._call("editMessageMedia", media=media, **common))

    async def _call(self, method: str, **parameters: Any) -> Any:
        return await self._bot.do_api_request(method, parameters)

    async def _photo(self, name: str, picture: Picture, attach: bool = False) -> str | InputFile:
        if file_id := self._file_ids.get(name):
            return file_id
        jpeg = await asyncio.get_running_loop().run_in_executor(_EASEL, render, picture)
        return InputFile(jpeg, "cards.jpg", attach)

    def _remember(self, name: str, message: dict[str, Any]) -> Shown:
        if sizes := message.get("photo"):
            self._file_ids[name] = sizes[-1]["file_id"]
            self._file_ids.move_to_end(name)
            if len(self._file_ids) > REMEMBERED_PICTURES:
                self._file_ids.popitem(last=False)
        return Shown(message["message_id"], name)


def _name(picture: Picture) -> str:
    rows = (f"{row.label} {row.winner} {' '.join(map(str, row.cards))}" for row in picture)
    return sha256("\n".join(rows).encode()).hexdigest()[:24]
