"""Drops the connections that aiohttp would wait on for ever."""

import asyncio
from weakref import WeakSet

from aiohttp import web
from aiohttp.typedefs import Handler


class Stalls:
    def __init__(self, body_seconds: float, unread_seconds: float) -> None:
        self._body_seconds, self._unread_seconds = body_seconds, unread_seconds
        self._transports: WeakSet[asyncio.Transport] = WeakSet()

    @web.middleware
    async def watch(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Note the request's connection, and drop it if the body is late."""
        if (transport := request.transport) is None:
            raise web.HTTPRequestTimeout
        self._transports.add(transport)

        def drop_if_late() -> None:
            if not request.content.is_eof():
                transport.abort()

        timer = asyncio.get_running_loop().call_later(self._body_seconds, drop_if_late)
        try:
            return await handler(request)
        except ConnectionError:
            if transport.is_closing():  # nobody gets this answer, but an error would be logged
                raise web.HTTPRequestTimeout from None
            raise
        finally:
            timer.cancel()

    async def drop_unread(self) -> None:
        """Until cancelled, drop those whose network buffers are full at two looks in a row.

        Closing would not do: it waits until all that was written has been read.
        """
        were_full: set[asyncio.Transport] = set()
        while True:
            await asyncio.sleep(self._unread_seconds)
            full = {each for each in self._transports if each.get_write_buffer_size()}
            for transport in full & were_full:
                transport.abort()
            were_full = full
