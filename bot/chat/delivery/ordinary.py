"""Ordinary messages: sending, editing and replacing them, with or without a picture."""

from contextlib import suppress
from functools import partial
from typing import Any

from telegram import Bot, InputFile
from telegram.error import BadRequest, TelegramError

from bot.chat.buried import BuriedMessages
from bot.chat.client import keyboard, says
from bot.chat.content import Content, utf16_length
from bot.chat.delivery.drafts import Draft
from bot.chat.delivery.photos import Photos, name_of
from bot.chat.pictures import Picture
from bot.chat.subjects import Retraction, TableMessage
from bot.locales.translator import plain_text
from bot.runtime.clock import Clock
from bot.store.chats import is_group
from bot.store.outbox import Entry, Shown

CAPTION_LIMIT = 1024
TRIES_WITH_A_PICTURE = 2
NO_PREVIEW = {"is_disabled": True}
_NO_USE_EDITING = ("not found", "message_id_invalid", "can't be edited", "photo", "file")


class Ordinary:
    """The text has the cards too, so a picture can always be left out."""

    def __init__(self, bot: Bot, clock: Clock, buried: BuriedMessages) -> None:
        self._bot, self._photos, self._buried = bot, Photos(clock), buried

    async def show(self, draft: Draft, under_pressure: bool) -> Shown:
        entry, content = draft.entry, draft.content
        if isinstance(draft.message.subject, Retraction):
            await self._remove(entry)
            return Shown()
        fits = content.picture and utf16_length(plain_text(content.html)) <= CAPTION_LIMIT
        may_work = self._photos.are_working and entry.failures < TRIES_WITH_A_PICTURE
        picture: Picture = content.picture if fits and may_work else ()
        editable = draft.message.edits or (None if entry.needs_new_message else entry.message_id)
        place = (entry.chat_id, draft.message.thread)
        is_table = is_group(entry.chat_id) and isinstance(draft.message.subject, TableMessage)
        may_move = is_table and not under_pressure
        if editable and may_move and self._buried.is_buried(place, editable, draft.replaces_lobby):
            editable = None
        # A photo can't be edited back into text.
        if editable and (picture or not entry.shown_picture):
            try:
                return await self._edit(entry, editable, content, picture)
            except BadRequest as error:
                if says(error, "not modified"):
                    return Shown(editable, entry.shown_picture and name_of(picture))
                if not says(error, *_NO_USE_EDITING):
                    raise
        picture = () if under_pressure else picture
        try:
            shown = await self._send(draft, picture, draft.message.thread)
        except BadRequest as error:
            if not says(error, "thread not found"):
                raise
            shown = await self._send(draft, picture, thread=0)
        assert shown.message_id
        self._buried.saw(place, shown.message_id)
        if is_table:
            self._buried.posted(place, shown.message_id, entry.message_id)
        await self._remove(entry)
        return shown

    async def _remove(self, entry: Entry) -> None:
        if not entry.message_id:
            return
        with suppress(TelegramError):  # a message left behind is only untidy
            try:
                await self._call(entry, "deleteMessage", message_id=entry.message_id)
            except BadRequest as error:
                if says(error, "can't be deleted"):  # after two days; its buttons can still go
                    await self._bot.edit_message_reply_markup(entry.chat_id, entry.message_id)

    async def _send(self, draft: Draft, picture: Picture, thread: int) -> Shown:
        entry, html = draft.entry, draft.content.html
        common: dict[str, Any] = {"parse_mode": "HTML", "reply_markup": keyboard(draft.content)}
        common["message_thread_id"] = thread or None
        has_moved_down = entry.message_id and isinstance(draft.message.subject, TableMessage)
        common["disable_notification"] = True if has_moved_down or draft.message.is_quiet else None
        target = draft.message.reply_to or entry.anchor
        if target and draft.message.chat_id == entry.chat_id:  # an upgrade voids the ids
            common["reply_parameters"] = {"message_id": target, "allow_sending_without_reply": True}
        send = partial(self._call, entry)
        if picture:
            try:
                return await self._photos.send(
                    picture, lambda photo: send("sendPhoto", photo=photo, caption=html, **common)
                )
            except BadRequest as error:  # as where photos are barred
                if says(error, "thread not found"):
                    raise
        sent = await send("sendMessage", text=html, link_preview_options=NO_PREVIEW, **common)
        return Shown(sent["message_id"])

    async def _edit(self, entry: Entry, message_id: int, content: Content, new: Picture) -> Shown:
        buttons = keyboard(content)
        edit = partial(self._call, entry, message_id=message_id, reply_markup=buttons)
        if not entry.shown_picture:
            text = {"text": content.html, "parse_mode": "HTML"}
            await edit("editMessageText", link_preview_options=NO_PREVIEW, **text)
            return Shown(message_id)
        caption = {"caption": content.html, "parse_mode": "HTML"}
        # After a timeout we can't know which picture is there.
        if name_of(new) == entry.shown_picture and not entry.failures:
            await edit("editMessageCaption", **caption)
            return Shown(message_id, entry.shown_picture)

        async def change(photo: str | InputFile) -> Any:
            source, upload = (photo, None) if isinstance(photo, str) else ("attach://cards", photo)
            media = {"type": "photo", "media": source, **caption}
            return await edit("editMessageMedia", media=media, cards=upload)

        return await self._photos.send(new, change)

    async def _call(self, entry: Entry, method: str, **fields: Any) -> Any:
        return await self._bot.do_api_request(method, {"chat_id": entry.chat_id, **fields})
