"""Whether players can be heard. No turn times out until all that was sent in it has arrived."""

import asyncio
import logging
from datetime import datetime

from telegram import Bot, WebhookInfo
from telegram.error import Conflict, EndPointNotFound, InvalidToken

from bot.runtime import metrics
from bot.runtime.clock import Clock

log = logging.getLogger(__name__)

PROBE_SECONDS = 5
PROBES, PROBE_GAP = 4, 0.5  # an update that is on its way gets this long to arrive
WATCH_SECONDS, WATCH_IN_TROUBLE = 30, 2
RETRY_SECONDS = 130  # Telegram tries a failed webhook delivery again within 120 s


class Hearing:
    def __init__(self, bot: Bot, clock: Clock, webhook_url: str) -> None:
        self.heard_until = 0.0
        self._parked: list[tuple[int, float]] = []  # a sender, and a time before it was sent
        self.trouble: str | None = None
        self._bot, self._clock, self._webhook_url = bot, clock, webhook_url
        self._arrivals, self._error_seen_at = 0, 0.0
        self._error_date: datetime | None = None
        self._probing = asyncio.Lock()
        metrics.HEARING.set(1)

    @property
    def behind(self) -> dict[int, float]:
        return dict(reversed(self._parked))

    def wait_for(self, parked: asyncio.Task[None], sender: int) -> None:
        """Keeps the sender `behind` until it ends. Only an update sent in time holds a clock."""
        self._parked.append(entry := (sender, self.heard_until))
        parked.add_done_callback(lambda _: self._parked.remove(entry))

    def caught_up(self, moment: float) -> None:
        """Every update sent before `moment` has been handled."""
        now = self._clock.now()
        self.heard_until = max(moment, self.heard_until if self.heard_until <= now else 0)
        if self.trouble:
            log.info("updates are getting through again")
        self.trouble = None
        metrics.HEARING.set(1)

    def arrived(self) -> None:
        """By webhook."""
        self._arrivals += 1

    def failed(self, cause: Exception | str) -> None:
        trouble = str(cause)
        if isinstance(cause, InvalidToken | EndPointNotFound):
            trouble = "Telegram no longer accepts the token in TELEGRAM_BOT_TOKEN"
        elif isinstance(cause, Conflict):
            trouble += " (is another copy of the bot running?)"
        log.warning("updates are waiting, and so are the clocks: %s", trouble)
        self.trouble = trouble
        metrics.HEARING.set(0)

    async def catch_up(self) -> None:
        wanted = self._clock.now()
        async with self._probing:  # one answer serves every clock that is waiting
            if not self.trouble:
                await self._probe(wanted)

    async def watch(self) -> None:
        """A webhook that nothing reaches is silent, so keep asking Telegram how it is doing."""
        while True:
            async with self._probing:
                await self._probe(float("inf"))
            await asyncio.sleep(WATCH_IN_TROUBLE if self.trouble else WATCH_SECONDS)

    async def _probe(self, wanted: float) -> None:
        began_at, arrivals_then, owed = self._clock.now(), self._arrivals, None
        for _ in range(PROBES):
            if self.heard_until >= wanted:
                return
            # A busy webhook always has some on their way, so count those in instead.
            steady = self._clock.now() - self._error_seen_at > RETRY_SECONDS
            if owed and steady and self._arrivals - arrivals_then >= owed:
                self.caught_up(began_at)
                return
            asked_at = self._clock.now()
            try:
                info = await self._bot.get_webhook_info(read_timeout=PROBE_SECONDS)
                cause: Exception | str | None = self._hold_up(info)
                owed = owed or info.pending_update_count
            except Exception as error:  # a malformed answer proves no more than none does
                cause = error
            if cause is None:
                self.caught_up(asked_at)
                return
            await asyncio.sleep(PROBE_GAP)
        if cause and self.heard_until < wanted:
            self.failed(cause)

    def _hold_up(self, info: WebhookInfo) -> str | None:
        if info.last_error_date != self._error_date:
            self._error_date, self._error_seen_at = info.last_error_date, self._clock.now()
        if (info.url or "") != self._webhook_url:
            return "Telegram is sending them to another address"
        if not info.pending_update_count:
            return None
        why = info.last_error_message if self._webhook_url else "getUpdates does not return them"
        return f"Telegram is holding {info.pending_update_count}: {why or 'no error given'}"
