"""Listens on the port."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from bot.runtime.errors import StartupError
from bot.web.stalls import Stalls

MAX_BODY_BYTES = 256 * 1024
REQUESTS_AT_ONCE = 8
REQUEST_SECONDS = 30  # for its headers, from the last answer or the start; as long for its body
UNREAD_SECONDS = 10  # and up to as long again


@asynccontextmanager
async def serving(host: str, port: int, routes: Iterable[web.RouteDef]) -> AsyncIterator[None]:
    stalls = Stalls(REQUEST_SECONDS, UNREAD_SECONDS)
    app = web.Application(client_max_size=MAX_BODY_BYTES, middlewares=[_in_turns(), stalls.watch])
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


def _in_turns() -> Middleware:
    """Let a few requests start in each round of the event loop, in the order that they came.

    A move takes many rounds, and would otherwise wait in each for every request of a flood.
    """
    door = asyncio.Semaphore(REQUESTS_AT_ONCE)

    @web.middleware
    async def wait_for_turn(request: web.Request, handler: Handler) -> web.StreamResponse:
        async with door:
            await asyncio.sleep(0)
        return await handler(request)

    return wait_for_turn


def _allow_many_sockets() -> None:
    """The usual limit is 1,024 open files, which a process may raise by itself."""
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
