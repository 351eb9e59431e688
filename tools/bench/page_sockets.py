"""Memory and idle CPU, with thousands of pages open."""

import asyncio
import time

from tools.bench.hall import close, hall
from tools.bench.meter import cpu_seconds, peak_megabytes

TABLES = 1667  # of three players, so just over 5,000 sockets
HELD_SECONDS = 30  # three heartbeats, and six renewals of the leases


async def measure() -> None:
    async with hall(TABLES) as ours:
        before, started = peak_megabytes(ours.bot), time.perf_counter()
        tables = await ours.open_tables(TABLES)
        opening = time.perf_counter() - started
        await ours.rest()
        cpu = cpu_seconds(ours.bot)
        await asyncio.sleep(HELD_SECONDS)
        cpu, peak = cpu_seconds(ours.bot) - cpu, peak_megabytes(ours.bot)
        sockets = await ours.metric("fapai_sockets")
        await close(tables)
    print(
        f"{sockets:,.0f} sockets at {TABLES:,} tables, opened in {opening:.0f} s",
        f"{peak:.0f} MB, from {before:.0f} MB with none",
        f"{cpu / HELD_SECONDS:.1%} of a core while idle",
        sep="; ",
    )
