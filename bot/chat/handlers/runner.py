"""Runs each intent in one transaction, and is the one place where its errors end."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from sqlalchemy import Connection
from telegram import Bot
from telegram.error import TelegramError

from bot.chat.delivery.ephemeral import Ephemeral
from bot.chat.handlers import routing
from bot.chat.handlers.recovery import apologise, set_aside
from bot.chat.handlers.session import AfterCommit, Config, NeedsComputerMove, Session
from bot.chat.intents import Event, Intent
from bot.chat.menus import register_chat_menu
from bot.runtime import metrics
from bot.runtime.background import Background
from bot.runtime.clock import Clock
from bot.runtime.errors import StorageDown
from bot.settings import Settings
from bot.store import bookkeeping
from bot.store.database import Database
from bot.store.tables import BrokenTable

log = logging.getLogger(__name__)

_Work = Callable[[Session], None]


@dataclass
class Runner:
    db: Database
    bot: Bot
    clock: Clock
    settings: Settings
    ephemeral: Ephemeral
    background: Background
    committed: Callable[[float], None]  # told when the soonest of the saved clocks runs out
    _ringing_again: set[str] = field(default_factory=set, init=False)

    async def run(self, intent: Intent, update_id: int | None = None) -> None:
        """Once this returns, the update may be confirmed. `StorageDown` means that it may not."""
        try:
            await self._attempt(intent, update_id, {})
        except NeedsComputerMove as need:
            # A hint is no move, so the updates behind it need not wait for it.
            thinking = self._think(intent, update_id, need)
            if update_id is None:
                await thinking
            else:
                self.background.start(thinking)

    async def _think(self, intent: Intent, update_id: int | None, need: NeedsComputerMove) -> None:
        while True:  # again only if the table moved on meanwhile
            try:
                thought = await asyncio.to_thread(need.think)
            except Exception as error:
                return await self._recover(intent, update_id, error)
            try:
                return await self._attempt(intent, update_id, {need.key: thought})
            except NeedsComputerMove as again:
                need = again

    async def _attempt(
        self, intent: Intent, update_id: int | None, thoughts: dict[Hashable, Any]
    ) -> None:
        try:
            await self._commit(routing.act, intent, update_id, thoughts)
        except (StorageDown, NeedsComputerMove):
            raise
        except BrokenTable as broken:
            log.exception("table %s is set aside", broken.table_id)
            await self._commit(partial(set_aside, broken.table_id), intent, None, {}, answer=False)
            await self._attempt(intent, update_id, thoughts)
        except Exception as error:
            await self._recover(intent, update_id, error)

    async def _recover(self, intent: Intent, update_id: int | None, error: Exception) -> None:
        log.error("%r failed and changed nothing", str(intent.action.verb), exc_info=error)
        metrics.UPDATES.labels("failed").inc()
        table_id = intent.action.table
        if intent.action.verb != Event.CLOCK:
            await self._commit(apologise, intent, update_id, {})
        elif table_id in self._ringing_again:  # a clock that can't act would ring for ever
            await self._commit(partial(set_aside, table_id), intent, update_id, {})
        else:  # a passing fault must not cost a hand
            self._ringing_again.add(table_id)
            try:
                await self.run(intent)
            finally:
                self._ringing_again.remove(table_id)

    async def _commit(
        self,
        work: _Work,
        intent: Intent,
        update_id: int | None,
        thoughts: dict[Hashable, Any],
        answer: bool = True,
    ) -> None:
        settings, ephemeral = self.settings, self.ephemeral.available
        config = Config(self.bot.username, settings.turn_seconds, settings.pacing, ephemeral)

        def transaction(db: Connection) -> AfterCommit:
            session = Session(db, self.clock.now(), config, intent, thoughts)
            if update_id is None or bookkeeping.is_new_update(db, update_id, session.now):
                work(session)
            return session.after

        after = await self.db.write(transaction)
        self.committed(after.wake)
        if intent.callback_id and answer:
            self.background.start(self._answer_press(intent.callback_id, after))
        for chat_id, language in after.menus.items():
            self.background.start(register_chat_menu(self.bot, chat_id, language, ephemeral))

    async def _answer_press(self, callback_id: str, after: AfterCommit) -> None:
        with suppress(TelegramError):  # too late; the table shows what happened
            await self.bot.answer_callback_query(
                callback_id, after.toast or None, after.alert or None
            )
