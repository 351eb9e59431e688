"""What a process and its children have used, as Linux reports it, and a fresh bot to measure."""

import asyncio
import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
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
    # User and system time: each one's own, and that of its children that have ended.
    ticks = sum(int(field) for stat in _family(pid).values() for field in stat[11:15])
    return ticks / os.sysconf("SC_CLK_TCK")


def peak_megabytes(bot: BotProcess) -> float:
    """The sum of each process's peak, so pages that they share count more than once."""
    statuses = "".join((folder / "status").read_text() for folder in _family(bot.pid))
    return sum(map(int, re.findall(r"VmHWM:\s+(\d+)", statuses))) * 1024 / 1e6


def _family(pid: int) -> dict[Path, list[str]]:
    """The fields of `stat`, after the name, for a process and each of its children."""
    stats = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it has just ended
            stats[folder] = (folder / "stat").read_text().rpartition(")")[2].split()
    return {at: stat for at, stat in stats.items() if str(pid) in (at.name, stat[1])}


async def quiet(sandbox: WatchedSandbox) -> None:
    """Wait until the bot has caught up and makes no more calls."""
    last = None
    async with asyncio.timeout(STUCK_SECONDS):
        while sandbox.unconfirmed or sandbox.calls[-1] is not last:
            last = sandbox.calls[-1]
            await asyncio.sleep(0.3)
