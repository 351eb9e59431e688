"""Runs each intent in one transaction, and is the one place where its errors end."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial

from cachetools import TTLCache
from telegram import Bot
from telegram.error import TelegramError

from bot.chat.content import ALERT_UNITS
from bot.chat.delivery.ephemeral import Ephemeral
from bot.chat.directory import Directory
from bot.chat.drawing import Drawer
from bot.chat.handlers import routing
from bot.chat.handlers.responder import AfterCommit, Responder
from bot.chat.intents import Intent
from bot.chat.links import Links
from bot.chat.menus import register_chat_menu
from bot.chat.subjects import Subject
from bot.games.links import start_link
from bot.locales.translator import Translator, language_for, plain_text
from bot.runtime import metrics
from bot.runtime.background import Background
from bot.runtime.errors import StorageDown
from bot.sessions.refusals import Refused
from bot.sessions.service import Repeated, TableService
from bot.sessions.transaction import Transaction

log = logging.getLogger(__name__)

MENU_SECONDS = 3600


@dataclass
class Runner:
    service: TableService
    bot: Bot
    links: Links
    ephemeral: Ephemeral
    background: Background
    posted: Callable[[], None]  # told that the outbox may have something new
    # The language of each chat's menu, as we lately set it.
    _menus: TTLCache[int, str] = field(default_factory=lambda: TTLCache(10_000, MENU_SECONDS))

    async def run(self, intent: Intent, update_id: int) -> None:
        """Once this returns, the update may be confirmed. `StorageDown` means that it may not."""
        commit = partial(self._commit, intent, f"update:{update_id}")
        try:
            try:
                after = await commit(routing.act)
            except Refused as refused:
                after = await commit(partial(routing.refuse, refused.refusal))
        except StorageDown:
            raise
        except Exception:
            log.exception("%r failed and changed nothing", str(intent.action.verb))
            metrics.UPDATES.labels("failed").inc()
            after = await self._apologise(commit)
        self.posted()
        if after.news:
            log.info("%s", after.news)
        if intent.callback_id:
            self.background.start(self._answer_press(intent.callback_id, intent, after))
        for chat_id, language in after.menus.items():
            if self._menus.get(chat_id) != language:
                self._menus[chat_id], available = language, self.ephemeral.available
                self.background.start(register_chat_menu(self.bot, chat_id, language, available))

    def turn_away(self, press: Intent, reason: StrEnum) -> None:
        """Answer a press without reading or writing anything."""
        language = language_for(press.sender.language_code if press.sender else "")
        text = plain_text(Translator(language).refusal(reason))
        self.background.start(self._answer(press.callback_id or "", text))

    async def _apologise(
        self, commit: Callable[[routing.Handler], Awaitable[AfterCommit]]
    ) -> AfterCommit:
        try:
            return await commit(routing.apologise)
        except StorageDown:
            raise
        except Exception:  # the update is confirmed all the same, or it would come back for ever
            log.exception("nor could its sender be told")
            return AfterCommit()

    async def _commit(
        self, intent: Intent, command_id: str, handle: routing.Handler
    ) -> AfterCommit:
        def work(tx: Transaction) -> AfterCommit:
            responder = Responder(tx, intent, self.links, self.ephemeral.available)
            handle(responder)
            return responder.finish()

        try:
            return await self.service.transact(work, command_id)
        except Repeated:
            return AfterCommit()

    async def _answer_press(self, callback_id: str, intent: Intent, after: AfterCommit) -> None:
        text = None
        try:
            if after.toast:
                text = await self.service.read(
                    partial(self._draw, intent, after.toast, after.language)
                )
        except StorageDown as error:
            log.warning("a button's answer can't be drawn: %s", error)
        except Exception:
            log.exception("a button's answer can't be drawn")
        url = start_link(self.links.username, after.opens) if after.opens else None
        await self._answer(callback_id, text, show_alert=after.alert or None, url=url)

    async def _answer(self, callback_id: str, text: str | None, **more: object) -> None:
        answer = {"callback_query_id": callback_id, "text": text, **more}
        with suppress(TelegramError):  # too late; the table shows what happened
            await self.bot.do_api_request("answerCallbackQuery", answer)

    def _draw(self, intent: Intent, subject: Subject, language: str, tx: Transaction) -> str | None:
        reader, words = intent.sender.id if intent.sender else None, Translator(language)
        drawer = Drawer(tx, Directory(tx.db), self.links, intent.chat_id, reader, words)
        drawer.is_alert = True
        if (drawing := drawer.draw(subject)) is None:
            return None
        text = plain_text(drawing.content.html).encode("utf-16-le")
        if len(text) > 2 * ALERT_UNITS:
            text = text[: 2 * ALERT_UNITS - 2] + "…".encode("utf-16-le")
        return text.decode("utf-16-le", "ignore")
