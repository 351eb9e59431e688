"""The CPU that a Dou Dizhu move by DM button costs, beside a release in the same run."""

import asyncio
import subprocess
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tools.bench.buttons import TappingCompany, keep_playing, keep_time
from tools.bench.meter import cpu_seconds, fresh, quiet
from tools.rig.process import ROOT

RELEASE = "b4a0ace"
TABLES = 30
TURNS = 8
MOVES = 200  # in each turn
RATES = {"25 moves a second": 25.0, "as fast as it goes": float("inf")}


async def measure() -> None:
    with TemporaryDirectory() as released:
        archive = subprocess.check_output(("git", "archive", RELEASE, "bot", "core"), cwd=ROOT)
        subprocess.run(("tar", "-x", "-C", released), input=archive, check=True)
        for name, rate in RATES.items():
            then, now = await _milliseconds_a_move((Path(released), ROOT), rate)
            print(f"{name}: {now:.2f} ms beside {then:.2f} ms, {now / then:.2f}x", flush=True)


async def _milliseconds_a_move(sources: tuple[Path, ...], rate: float) -> list[float]:
    """Deals and results are in the cost. The bots take turns, as the machine's speed drifts."""
    async with AsyncExitStack() as stack:
        rigs = []
        for source in sources:
            sandbox, bot = await stack.enter_async_context(fresh(source))
            beats = asyncio.Semaphore(0)
            for number in range(TABLES):
                company = TappingCompany(sandbox, Random(number), beats)
                stack.callback(asyncio.create_task(keep_playing(company, "ddz")).cancel)
            rigs.append((sandbox, bot, beats))
        costs = [0.0] * len(rigs)
        for turn in range(TURNS + 1):
            for index, (sandbox, bot, beats) in enumerate(rigs):
                before = cpu_seconds(bot)
                await keep_time(beats, MOVES, rate)
                await quiet(sandbox)
                if turn:  # the first fills the caches
                    costs[index] += cpu_seconds(bot) - before
    return [1000 * cost / (TURNS * MOVES) for cost in costs]
