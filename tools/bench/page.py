"""Moves a second through the table page, beside boardgame.io on the same workload."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.bench.callers import MOVES_A_HAND
from tools.bench.hall import Hall, Table, close, hall
from tools.bench.meter import cpu_seconds, cpu_seconds_of
from tools.bench.peer.running import Peer, install, running

TABLES = 60
MOVES = TABLES * MOVES_A_HAND
ROUNDS = 5
WARMING_ROUNDS = 2  # for our caches, and for Node's compiler
NAMES = ("fapai", "boardgame.io with files", "boardgame.io in memory")


class Round(NamedTuple):
    rate: float
    server_ms: float  # of CPU a move
    players_ms: float


async def measure() -> None:
    with TemporaryDirectory() as name:
        install(folder := Path(name))
        async with (
            hall(TABLES * (WARMING_ROUNDS + ROUNDS)) as ours,
            running(folder, TABLES, MOVES_A_HAND, on_disk=True) as with_files,
            running(folder, TABLES, MOVES_A_HAND, on_disk=False) as in_memory,
        ):
            # In turns, as the machine's speed drifts.
            turns = [
                (await _our_round(ours), await _round_of(with_files), await _round_of(in_memory))
                for _ in range(WARMING_ROUNDS + ROUNDS)
            ][WARMING_ROUNDS:]
    our_rate = median(turn[0].rate for turn in turns)
    for index, name in enumerate(NAMES):
        rates, server_ms, players_ms = zip(*(turn[index] for turn in turns), strict=True)
        print(
            f"{name}: {median(rates):,.0f} moves/s ({min(rates):,.0f} to {max(rates):,.0f})",
            f"{median(server_ms):.2f} ms of CPU a move, {median(players_ms):.2f} in its players",
            *[f"fapai is {our_rate / median(rates):.2f}x"] * bool(index),
            sep="; ",
        )


async def _our_round(ours: Hall) -> Round:
    tables = await ours.open_tables(TABLES)
    await ours.rest()
    figures = await _timed(_play(tables), partial(cpu_seconds, ours.bot), time.process_time)
    await close(tables)
    await ours.rest()  # or announcing the results would take CPU from the peer
    return figures


async def _round_of(peer: Peer) -> Round:
    await peer.sit_down()
    return await _timed(
        peer.play(), *(partial(cpu_seconds_of, each.pid) for each in (peer.server, peer.players))
    )


async def _play(tables: list[Table]) -> int:
    return sum(await asyncio.gather(*(caller.play() for table in tables for caller in table)))


async def _timed(playing: Awaitable[int], *meters: Callable[[], float]) -> Round:
    before, started = [meter() for meter in meters], time.perf_counter()
    if (moves := await playing) != MOVES:
        raise RuntimeError(f"the hands took {moves} moves, not {MOVES}")
    rate = MOVES / (time.perf_counter() - started)
    used = (meter() - then for meter, then in zip(meters, before, strict=True))
    return Round(rate, *(1000 * seconds / MOVES for seconds in used))
