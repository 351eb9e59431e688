"""Takes raw updates as far as their commits, however they arrived."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.chat.buried import BuriedMessages
from bot.chat.handlers.finding import hand_to_repeat
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.runner import Runner
from bot.chat.intake.hearing import Hearing
from bot.chat.intake.members import Members, needs_admin
from bot.chat.intake.shares import Shares, Verdict
from bot.chat.intake.updates import BadId, read_update, where_posted
from bot.chat.intents import Action, Intent, Signal
from bot.runtime import metrics
from bot.runtime.errors import StorageDown
from bot.sessions.refusals import Reason
from bot.store import parked

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 0.5  # under long polling, every chat waits behind an update
RETRY_SECONDS = 1

RawUpdate = dict[str, Any]


class Receiver:
    """Its methods raise only `StorageDown`, and then the updates must stay unconfirmed."""

    def __init__(
        self, runner: Runner, hearing: Hearing, buried: BuriedMessages, members: Members
    ) -> None:
        self._buried = buried
        service = runner.service
        self._runner, self._db, self._hearing = runner, service.db, hearing
        self._members = members
        self._shares = Shares(service.clock) if service.options.paced else None
        # The last parked update of each chat and person, which their next must not overtake.
        self._parked: dict[int, asyncio.Task[None]] = {}

    async def take(self, raw: RawUpdate) -> None:
        """From the webhook, where Telegram keeps the order and a slow update holds up no other."""
        if intent := self._read(raw):
            await self._handle(intent, raw)

    async def take_in_order(self, updates: Sequence[RawUpdate]) -> None:
        """One that waits for a locked table or an admin check is parked, and the rest go ahead."""
        for raw in updates:
            if (intent := self._read(raw)) is None:
                continue
            owners = {intent.chat_id, intent.sender.id if intent.sender else intent.chat_id}
            ahead = [self._parked[owner] for owner in owners if owner in self._parked]
            attempt = None if ahead else asyncio.create_task(self._handle(intent, raw))
            try:
                if attempt and (await asyncio.wait([attempt], timeout=PATIENCE_SECONDS))[0]:
                    attempt.result()
                    continue
                await self._db.write(partial(parked.add, update=raw))
            except BaseException:
                if attempt:
                    attempt.cancel()
                raise
            finish = self._finish(intent, raw, ahead, attempt, self._hearing.heard_until)
            task = self._runner.background.start(finish)
            for owner in () if needs_admin(intent) and not ahead else owners:
                self._parked[owner] = task
                task.add_done_callback(partial(self._forget, owner))

    async def take_parked(self) -> None:
        """Those that the last run confirmed and may not have finished."""
        for raw in await self._db.read(parked.in_order):
            await self.take(raw)
            await self._db.write(partial(parked.remove, update_id=raw["update_id"]))

    async def _finish(
        self,
        intent: Intent,
        raw: RawUpdate,
        ahead: list[asyncio.Task[None]],
        attempt: asyncio.Task[None] | None,
        sent_after: float,
    ) -> None:
        with self._hearing.waiting_for(intent.sender.id if intent.sender else 0, sent_after):
            if ahead:
                await asyncio.wait(ahead)
            await self._keep_trying(intent, raw, attempt)

    async def _keep_trying(
        self, intent: Intent, raw: RawUpdate, attempt: asyncio.Task[None] | None
    ) -> None:
        while True:
            try:
                await (attempt or self._handle(intent, raw))
                return await self._db.write(partial(parked.remove, update_id=raw["update_id"]))
            except StorageDown as error:
                log.warning("an update is waiting: %s", error)
                attempt = None
                await asyncio.sleep(RETRY_SECONDS)

    def _forget(self, owner: int, task: asyncio.Task[None]) -> None:
        if self._parked.get(owner) is task:
            del self._parked[owner]

    def _read(self, raw: RawUpdate) -> Intent | None:
        try:
            intent = read_update(raw, self._runner.bot)
        except Exception as error:
            why = str(error) if isinstance(error, BadId) else type(error).__name__  # never its text
            log.warning("update %d can't be read: %s", raw["update_id"], why)
            metrics.UPDATES.labels("unreadable").inc()
            return None
        if seen := where_posted(raw):
            self._buried.saw(*seen)
        if intent is None:
            metrics.UPDATES.labels("ignored").inc()
            return None
        if intent.action.verb == Signal.NO_MESSAGE:
            self._runner.turn_away(intent, ChatReason.UNKNOWN_BUTTON)
            return None
        if intent.sent_at:  # it can't be older than this, whatever the two clocks say
            intent = replace(intent, sent_at=max(intent.sent_at, self._hearing.heard_until))
        return self._within_share(intent)

    def _within_share(self, intent: Intent) -> Intent | None:
        verdict = self._shares.judge(intent) if self._shares else Verdict.ALLOW
        if verdict is Verdict.ALLOW:
            return intent
        metrics.UPDATES.labels("limited").inc()
        if verdict is Verdict.WARN:
            log.warning("someone in chat %s is over their share of commands", intent.chat_id)
        if intent.callback_id:
            self._runner.turn_away(intent, Reason.TOO_FAST)
        elif verdict is Verdict.WARN:
            return replace(intent, action=Action(Signal.TOO_FAST))
        return None

    async def _handle(self, intent: Intent, raw: RawUpdate) -> None:
        if needs_admin(intent):
            intent = replace(intent, is_admin=await self._members.is_admin(intent))
        elif intent.is_private and intent.action.verb == "again":
            past = await self._runner.service.read(partial(hand_to_repeat, intent=intent))
            if past and past.chat_id and past.chat_id < 0:
                is_member = await self._members.is_member(past.chat_id, intent.chat_id)
                intent = replace(intent, is_member=is_member)
        with metrics.UPDATE_SECONDS.time():
            await self._runner.run(intent, raw["update_id"])
        metrics.UPDATES.labels("handled").inc()
