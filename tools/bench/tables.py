"""Memory and the cost of a move, as hands in progress pile up."""

import asyncio
from itertools import cycle
from random import Random

from core.games import GAMES
from tools.bench.meter import cpu_seconds, fresh, peak_megabytes, quiet
from tools.rig.players import Company, WatchedSandbox
from tools.rig.process import until

SIZES = (1_000, 10_000)
MOVES = 1_000
AT_ONCE = 50


async def measure() -> None:
    random, opened = Random(0), 0
    unmoved: list[Company] = []
    async with fresh() as (sandbox, bot):
        for size in SIZES:
            while opened < size:
                unmoved += await _open(sandbox, random)
                opened += AT_ONCE
            await quiet(sandbox)
            # A hand's first move each time, so that like is compared with like.
            random.shuffle(unmoved)
            cpu = cpu_seconds(bot)
            for _ in range(MOVES // AT_ONCE):
                await asyncio.gather(*(unmoved.pop().step() for _ in range(AT_ONCE)))
                await quiet(sandbox)
            cost = 1000 * (cpu_seconds(bot) - cpu) / MOVES
            print(f"{size:,} tables: {peak_megabytes(bot):.0f} MB, {cost:.2f} ms of CPU a move")


async def _open(sandbox: WatchedSandbox, random: Random) -> list[Company]:
    companies = [Company(sandbox, random) for _ in range(AT_ONCE)]
    for company, game in zip(companies, cycle(GAMES)):
        company.deal(game)
    await until(lambda: all(p.dm.history for company in companies for p in company.people))
    return companies
