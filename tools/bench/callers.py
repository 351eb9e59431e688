"""The lightest page player: at Zha Jin Hua, they only ever call."""

import asyncio
import time
from typing import Any

from aiohttp import ClientWebSocketResponse
from pydantic_core import from_json

MOVES_A_HAND = 30  # ten rounds of three, after which the cards are shown


class Caller:
    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.table: dict[str, Any] = {}
        self.sent = 0
        self._socket = socket
        self._arrivals: asyncio.Queue[tuple[float, dict[str, Any]]] = asyncio.Queue()
        self._reading = asyncio.create_task(self._read())  # which also answers heartbeats

    @property
    def is_on_turn(self) -> bool:
        return self.table["seat"] in self.table["waiting"]

    async def call(self) -> None:
        self.sent += 1
        move = {"id": self.sent, "move": "call", "revision": self.table["revision"]}
        await self._socket.send_json(move)

    async def next_frame(self) -> float:
        """Wait for the table to change, and say when its frame arrived."""
        at, frame = await self._arrivals.get()
        if "table" not in frame:
            raise RuntimeError(f"a page expected its table, but got {frame}")
        self.table = frame["table"]
        return at

    async def play(self) -> int:
        """Call as soon as each turn comes, to the end of the hand. The number of moves."""
        while not self.table["result"]:
            if self.is_on_turn:
                await self.call()
            await self.next_frame()
        return self.sent

    async def close(self) -> None:
        await self._socket.close()
        await self._reading

    async def _read(self) -> None:
        async for message in self._socket:
            at, frame = time.perf_counter(), from_json(message.data)
            if not frame.keys() & {"done", "clock"}:
                self._arrivals.put_nowait((at, frame))
        self._arrivals.put_nowait((0, {"closed with": self._socket.close_code}))
