"""Copies of the bot behind one webhook address."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import ClientError, ClientSession, web

from bot.chat.intake.webhook import SECRET_HEADER
from bot.runtime.loopback import LOOPBACK, free_port
from bot.sandbox import Sandbox
from tools.rig.process import BotProcess, page_settings

PATH = "/telegram"


@asynccontextmanager
async def replicas(
    sandbox: Sandbox, folder: Path, count: int, *, with_page: bool = False, **settings: str
) -> AsyncIterator[list[BotProcess]]:
    each = [page_settings() if with_page else {"port": str(free_port())} for _ in range(count)]
    async with _balancer([int(own["port"]) for own in each]) as url:
        bots = [BotProcess(sandbox, folder, webhook_url=url, **own, **settings) for own in each]
        try:
            await asyncio.gather(*(bot.start() for bot in bots))
            yield bots
        finally:
            for bot in bots:
                await bot.kill()


@asynccontextmanager
async def _balancer(ports: list[int]) -> AsyncIterator[str]:
    """Each port takes its turn. An update that one fails to answer goes to the next."""

    async def forward(request: web.Request) -> web.Response:
        body, headers = await request.read(), {SECRET_HEADER: request.headers[SECRET_HEADER]}
        ports.append(ports.pop(0))
        for port in tuple(ports):
            url = f"http://{LOOPBACK}:{port}{PATH}"
            with suppress(ClientError):
                async with session.post(url, data=body, headers=headers) as response:
                    return web.Response(status=response.status)
        raise web.HTTPBadGateway

    app = web.Application()
    app.router.add_post(PATH, forward)
    server = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    async with ClientSession() as session:
        await server.setup()
        try:
            await web.TCPSite(server, LOOPBACK, 0).start()
            yield f"http://{LOOPBACK}:{server.addresses[0][1]}{PATH}"
        finally:
            await server.cleanup()
