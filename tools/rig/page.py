"""One person's table page, for one hand. Like the real one, it reconnects and sends again."""

import asyncio
import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any, Self

from aiohttp import ClientError, ClientSession, ClientWebSocketResponse, WSMsgType

from bot.sandbox import Message

Json = dict[str, Any]

RETRY_SECONDS = 0.05


def page_link(message: Message) -> str | None:
    """What a group's message would open the page with."""
    urls = (button.url for row in message.buttons for button in row if "🎴" in button.text)
    return next((url.partition("=")[2] for url in urls if url), None)


class Page:
    def __init__(self, auth: str, addresses: Sequence[str], random: Random) -> None:
        """Each connection goes to any one of `addresses`."""
        self._auth, self._addresses, self._random = auth, addresses, random
        self.frames: list[Json] = []
        self.table: Json = {}
        self.counts: Counter[str] = Counter()
        self._is_looking = True
        self._ids = count()
        self._socket: ClientWebSocketResponse | None = None
        self._unanswered: dict[int, tuple[Json, asyncio.Future[Json]]] = {}
        self._changed = asyncio.Event()
        self._is_closed = False

    async def __aenter__(self) -> Self:
        self._connecting = asyncio.create_task(self._keep_connected())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._connecting.cancel()
        with suppress(asyncio.CancelledError):
            await self._connecting

    async def changed(self) -> bool:
        """Wait for a newer `table`. False once the hand is over."""
        await self._changed.wait()
        self._changed.clear()
        return not (self._is_closed or self.table["result"])

    async def ask(self, request: Json, copies: int = 1, hang_up: bool = False) -> Json:
        """Its answer, however many connections that takes. `hang_up` leaves before it comes."""
        request = request | {"id": next(self._ids), "hand": self.table["hand"]}
        answer: asyncio.Future[Json] = asyncio.Future()
        self._unanswered[request["id"]] = request, answer
        socket = self._socket
        for _ in range(copies):
            await _send(socket, request)
        if hang_up:
            await self.hang_up()
        return await answer

    async def look(self, is_looking: bool) -> None:
        self._is_looking = is_looking
        await _send(self._socket, {"do": "look", "arg": "" if is_looking else "away"})

    async def hang_up(self) -> None:
        if self._socket:
            await self._socket.close()

    async def _keep_connected(self) -> None:
        async with ClientSession() as session:
            while True:
                with suppress(ClientError, ConnectionError):
                    address = self._random.choice(self._addresses)
                    async with session.ws_connect(f"{address}/socket") as socket:
                        await self._talk(socket)
                self._socket = None
                await asyncio.sleep(RETRY_SECONDS)

    async def _talk(self, socket: ClientWebSocketResponse) -> None:
        self.counts["pages that reconnected"] += bool(self.frames)
        hand = self.table.get("hand")
        await socket.send_json({"auth": self._auth, "hand": hand, "looking": self._is_looking})
        self._socket = socket
        for request, _ in [*self._unanswered.values()]:
            self.counts["page requests sent again"] += 1
            await socket.send_json(request)
        async for message in socket:
            if message.type is WSMsgType.TEXT:
                self._hear(json.loads(message.data))

    def _hear(self, frame: Json) -> None:
        self.frames.append(frame)
        if "table" in frame or "closed" in frame:
            self.table, self._is_closed = frame.get("table", self.table), "closed" in frame
            self._changed.set()
        elif frame.get("id") in self._unanswered:
            _, answer = self._unanswered.pop(frame["id"])
            answer.set_result(frame)


async def _send(socket: ClientWebSocketResponse | None, frame: Json) -> None:
    if socket:
        with suppress(ClientError, ConnectionError):  # the next connection makes up for it
            await socket.send_json(frame)
