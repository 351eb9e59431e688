"""The HTTP port: the webhook, `/healthz` and `/metrics`."""

import asyncio
import hmac
import json
import logging
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from typing import TypeVar
from urllib.parse import urlsplit

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.chat.handlers.runner import Runner
from bot.chat.intake.receiver import receive
from bot.runtime import metrics
from bot.runtime.errors import StartupError, StorageDown
from bot.store import outbox, tables

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_BODY_BYTES = 256 * 1024
HEALTH_SECONDS = 5
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


@asynccontextmanager
async def serving(runner: Runner, port: int) -> AsyncIterator[None]:
    settings, routes = runner.settings, _Routes(runner)
    app = web.Application(client_max_size=MAX_BODY_BYTES)
    app.add_routes([web.get("/healthz", routes.health), web.get("/metrics", routes.metrics)])
    if settings.webhook_url:
        app.router.add_post(urlsplit(settings.webhook_url).path or "/", routes.update)
    server = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await server.setup()
    try:
        try:
            await web.TCPSite(server, settings.host, port).start()
        except OSError as error:
            raise StartupError(f"can't listen on {settings.host}:{port}: {error}") from None
        yield
    finally:
        await server.cleanup()


class _Routes:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._secret = runner.settings.secret.encode()

    async def update(self, request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self._secret):
            raise web.HTTPForbidden(text="wrong secret")
        try:
            raw = json.loads(await request.read())
        except (ValueError, RecursionError):
            raw = None
        update_id = raw.get("update_id") if isinstance(raw, dict) else None
        if not (type(update_id) is int and 0 <= update_id < 2**63):
            raise web.HTTPBadRequest(text="not an update")
        try:
            await receive([raw], self._runner)
        except StorageDown as error:
            log.warning("updates are waiting: %s", error)
            raise web.HTTPServiceUnavailable(text="database unavailable") from None
        return web.Response()

    async def health(self, _: web.Request) -> web.Response:
        # A write, since a full disk can still be read.
        await _from_database(self._runner.db.write(lambda _: None))
        return web.Response(text="ok")

    async def metrics(self, _: web.Request) -> web.Response:
        counting = self._runner.db.read(lambda db: (tables.count(db), outbox.backlog(db)))
        open_tables, backlog = await _from_database(counting)
        metrics.OPEN_TABLES.set(open_tables)
        metrics.BACKLOG.set(backlog)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})


async def _from_database(answer: Awaitable[T]) -> T:
    try:
        return await asyncio.wait_for(answer, HEALTH_SECONDS)
    except (StorageDown, TimeoutError):
        raise web.HTTPServiceUnavailable(text="database unavailable") from None
