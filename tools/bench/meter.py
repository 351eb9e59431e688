"""What a process has used, as Linux reports it, and a fresh bot to measure."""

import asyncio
import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.rig.players import WatchedSandbox, local_telegram
from tools.rig.process import ROOT, BotProcess

STUCK_SECONDS = 120


@asynccontextmanager
async def fresh(
    source: Path = ROOT, /, **settings: str
) -> AsyncIterator[tuple[WatchedSandbox, BotProcess]]:
    with TemporaryDirectory() as folder:
        async with (
            local_telegram(flood=settings.get("pacing") == "on") as sandbox,
            BotProcess(sandbox, Path(folder), source, **settings) as bot,
        ):
            yield sandbox, bot
            if bot.errors():
                raise RuntimeError(f"the bot logged errors:\n{''.join(bot.errors())}")


def cpu_seconds(bot: BotProcess) -> float:
    return cpu_seconds_of(bot.pid)


def cpu_seconds_of(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(bot: BotProcess) -> float:
    [kibibytes] = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{bot.pid}/status").read_text())
    return int(kibibytes) * 1024 / 1e6


async def quiet(sandbox: WatchedSandbox) -> None:
    """Wait until the bot has caught up and makes no more calls."""
    last = None
    async with asyncio.timeout(STUCK_SECONDS):
        while sandbox.unconfirmed or sandbox.calls[-1] is not last:
            last = sandbox.calls[-1]
            await asyncio.sleep(0.3)
