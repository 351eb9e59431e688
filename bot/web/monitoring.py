"""Answers a monitor at `/healthz`, `/readyz` and `/metrics`. Strangers learn only yes or no."""

import asyncio
import hmac
from collections.abc import Awaitable
from functools import partial
from typing import TypeVar

from aiohttp import hdrs, web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.runtime import metrics
from bot.runtime.errors import StorageDown
from bot.runtime.logs import redact
from bot.runtime.loopback import is_loopback
from bot.sessions.scheduler import UpdateFlow
from bot.sessions.service import TableService
from bot.settings import Settings
from bot.store import activity, outbox, tables, uptime

T = TypeVar("T")

CHECK_SECONDS = 2
ANSWER_SECONDS = 5
NO_DATABASE = "database unavailable"


class Monitoring:
    def __init__(self, settings: Settings, service: TableService, updates: UpdateFlow) -> None:
        self._service, self._updates = service, updates
        self._token = settings.metrics_token.get_secret_value().encode()
        self._port_is_public = bool(settings.app_url or settings.webhook_url)
        self._is_writable = True  # or the bot would not have started

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/healthz", self._health),
            web.get("/readyz", self._ready),
            web.get("/metrics", self._report),
        ]

    async def watch_database(self) -> None:
        """Try a write every so often, so that no request has to."""
        while True:
            await asyncio.sleep(CHECK_SECONDS)  # a monitor's time, which no test steps
            check = partial(uptime.check_writable, now=self._service.clock.now())
            try:
                await _in_time(self._service.db.write(check))
                self._is_writable = True
            except StorageDown:
                self._is_writable = False

    async def _health(self, _: web.Request) -> web.Response:
        if not self._is_writable:
            raise web.HTTPServiceUnavailable(text=NO_DATABASE)
        return web.Response(text="ok")

    async def _ready(self, request: web.Request) -> web.Response:
        if trouble := self._updates.trouble:  # it can name a proxy or a private server
            vague = "updates are not getting through; the log says why"
            cause = redact(trouble) if self._is_from_host(request) else vague
            raise web.HTTPServiceUnavailable(text=cause)
        return await self._health(request)

    async def _report(self, request: web.Request) -> web.Response:
        if not self._is_from_host(request):
            raise web.HTTPUnauthorized(
                text="set FAPAI_METRICS_TOKEN, and send it as `Authorization: Bearer TOKEN`",
                headers={hdrs.WWW_AUTHENTICATE: "Bearer"},
            )
        counting = self._service.db.read(
            lambda db: (tables.count(db), outbox.backlog(db), activity.counts(db))
        )
        try:
            open_tables, backlog, counts = await _in_time(counting)
        except StorageDown:
            raise web.HTTPServiceUnavailable(text=NO_DATABASE) from None
        metrics.HANDS.set(counts.hands)
        metrics.SEATED.set(counts.seated)
        metrics.PLAYERS.set(counts.people)
        metrics.GROUPS.set(counts.groups)
        metrics.OPEN_TABLES.set(open_tables)
        metrics.BACKLOG.set(backlog)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    def _is_from_host(self, request: web.Request) -> bool:
        if self._token:
            scheme, _, offered = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
            matches = hmac.compare_digest(offered.strip().encode(errors="replace"), self._token)
            return matches and scheme.lower() == "bearer"
        # A page or a webhook has a proxy or a tunnel before it, which comes from loopback too,
        # and need not say that it forwards.
        forwarded = hdrs.X_FORWARDED_FOR in request.headers or hdrs.FORWARDED in request.headers
        return is_loopback(request.remote) and not (self._port_is_public or forwarded)


async def _in_time(answer: Awaitable[T]) -> T:
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            return await answer
    except TimeoutError:
        raise StorageDown(f"no answer within {ANSWER_SECONDS} s") from None
