"""Keeps other websites, open in the same browser, from reading or driving the page."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import web
from yarl import URL

from bot.runtime.loopback import is_loopback

MAX_BODY_BYTES = 32 * 1024

Handler = Callable[[web.Request], Awaitable[web.Response]]

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; frame-ancestors 'none'; "
        "frame-src http://127.0.0.1:* http://localhost:*"  # a Mini App has a port of its own
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # Every run numbers its photos from one, so nothing may be kept for the next.
    "Cache-Control": "no-store",
}


def guarded(handler: Handler) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        own_origin = f"http://{request.host}"
        if not _is_local(own_origin) or request.headers.get("Origin", own_origin) != own_origin:
            raise web.HTTPForbidden(text="This page answers only itself, on this machine.")
        if request.method == "POST":
            if request.content_type != "application/json":
                raise web.HTTPUnsupportedMediaType
            request = request.clone(client_max_size=MAX_BODY_BYTES)
        response = await handler(request)
        response.headers.update(_HEADERS)
        return response

    return handle


def _is_local(origin: str) -> bool:
    """Any port will do, so that the page works through a forwarded one."""
    with suppress(ValueError):
        return is_loopback(URL(origin).host)
    return False
