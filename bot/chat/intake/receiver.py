"""Takes raw updates as far as their commits, however they arrived."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from tenacity import AsyncRetrying, retry_if_exception_type, wait_exponential

from bot.chat.buried import BuriedMessages
from bot.chat.handlers import reports
from bot.chat.handlers.finding import finished_hands
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.runner import Runner
from bot.chat.intake.hearing import Hearing
from bot.chat.intake.members import Members, needs_admin
from bot.chat.intake.shares import Shares, Verdict
from bot.chat.intake.updates import BadId, Json, read_update, where_posted
from bot.chat.intents import Action, Intent, Signal
from bot.runtime import metrics
from bot.runtime.errors import StorageDown
from bot.sessions.contests import groups
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction
from bot.store import parked
from bot.store.chats import is_group

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 0.5  # every chat's next poll waits behind a slow update

Task = asyncio.Task[None]
_log_wait = partial(log.warning, "an update is waiting: %s")


class Receiver:
    def __init__(self, runner: Runner, hearing: Hearing, buried: BuriedMessages, members: Members):
        service = runner.service
        self._runner, self._db, self._hearing = runner, service.db, hearing
        self._buried, self._members = buried, members
        self._shares = Shares(service.clock) if service.options.paced else None
        self._last: dict[int, Task] = {}  # what each chat's and person's next update waits for

    async def take(self, raw: Json) -> None:
        """Handles one from the webhook. After `StorageDown` it must stay unconfirmed."""
        if intent := self._read(raw):
            await self._handle(intent, raw)

    async def take_together(self, updates: Sequence[Json]) -> None:
        """Handles one poll's updates, and returns once each is committed or parked."""
        tasks = {self._start(it, raw): (it, raw) for raw in updates if (it := self._read(raw))}
        if not tasks:
            return
        try:
            done, _ = await asyncio.wait(tasks, timeout=PATIENCE_SECONDS)
            for task in done:
                task.result()
                del tasks[task]
            if tasks:
                park = partial(parked.add, updates=[raw for _, raw in tasks.values()])
                await _until_stored(self._hearing.failed)(self._db.write, park)
        except BaseException:
            for task in tasks:
                task.cancel()
            raise
        for task, (intent, raw) in tasks.items():
            self._hearing.wait_for(task, intent.sender.id if intent.sender else 0)
            self._runner.background.start(self._unpark(task, raw))

    async def take_parked(self) -> None:
        """Handles those that the last run confirmed and may not have finished."""
        for raw in await self._db.read(parked.in_order):
            await self.take(raw)
            await self._db.write(partial(parked.remove, update_id=raw["update_id"]))

    def _start(self, intent: Intent, raw: Json) -> Task:
        """Queues an update behind the earlier ones of its chat and of its sender."""
        owners = {intent.chat_id, intent.sender.id if intent.sender else intent.chat_id}
        if intent.action.verb == Signal.UPGRADED:
            owners.add(int(intent.action.arg))  # the group's new id
        ahead = [self._last[owner] for owner in owners if owner in self._last]
        last = task = _after(ahead, partial(_until_stored(), self._handle, intent, raw))
        if needs_admin(intent):  # Telegram may take seconds, and the chat's moves can't wait
            last = _after(ahead, partial(asyncio.wait, [task], timeout=PATIENCE_SECONDS))
        for owner in owners:
            self._last[owner] = last
            last.add_done_callback(partial(self._forget, owner))
        return task

    def _forget(self, owner: int, task: Task) -> None:
        if self._last.get(owner) is task:
            del self._last[owner]

    async def _unpark(self, task: Task, raw: Json) -> None:
        await task
        await _until_stored()(self._db.write, partial(parked.remove, update_id=raw["update_id"]))

    def _read(self, raw: Json) -> Intent | None:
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

    async def _handle(self, intent: Intent, raw: Json) -> None:
        if needs_admin(intent):
            intent = replace(intent, is_admin=await self._members.is_admin(intent))
        elif intent.is_private and intent.action.verb == "again":
            intent = replace(intent, is_member=await self._is_in_group_to_repeat(intent))
        elif intent.is_private and intent.action.verb in reports.MAY_NAME_A_GROUP:
            intent = replace(intent, is_member=await self._is_in_group_named(intent))
        with metrics.UPDATE_SECONDS.time():
            await self._runner.run(intent, raw["update_id"])
        metrics.UPDATES.labels("handled").inc()

    async def _is_in_group_named(self, intent: Intent) -> bool | None:
        def find(tx: Transaction) -> tuple[int | None, bool]:
            group = reports.group_concerned(tx, intent.action)
            return group, bool(group and groups.is_known_in(tx, group, intent.chat_id))

        with suppress(Refused):  # as its handler will say
            group, is_known = await self._runner.service.read(find)
            return is_known or (
                await self._members.is_member(group, intent.chat_id) if group else None
            )
        return None

    async def _is_in_group_to_repeat(self, intent: Intent) -> bool | None:
        """Whether the sender of a private "again" is still in the group that it would deal in."""
        for past in await self._runner.service.read(partial(finished_hands, intent=intent)):
            if past.chat_id and is_group(past.chat_id):
                return await self._members.is_member(past.chat_id, intent.chat_id)
        return None


def _after(ahead: list[Task], work: Callable[[], Awaitable[object]]) -> Task:
    async def run() -> None:
        if ahead:
            await asyncio.wait(ahead)
        await work()

    return asyncio.create_task(run())


def _until_stored(report: Callable[[Any], None] = _log_wait) -> AsyncRetrying:
    return AsyncRetrying(
        retry=retry_if_exception_type(StorageDown),
        wait=wait_exponential(0.1, max=2),
        before_sleep=lambda state: report(state.outcome and state.outcome.exception()),
    )
