"""Memory and the cost of a move, as hands in progress pile up."""

import asyncio
from contextlib import AsyncExitStack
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
    random = Random(0)
    async with AsyncExitStack() as stack:
        rigs = {size: await stack.enter_async_context(fresh()) for size in SIZES}
        unmoved = {size: await _open(sandbox, size, random) for size, (sandbox, _) in rigs.items()}
        cpu = dict.fromkeys(SIZES, 0.0)
        # In turns, as the machine's speed drifts. Each is a hand's first move, so they are alike.
        for _ in range(MOVES // AT_ONCE):
            for size, (sandbox, bot) in rigs.items():
                before = cpu_seconds(bot)
                await asyncio.gather(*(unmoved[size].pop().step() for _ in range(AT_ONCE)))
                await quiet(sandbox)
                cpu[size] += cpu_seconds(bot) - before
        for size, (_, bot) in rigs.items():
            cost = 1000 * cpu[size] / MOVES
            print(f"{size:,} tables: {peak_megabytes(bot):.0f} MB, {cost:.2f} ms of CPU a move")


async def _open(sandbox: WatchedSandbox, tables: int, random: Random) -> list[Company]:
    """The companies, each with a hand dealt, in no order."""
    companies: list[Company] = []
    while len(companies) < tables:
        companies += await _deal_some(sandbox, random)
    await quiet(sandbox)
    random.shuffle(companies)
    return companies


async def _deal_some(sandbox: WatchedSandbox, random: Random) -> list[Company]:
    companies = [Company(sandbox, random) for _ in range(AT_ONCE)]
    for company, game in zip(companies, cycle(GAMES)):
        company.deal(game)
    await until(lambda: all(p.dm.history for company in companies for p in company.people))
    return companies
