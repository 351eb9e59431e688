"""Time, in one place, so that a test can step it."""

import asyncio
import time
from contextlib import suppress


class Clock:
    def now(self) -> float:
        return time.time()

    async def pause(self, seconds: float) -> None:
        """A wait too short for anyone to notice, which a test's clock skips."""
        await asyncio.sleep(seconds)

    async def wait(self, event: asyncio.Event, seconds: float) -> None:
        """Return once the event is set or the time has passed."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await event.wait()
