"""Delivery of updates to a webhook on loopback: in order within a lane, retried until confirmed."""

import asyncio
from collections import deque

from aiohttp import ClientError, ClientSession, ClientTimeout

from bot.sandbox.records import Json
from bot.sandbox.updates import Pending, Updates

ANSWER_SECONDS = 60
LONGEST_GAP = 120

Lane = tuple[str, object]


def lane_of(update: Json) -> Lane:
    """Messages keep their order per chat, button presses per user."""
    match update:
        case {"callback_query": {"from": {"id": user_id}}}:
            return "press", user_id
        case {"message": {"chat": {"id": chat_id}}} | {"edited_message": {"chat": {"id": chat_id}}}:
            return "message", chat_id
        case {"my_chat_member": {"chat": {"id": chat_id}}}:
            return "membership", chat_id
    return "other", None


class Webhook:
    def __init__(self, updates: Updates, url: str, secret: str, connections: int) -> None:
        self.url = url
        self.connections = connections
        self.last_error: Json = {}
        self._updates = updates
        self._headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        self._free_connections = asyncio.Semaphore(connections)
        self._lanes: dict[Lane, deque[Pending]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._session: ClientSession | None = None

    def start(self) -> None:
        self._session = ClientSession(timeout=ClientTimeout(total=ANSWER_SECONDS))
        self._updates.on_pending = self._enqueue
        for pending in self._updates.pending:
            self._enqueue(pending)

    async def stop(self) -> None:
        if self._updates.on_pending == self._enqueue:
            self._updates.on_pending = None
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._lanes.clear()
        if self._session:
            await self._session.close()

    def _enqueue(self, pending: Pending) -> None:
        lane = lane_of(pending.update)
        if lane not in self._lanes:
            self._lanes[lane] = deque()
            task = asyncio.create_task(self._drain(lane))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._lanes[lane].append(pending)

    async def _drain(self, lane: Lane) -> None:
        queue = self._lanes[lane]
        while queue:
            await self._deliver(queue.popleft())
        del self._lanes[lane]

    async def _deliver(self, pending: Pending) -> None:
        gap = 0
        while self._updates.is_due(pending):
            confirmed, retry_after = await self._post(pending.update)
            if confirmed:
                break
            await asyncio.sleep(retry_after or gap)
            gap = min(2 * gap or 1, LONGEST_GAP)
        self._updates.pending.pop(pending, None)

    async def _post(self, update: Json) -> tuple[bool, int]:
        """Whether the update was confirmed and, if not, how long the bot asked us to wait."""
        assert self._session is not None
        try:
            async with (
                self._free_connections,
                # A redirect could lead off this machine.
                self._session.post(
                    self.url, json=update, headers=self._headers, allow_redirects=False
                ) as response,
            ):
                retry_after = response.headers.get("Retry-After", "")
                if response.status // 100 != 2:
                    self._note_error(f"Wrong response from the webhook: {response.status}")
                return response.status // 100 == 2, int(retry_after.isdecimal() and retry_after)
        except (ClientError, TimeoutError) as error:
            timed_out = isinstance(error, TimeoutError)
            self._note_error("Read timeout expired" if timed_out else "Connection refused")
            return False, 0

    def _note_error(self, message: str) -> None:
        date = int(self._updates.now())
        self.last_error = {"last_error_date": date, "last_error_message": message}
