"""Turns the deadlines in the database into intents."""

import asyncio
import logging
from functools import partial

from bot.chat.handlers.runner import Runner
from bot.chat.intake.receiver import together
from bot.chat.intents import Action, Event, Intent
from bot.runtime.errors import StorageDown
from bot.store import bookkeeping, tables

log = logging.getLogger(__name__)

BEAT_SECONDS = 1.0
PRUNE_SECONDS = 600
BATCH = 50


class Timers:
    def __init__(self) -> None:
        self.deaf = False  # updates are not getting through, so clocks must not run out
        self._was_down = True
        self._beat_at = self._prune_at = self._wake_at = 0.0
        self._sooner = asyncio.Event()

    def expect(self, wake: float) -> None:
        if wake < self._wake_at:
            self._sooner.set()

    async def run(self, runner: Runner) -> None:
        while True:
            self._sooner.clear()
            self._wake_at = float("inf")
            try:
                wake = await self._round(runner)
            except StorageDown as error:
                log.warning("the clocks are waiting for the database: %s", error)
                self._was_down, wake = True, float("inf")
            now = runner.clock.now()
            self._wake_at = min(wake, now + BEAT_SECONDS)
            await runner.clock.wait(self._sooner, self._wake_at - now)

    async def _round(self, runner: Runner) -> float:
        db, now = runner.db, runner.clock.now()
        if self._was_down or now >= self._beat_at:
            beat = partial(bookkeeping.beat, now=now, was_down=self._was_down or self.deaf)
            await db.write(beat, durable=False)
            self._was_down, self._beat_at = False, now + BEAT_SECONDS
        if now >= self._prune_at:
            await db.write(partial(bookkeeping.prune, now=now), durable=False)
            self._prune_at = now + PRUNE_SECONDS
        soonest = await db.read(partial(tables.next_to_wake, limit=BATCH))
        due = [(table_id, chat_id) for table_id, chat_id, wake in soonest if wake <= now]
        if not due:
            return min((wake for _, _, wake in soonest), default=float("inf"))
        await together(runner.run(Intent(Action(Event.CLOCK, table=t), chat)) for t, chat in due)
        return now
