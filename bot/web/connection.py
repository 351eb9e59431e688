"""The way out to one page. Sending never waits, so a slow reader holds up nobody else."""

import asyncio
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from enum import IntEnum

from aiohttp import WSMsgType, web
from pydantic_core import to_json

MOST_BEHIND = 100  # frames, beyond what the network's own buffers hold


class Goodbye(IntEnum):
    """Why a socket is closed. The page comes back by itself after any code under 4000."""

    RESTARTING = 1012
    TRY_LATER = 1013
    NOT_SIGNED = 4001
    EXPIRED = 4002
    REPLACED = 4003
    TOO_FAST = 4004
    BLOCKED = 4005


class PageConnection:
    def __init__(self, socket: web.WebSocketResponse, request: web.Request) -> None:
        self._socket, self._transport = socket, request.transport
        self._waiting: deque[bytes | Goodbye] = deque()
        self._writer: asyncio.Task[None] | None = None

    def send(self, frame: Mapping[str, object]) -> None:
        self._queue(to_json(frame))

    def close(self, why: Goodbye) -> None:
        """After whatever has been sent."""
        self._queue(why)

    async def flushed(self) -> None:
        if self._writer:
            await self._writer

    def _queue(self, item: bytes | Goodbye) -> None:
        if len(self._waiting) >= MOST_BEHIND:
            if self._transport:
                self._transport.abort()
            return
        self._waiting.append(item)
        self._writer = self._writer or asyncio.create_task(self._write())

    async def _write(self) -> None:
        with suppress(ConnectionError):  # its reader will find out
            while self._waiting:
                if isinstance(item := self._waiting.popleft(), Goodbye):
                    await self._socket.close(code=item, message=item.name.lower().encode())
                else:
                    await self._socket.send_frame(item, WSMsgType.TEXT)
        self._waiting.clear()
        self._writer = None
