"""A bot as a host would run it, with many hands of Zha Jin Hua dealt and waiting for pages."""

import asyncio
import re
import resource
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from aiohttp import ClientSession, TCPConnector

from bot.sandbox import User
from tools.bench.callers import Caller
from tools.bench.meter import STUCK_SECONDS, quiet
from tools.rig.players import Company, WatchedSandbox, local_telegram
from tools.rig.process import BotProcess, page_settings, until

METRICS_TOKEN = "bench"
AT_ONCE = 50

Table = Sequence[Caller]


@dataclass
class Hall:
    sandbox: WatchedSandbox
    bot: BotProcess
    session: ClientSession
    unopened: list[Company]

    async def open_tables(self, count: int) -> list[Table]:
        """Every seat's page, signed in and showing the deal."""
        tables: list[Table] = []
        while (more := min(AT_ONCE, count - len(tables))) > 0:
            companies = [self.unopened.pop() for _ in range(more)]
            tables += await asyncio.gather(
                *(asyncio.gather(*map(self._open, company.people)) for company in companies)
            )
        return tables

    async def rest(self) -> None:
        """Wait until the chat has been told everything."""
        async with asyncio.timeout(STUCK_SECONDS):
            while await self.metric("fapai_outbox_pending"):
                await asyncio.sleep(0.3)

    async def metric(self, name: str) -> float:
        headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
        async with self.session.get(f"{self.bot.address}/metrics", headers=headers) as page:
            [value] = re.findall(rf"^{name} (.+)$", await page.text(), re.MULTILINE)
        return float(value)

    async def _open(self, person: User) -> Caller:
        socket = await self.session.ws_connect(f"{self.bot.address}/socket")
        await socket.send_json({"auth": self.sandbox.init_data(person)})
        caller = Caller(socket)
        await caller.next_frame()
        return caller


@asynccontextmanager
async def hall(tables: int) -> AsyncIterator[Hall]:
    """An unpaced bot deals, which saves minutes. A paced one takes over its database."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    settings = page_settings() | {"metrics_token": METRICS_TOKEN}
    with TemporaryDirectory() as name:
        folder = Path(name)
        async with local_telegram() as sandbox:
            async with BotProcess(sandbox, folder, **settings):
                companies: list[Company] = []
                while (more := min(AT_ONCE, tables - len(companies))) > 0:
                    companies += await _deal(sandbox, more)
                await quiet(sandbox)
            sandbox.flood = True
            async with (
                BotProcess(sandbox, folder, pacing="on", **settings) as bot,
                ClientSession(connector=TCPConnector(limit=0)) as session,
            ):
                yield Hall(sandbox, bot, session, companies)
                if bot.errors():
                    raise RuntimeError(f"the bot logged errors:\n{''.join(bot.errors())}")


async def close(tables: Sequence[Table]) -> None:
    await asyncio.gather(*(caller.close() for table in tables for caller in table))


async def _deal(sandbox: WatchedSandbox, tables: int) -> list[Company]:
    companies = [Company(sandbox, Random(0)) for _ in range(tables)]
    for company in companies:
        company.deal("zjh")
    await until(lambda: all(p.dm.history for company in companies for p in company.people))
    return companies
