"""Pictures as Telegram takes them: drawn once, sent again by id, and left out while they fail."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from typing import Any

from cachetools import LRUCache
from telegram import InputFile
from telegram.error import BadRequest, NetworkError, TimedOut

from bot.chat.pictures import Picture, render
from bot.runtime.clock import Clock
from bot.store.outbox import Shown

log = logging.getLogger(__name__)

REMEMBERED_PICTURES = 30_000
REST_SECONDS = 120

# A picture whose cards are not cached takes up to 20 ms. More threads only fight over the GIL.
_PICTURE_THREAD = ThreadPoolExecutor(1, "pictures")


class Photos:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._file_ids: LRUCache[str, str] = LRUCache(REMEMBERED_PICTURES)
        self._last_failed = False
        self._resting_since = -float("inf")

    @property
    def are_working(self) -> bool:
        return abs(self._clock.now() - self._resting_since) > REST_SECONDS

    async def send(
        self, picture: Picture, call: Callable[[str | InputFile], Awaitable[Any]]
    ) -> Shown:
        """Makes a call with the picture's id or file, and learns from how it goes."""
        name = name_of(picture)
        photo = self._file_ids.get(name) or await _drawn(picture)
        try:
            message = await call(photo)
        except BadRequest:
            self._file_ids.pop(name, None)  # it may be the id that is stale
            raise
        except NetworkError as error:
            if self.are_working and (self._last_failed or isinstance(error, TimedOut)):
                log.warning("pictures are failing (%s); sending text for %d s", error, REST_SECONDS)
                self._resting_since = self._clock.now()
            self._last_failed = True
            raise
        self._last_failed = False
        if sizes := message.get("photo"):
            self._file_ids[name] = sizes[-1]["file_id"]
        return Shown(message["message_id"], name)


async def _drawn(picture: Picture) -> InputFile:
    jpeg = await asyncio.get_running_loop().run_in_executor(_PICTURE_THREAD, render, picture)
    return InputFile(jpeg, "cards.jpg")


def name_of(picture: Picture) -> str:
    if not isinstance(picture, tuple):
        return sha256(repr(picture).encode()).hexdigest()[:24]
    rows = (
        f"{row.label} {row.winner} {' '.join(map(str, row.cards + row.wilds))}" for row in picture
    )
    return sha256("\n".join(rows).encode()).hexdigest()[:24]
