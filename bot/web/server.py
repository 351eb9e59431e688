"""Listens on the port, and answers a monitor at `/healthz`, `/readyz` and `/metrics`."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.runtime import metrics
from bot.runtime.errors import StartupError, StorageDown
from bot.runtime.logs import redact
from bot.sessions.service import TableService
from bot.sessions.timers import Ears
from bot.store import activity, bookkeeping, outbox, tables
from bot.web.stalls import Stalls

T = TypeVar("T")

MAX_BODY_BYTES = 256 * 1024
HEALTH_SECONDS = 5
REQUEST_SECONDS = 30  # for its headers, from the last answer or the start; as long for its body
UNREAD_SECONDS = 10  # and up to as long again


@asynccontextmanager
async def serving(host: str, port: int, routes: Iterable[web.RouteDef]) -> AsyncIterator[None]:
    stalls = Stalls(REQUEST_SECONDS, UNREAD_SECONDS)
    app = web.Application(client_max_size=MAX_BODY_BYTES, middlewares=[stalls.watch])
    app.add_routes(routes)
    server = web.AppRunner(
        app, access_log=None, shutdown_timeout=2, keepalive_timeout=REQUEST_SECONDS
    )
    await server.setup()
    _allow_many_sockets()
    dropping = asyncio.create_task(stalls.drop_unread())
    try:
        try:
            await web.TCPSite(server, host, port, backlog=1024).start()
        except OSError as error:
            raise StartupError(f"can't listen on {host}:{port}: {error}") from None
        yield
    finally:
        dropping.cancel()
        await server.cleanup()


def _allow_many_sockets() -> None:
    """The usual limit is 1,024 open files, which a process may raise by itself."""
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def monitoring_routes(service: TableService, ears: Ears) -> list[web.RouteDef]:
    async def health(_: web.Request) -> web.Response:
        check = partial(bookkeeping.check_writable, now=service.clock.now())
        await _from_database(service.db.write(check))
        return web.Response(text="ok")

    async def ready(request: web.Request) -> web.Response:
        if ears.trouble:
            raise web.HTTPServiceUnavailable(text=redact(ears.trouble))
        return await health(request)

    async def report(_: web.Request) -> web.Response:
        counting = service.db.read(
            lambda db: (tables.count(db), outbox.backlog(db), activity.counts(db))
        )
        open_tables, backlog, counts = await _from_database(counting)
        metrics.HANDS.set(counts.hands)
        metrics.SEATED.set(counts.seated)
        metrics.PLAYERS.set(counts.people)
        metrics.GROUPS.set(counts.groups)
        metrics.OPEN_TABLES.set(open_tables)
        metrics.BACKLOG.set(backlog)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/healthz", health), web.get("/readyz", ready), web.get("/metrics", report)]


async def _from_database(answer: Awaitable[T]) -> T:
    try:
        return await asyncio.wait_for(answer, HEALTH_SECONDS)
    except (StorageDown, TimeoutError):
        raise web.HTTPServiceUnavailable(text="database unavailable") from None
