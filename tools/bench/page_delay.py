"""How long a move takes to reach the other seats' pages, at a steady rate of moves."""

import asyncio
import time
from collections.abc import Sequence
from statistics import quantiles

from tools.bench.callers import MOVES_A_HAND
from tools.bench.hall import Table, close, hall
from tools.bench.meter import cpu_seconds

RATE = 200
LANES = 100  # hands in play at once; as one ends, its lane goes on at another table
BEATS = 60  # moves in each lane
TABLES_A_LANE = BEATS // MOVES_A_HAND + 1


async def measure() -> None:
    async with hall(LANES * TABLES_A_LANE) as ours:
        tables = await ours.open_tables(LANES * TABLES_A_LANE)
        lanes = [tables[number::LANES] for number in range(LANES)]
        # So that hands end all through the run, and not all at its end.
        await asyncio.gather(*(_advance(lane[0], n % MOVES_A_HAND) for n, lane in enumerate(lanes)))
        await ours.rest()
        cpu, started = cpu_seconds(ours.bot), time.perf_counter()
        by_lane = await asyncio.gather(
            *(_keep_time(lane, started + n / RATE) for n, lane in enumerate(lanes))
        )
        cpu, seconds = cpu_seconds(ours.bot) - cpu, time.perf_counter() - started
        await close(tables)
    waits = [1000 * wait for lane in by_lane for wait in lane]
    percentiles = quantiles(waits, n=100)
    print(
        f"{len(waits):,} moves at {len(waits) / seconds:.0f}/s: median {percentiles[49]:.1f} ms,"
        f" p99 {percentiles[98]:.1f} ms, most {max(waits):.0f} ms;"
        f" {1000 * cpu / len(waits):.2f} ms of CPU a move"
    )


async def _advance(table: Table, moves: int) -> None:
    for _ in range(moves):
        await _move(table)


async def _keep_time(lane: Sequence[Table], first_at: float) -> list[float]:
    waits = []
    for beat in range(BEATS):
        await asyncio.sleep(first_at + beat * LANES / RATE - time.perf_counter())
        waits.append(await _move(next(table for table in lane if not table[0].table["result"])))
    return waits


async def _move(table: Table) -> float:
    """The seconds until the later of the other two seats has it."""
    [mover] = (caller for caller in table if caller.is_on_turn)
    sent_at = time.perf_counter()
    await mover.call()
    arrivals = {caller: await caller.next_frame() for caller in table}
    return max(at for caller, at in arrivals.items() if caller is not mover) - sent_at
