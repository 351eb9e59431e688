"""The queue of updates that the bot has not confirmed, and long polling on it."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice, takewhile
from random import Random

from bot.sandbox.errors import ApiError, conflict
from bot.sandbox.records import Json

DAY = 24 * 3600
PRESS_LIFETIME = 150
MAX_BATCH = 100
MAX_WAIT = 50

OPT_IN_KINDS = frozenset({"chat_member", "message_reaction", "message_reaction_count"})
DEFAULT_KINDS = frozenset(
    {"message", "edited_message", "channel_post", "edited_channel_post", "callback_query"}
    | {"my_chat_member", "chat_join_request", "inline_query", "chosen_inline_result", "poll"}
    | {"poll_answer", "shipping_query", "pre_checkout_query", "chat_boost", "removed_chat_boost"}
)


@dataclass(eq=False, slots=True)
class Pending:
    update: Json
    expires_at: float
    repeated: bool = False
    served: bool = False

    @property
    def id(self) -> int:
        return int(self.update["update_id"])


class Updates:
    def __init__(self, now: Callable[[], float]) -> None:
        self.next_id = 1
        self.last: Json | None = None
        self.pending: OrderedDict[Pending, None] = OrderedDict()
        self.on_pending: Callable[[Pending], None] | None = None
        self.now = now
        self._excluded = OPT_IN_KINDS
        self._last_added_at = now()
        self._last_poll = (0, -float("inf"))
        self._waiter: asyncio.Future[ApiError | None] | None = None

    @property
    def unconfirmed(self) -> int:
        return sum(map(self.is_due, self.pending))

    def is_due(self, pending: Pending) -> bool:
        return pending in self.pending and self.now() <= pending.expires_at

    def allow(self, kinds: list[str]) -> None:
        known = DEFAULT_KINDS | OPT_IN_KINDS
        self._excluded = known - (known.intersection(kinds) or DEFAULT_KINDS)

    def add(self, content: Json) -> Json:
        """Number and queue an update; one of a kind that the bot declined is discarded."""
        if self.now() - self._last_added_at >= 7 * DAY:
            self.next_id = Random(self.next_id).randrange(1, 10**9)
        update = {"update_id": self.next_id, **content}
        if self._excluded.isdisjoint(content):
            repeated = update["update_id"] < self.next_id
            self.next_id = max(self.next_id, update["update_id"] + 1)
            self.last, self._last_added_at = update, self.now()
            lifetime = PRESS_LIFETIME if "callback_query" in update else DAY
            pending = Pending(update, self.now() + lifetime, repeated)
            self.pending[pending] = None
            self.end_poll()
            if self.on_pending:
                self.on_pending(pending)
        return update

    def end_poll(self, error: ApiError | None = None) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(error)

    async def poll(self, offset: int, limit: int, timeout: int) -> list[Json]:
        self.end_poll(
            conflict(
                "terminated by other getUpdates request; "
                "make sure that only one bot instance is running"
            )
        )
        limit, timeout = self._slow_down(offset, min(max(limit, 1), MAX_BATCH), timeout)
        self._confirm(offset)
        if (batch := self._serve(limit)) or timeout <= 0:
            return batch
        waiter = self._waiter = asyncio.get_running_loop().create_future()
        await asyncio.wait([waiter], timeout=min(timeout, MAX_WAIT))
        if waiter.done() and (error := waiter.result()):
            raise error
        return self._serve(limit)

    def _slow_down(self, offset: int, limit: int, timeout: int) -> tuple[int, int]:
        """Telegram's brake on a bot that asks for the same updates again and again."""
        last_offset, last_at = self._last_poll
        self._last_poll = offset, self.now()
        since = self.now() - last_at if offset == last_offset else float("inf")
        return 1 if since < 0.5 else limit, max(timeout, 3) if since < 3 else timeout

    def _confirm(self, offset: int) -> None:
        if offset < 0:
            while len(self.pending) > -offset:
                self.pending.popitem(last=False)
        elif offset <= self.next_id + 10:
            for pending in list(takewhile(lambda p: p.served or p.id < offset, self.pending)):
                # A repeat is below the offset from the start, yet must be delivered once.
                if pending.id < offset and (pending.served or not pending.repeated):
                    del self.pending[pending]

    def _serve(self, limit: int) -> list[Json]:
        while True:
            batch = list(islice(self.pending, limit))
            expired = [pending for pending in batch if not self.is_due(pending)]
            if not expired:
                break
            for pending in expired:
                del self.pending[pending]
        for pending in batch:
            pending.served = True
        return [pending.update for pending in batch]
