"""Sends, edits and deletes each kind of message that the bot uses, and compares what happens."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from telegram import Bot, InputFile, InputMediaPhoto, Message, ReplyParameters
from telegram.error import RetryAfter, TelegramError

from bot.chat.client import flood_wait, keyboard, says
from bot.chat.content import Button, Content
from bot.chat.delivery.ephemeral import private_id, route_to
from bot.chat.pictures import Row, render
from bot.cli.check.findings import Findings
from bot.locales.translator import Translator
from bot.settings import Settings
from bot.store.chats import is_group
from core.cards import parse_cards

T = TypeVar("T")

GAP_SECONDS = 3  # a group takes 20 calls a minute
LONGEST_WAIT = 65
PLACEHOLDER = "fapai check: a test, which deletes itself."
TEXT = "<b>fapai check</b>: a test, which deletes itself. {}<blockquote expandable>♠A</blockquote>"


async def try_messages(bot: Bot, chat_id: int, settings: Settings, findings: Findings) -> None:
    trial = _Trial(bot, chat_id, settings, findings)
    try:
        if await trial.text():
            await trial.pictures()
            await trial.ephemeral()
    finally:
        await trial.clean_up()


@dataclass
class _Trial:
    bot: Bot
    chat_id: int
    settings: Settings
    findings: Findings
    posted: list[int] = field(default_factory=list)

    async def text(self) -> bool:
        html = TEXT.format(Translator("en").time(time.time() + 60, 60))
        sending = partial(self.bot.send_message, self.chat_id, html, **self._quiet_html)
        if not (sent := await self._sent("send text with buttons", sending)):
            self.findings.fail("chat", "the bot can't post there. Add it, or open a DM with it")
            return False
        where: dict[str, Any] = {"chat_id": self.chat_id, "message_id": sent.message_id}
        edit = partial(self.bot.edit_message_text, f"{html}edited", **where, **self._html)
        await self._works("edit text", edit)
        await self._is_refused("edit that changes nothing", edit, "not modified")
        await self._works("remove buttons", partial(self.bot.edit_message_reply_markup, **where))
        if await self._works("delete", partial(self.bot.delete_message, **where)):
            self.posted.remove(sent.message_id)
            await self._is_refused(
                "edit a deleted message", edit, "not found", "message_id_invalid"
            )
        reply = ReplyParameters(sent.message_id, allow_sending_without_reply=True)
        await self._sent("reply to a deleted message", partial(sending, reply_parameters=reply))
        return True

    async def pictures(self) -> None:
        first, second = (render((Row(parse_cards(cards)),)) for cards in ("♠A ♥K", "♣2 ♦3"))
        send = partial(self.bot.send_photo, self.chat_id, caption="fapai check", **self._quiet_html)
        if not (sent := await self._sent("send a picture", partial(send, first))):
            return
        where: dict[str, Any] = {"chat_id": self.chat_id, "message_id": sent.message_id}
        caption = partial(self.bot.edit_message_caption, caption="edited", **where, **self._html)
        await self._works("edit a caption", caption)
        media = InputMediaPhoto(InputFile(second, "cards.jpg", attach=True), "fapai check")
        await self._works("swap a picture", partial(self.bot.edit_message_media, media, **where))
        as_text = partial(self.bot.edit_message_text, "text", **where)
        await self._is_refused("edit a picture into text", as_text, "no text")
        await self._sent("send a picture again by its id", partial(send, sent.photo[-1].file_id))

    async def ephemeral(self) -> None:
        """A bot that is no admin may send one only in answer to a tap, which a check can't hear."""
        name, bot = "send an ephemeral message", self.bot
        if not is_group(self.chat_id):
            self.findings.ok(name, "not tried, as they are for groups")
            return
        admins = await self._works(
            "list admins", partial(bot.get_chat_administrators, self.chat_id)
        )
        me = await self._works(
            "look a member up", partial(bot.get_chat_member, self.chat_id, bot.id)
        )
        if not (reader := next((a.user.id for a in admins or () if not a.user.is_bot), None)):
            self.findings.warn(name, "not tried, as the group shows no admin to send it to")
            return
        is_admin = me is not None and me.status == me.ADMINISTRATOR
        assumed = "one member alone sees it" if is_admin else "refused with BOT_NOT_ADMIN"
        outcome = await self._call(
            partial(bot.send_message, self.chat_id, PLACEHOLDER, api_kwargs=route_to(reader))
        )
        if isinstance(outcome, TelegramError):
            agrees = not is_admin and says(outcome, "bot_not_admin")
            more = ". Make the bot an admin to try one in full" * agrees
            self._compare(name, assumed, f"refused it: {outcome}{more}", agrees)
        elif (number := private_id(outcome, reader)) is None:
            self.posted.append(outcome.message_id)
            self._compare(name, assumed, "showed it to everyone, so the bot will use none", False)
        else:
            self._compare(name, assumed, "kept it to one member", is_admin)
            where = {
                "chat_id": self.chat_id,
                "receiver_user_id": reader,
                "ephemeral_message_id": number,
            }
            edit = {**where, "text": TEXT.format(""), **self._html}
            await self._works(
                "edit it", partial(bot.do_api_request, "editEphemeralMessageText", edit)
            )
            await self._works(
                "delete it", partial(bot.do_api_request, "deleteEphemeralMessage", where)
            )

    async def clean_up(self) -> None:
        for message_id in self.posted:
            with suppress(TelegramError):
                await self.bot.delete_message(self.chat_id, message_id)

    @property
    def _html(self) -> dict[str, Any]:
        styled = (
            Button(style, "check:::", style=style) for style in ("primary", "success", "danger")
        )
        link = Button("link", url=f"https://t.me/{self.bot.username}")
        has_page = not is_group(self.chat_id) and self.settings.app_url
        page = [Button("page", page=f"{self.settings.app_url}/")] if has_page else []
        buttons = (tuple(styled), (link, *page))
        return {"parse_mode": "HTML", "reply_markup": keyboard(Content("", buttons))}

    @property
    def _quiet_html(self) -> dict[str, Any]:
        return self._html | {"disable_notification": True}

    async def _sent(self, name: str, call: Callable[[], Awaitable[Message]]) -> Message | None:
        if message := await self._works(name, call):
            self.posted.append(message.message_id)
        return message

    async def _works(self, name: str, call: Callable[[], Awaitable[T]]) -> T | None:
        outcome = await self._call(call)
        if isinstance(outcome, TelegramError):
            self._compare(name, "it works", f"refused it: {outcome}", False)
            return None
        self._compare(name, "it works", "did it", True)
        return outcome

    async def _is_refused(self, name: str, call: Callable[[], Awaitable[T]], *why: str) -> None:
        outcome, assumed = await self._call(call), f"refused with “{why[0]}”"
        if isinstance(outcome, TelegramError):
            self._compare(name, assumed, f"refused it: {outcome}", says(outcome, *why))
        else:
            self._compare(name, assumed, "did it", False)

    async def _call(self, call: Callable[[], Awaitable[T]]) -> T | TelegramError:
        await asyncio.sleep(GAP_SECONDS * self.settings.pacing)
        try:
            try:
                return await call()
            except RetryAfter as flood:
                self.findings.warn("flood limit", f"the server asked for {flood_wait(flood):g} s")
                await asyncio.sleep(min(flood_wait(flood), LONGEST_WAIT))
                return await call()
        except TelegramError as error:
            return error

    def _compare(self, name: str, assumed: str, did: str, agrees: bool) -> None:
        say = self.findings.ok if agrees else self.findings.warn
        say(name, f"we assume: {assumed} | the server {did}")
