"""Ordinary messages: sending, editing and replacing them, with or without a picture."""

import asyncio
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from typing import Any

from telegram import Bot, InputFile, InputMediaPhoto, LinkPreviewOptions, Message, ReplyParameters
from telegram.error import BadRequest, TelegramError

from bot.chat.client import keyboard, says
from bot.chat.content import Content, utf16_length
from bot.chat.delivery.drafts import Draft
from bot.chat.pictures import Row, render
from bot.locales.translator import plain_text
from bot.store.outbox import Entry, Shown

CAPTION_LIMIT = 1024
REMEMBERED_PICTURES = 30_000
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)

# A picture whose cards are not cached takes up to 20 ms. More threads only fight over the GIL.
_PICTURE_THREAD = ThreadPoolExecutor(1, "pictures")

Picture = tuple[Row, ...]


class Ordinary:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._file_ids: OrderedDict[str, str] = OrderedDict()

    async def show(self, draft: Draft) -> Shown:
        entry, content = draft.entry, draft.content
        fits = content.picture and utf16_length(plain_text(content.html)) <= CAPTION_LIMIT
        picture = content.picture if fits else ()
        editable = draft.message.edits or (None if entry.needs_new_message else entry.message_id)
        # A photo can't be edited back into text.
        if editable and (picture or not entry.shown_picture):
            try:
                return await self._edit(entry, editable, content, picture)
            except BadRequest as error:
                if says(error, "not modified"):
                    return Shown(editable, entry.shown_picture and _name(picture))
                if not says(error, "not found", "can't be edited", "photo", "file"):
                    raise
        shown = await self._send(draft, picture)
        if entry.message_id:
            with suppress(TelegramError):  # a message left behind is only untidy
                await self._bot.delete_message(entry.chat_id, entry.message_id)
        return shown

    async def _send(self, draft: Draft, picture: Picture) -> Shown:
        chat_id, message, html = draft.entry.chat_id, draft.message, draft.content.html
        common: dict[str, Any] = {"parse_mode": "HTML", "reply_markup": keyboard(draft.content)}
        common["message_thread_id"] = message.thread or None
        if message.reply_to and message.chat_id == chat_id:
            target = ReplyParameters(message.reply_to, allow_sending_without_reply=True)
            common["reply_parameters"] = target
        if picture:
            name = _name(picture)
            try:
                photo = await self._photo(name, picture)
                return self._remember(
                    name, await self._bot.send_photo(chat_id, photo, html, **common)
                )
            except BadRequest:
                self._file_ids.pop(name, None)  # barred or stale; the text has the cards too
        sent = await self._bot.send_message(
            chat_id, html, link_preview_options=NO_PREVIEW, **common
        )
        return Shown(sent.message_id)

    async def _edit(self, entry: Entry, message_id: int, content: Content, new: Picture) -> Shown:
        bot, chat_id, html, buttons = self._bot, entry.chat_id, content.html, keyboard(content)
        if not entry.shown_picture:
            await bot.edit_message_text(
                html,
                chat_id,
                message_id,
                parse_mode="HTML",
                reply_markup=buttons,
                link_preview_options=NO_PREVIEW,
            )
            return Shown(message_id)
        name = _name(new)
        # After a timeout we can't know which picture is there.
        if name == entry.shown_picture and not entry.failures:
            await bot.edit_message_caption(
                chat_id, message_id, caption=html, parse_mode="HTML", reply_markup=buttons
            )
            return Shown(message_id, name)
        media = InputMediaPhoto(await self._photo(name, new, attach=True), html, "HTML")
        edited = await bot.edit_message_media(media, chat_id, message_id, reply_markup=buttons)
        assert isinstance(edited, Message)
        return self._remember(name, edited)

    async def _photo(self, name: str, picture: Picture, attach: bool = False) -> str | InputFile:
        if file_id := self._file_ids.get(name):
            return file_id
        jpeg = await asyncio.get_running_loop().run_in_executor(_PICTURE_THREAD, render, picture)
        return InputFile(jpeg, "cards.jpg", attach)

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
