"""Time, in one place, so that a test can step it."""

import asyncio
import logging
import time
from contextlib import suppress

log = logging.getLogger(__name__)

TOLERANCE_SECONDS = 3


class Clock:
    """It starts from the host's time, then runs steadily whatever the host's clock is set to."""

    def __init__(self) -> None:
        self._epoch = time.time() - time.monotonic()

    def now(self) -> float:
        return self._epoch + time.monotonic()

    def agree_with(self, server_time: float, asked_at: float) -> None:
        """The server read `server_time` at some moment since our `asked_at`."""
        now = self.now()
        # A slow answer says too little about when the server read its clock.
        quick = now - asked_at < TOLERANCE_SECONDS
        if quick and not asked_at - TOLERANCE_SECONDS < server_time < now + TOLERANCE_SECONDS:
            log.warning("our clock is %+.0f s from Telegram's; using Telegram's", now - server_time)
            self._epoch += server_time - now

    async def pause(self, seconds: float) -> None:
        """A wait too short for anyone to notice, which a test's clock skips."""
        await asyncio.sleep(seconds)

    async def wait(self, event: asyncio.Event, seconds: float) -> None:
        """Return once the event is set or the time has passed."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await event.wait()
