"""While the database can't be written, updates wait at Telegram; then each counts once."""

import asyncio
import os
import signal
import sys
from contextlib import ExitStack, contextmanager, suppress
from random import Random

import psycopg
import pytest
from aiohttp import ClientSession

from bot.runtime.loopback import LOOPBACK, free_port
from tools.rig.audit import audit
from tools.rig.players import Company
from tools.rig.process import BotProcess, until


@contextmanager
def full_disk(bot):
    """Every write that this one process makes to a file fails."""
    resource = pytest.importorskip("resource")
    soft, hard = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, hard))
    yield
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (soft, hard))


async def until_health_is(status, port):
    async with asyncio.timeout(20), ClientSession(f"http://{LOOPBACK}:{port}") as client:
        while True:
            async with client.get("/healthz") as reply:
                if reply.status == status:
                    return
            await asyncio.sleep(0.05)


async def dealt(telegram):
    """A company whose next step is a move, with all that came before it stored."""
    company = Company(telegram, Random(0))
    company.deal("ddz")
    await until(lambda: not telegram.unconfirmed and all(p.dm.history for p in company.people))
    return company


async def finish(company, bot):
    async with asyncio.timeout(60):
        await company.finish()
    assert audit([company], await bot.export()) == []
    assert bot.errors() == []


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk(telegram, tmp_path):
    port = free_port()
    async with BotProcess(telegram, tmp_path, port=str(port)) as bot:
        company = await dealt(telegram)
        with full_disk(bot):
            await company.step()
            await until(lambda: sum("updates are waiting" in line for line in bot.log) >= 2)
            assert telegram.unconfirmed == 1
            await until_health_is(503, port)
        await finish(company, bot)
        await until_health_is(200, port)


async def test_a_lost_postgres(postgres, telegram, tmp_path):
    port, url = free_port(), postgres.new_database()
    hook = f"http://{LOOPBACK}:{port}/hook"
    async with BotProcess(
        telegram, tmp_path, database_url=url, port=str(port), webhook_url=hook
    ) as bot:
        company = await dealt(telegram)
        postgres.stop()
        try:
            await company.step()
            await until(lambda: sum("updates are waiting" in line for line in bot.log) >= 2, 20)
            assert telegram.unconfirmed == 1
            await until_health_is(503, port)
        finally:
            postgres.start()
        await finish(company, bot)
        await until_health_is(200, port)


async def test_a_stopped_backend_neither_freezes_the_bot_nor_its_exit(postgres, telegram, tmp_path):
    url, stopped = postgres.new_database(), set()

    def send(pid, number):
        with suppress(ProcessLookupError):  # a backend is still listed while it exits
            os.kill(pid, number)

    def stop_backends():
        with psycopg.connect(url) as connection:
            others = "datname = current_database() AND pid != pg_backend_pid()"
            rows = connection.execute(
                f"SELECT pid FROM pg_stat_activity WHERE {others} AND state = 'idle'"
            )
            for pid in {pid for (pid,) in rows} - stopped:  # once woken it exits, so wake it once
                stopped.add(pid)
                send(pid, signal.SIGSTOP)
                stack.callback(send, pid, signal.SIGCONT)

    with ExitStack() as stack:
        async with BotProcess(telegram, tmp_path, database_url=url) as bot:
            company = await dealt(telegram)
            stop_backends()
            await finish(company, bot)
            assert "the database did not answer" in "".join(bot.log)
            stop_backends()
            os.kill(bot.pid, signal.SIGTERM)
            await until(lambda: not bot.is_running)
