"""Moves a second over many tables, beside the stock program."""

import asyncio
import time
from random import Random
from statistics import median

from bot.sandbox import Message
from core.games import GAMES
from tools.bench.meter import cpu_seconds, fresh
from tools.rig.players import Company, WatchedSandbox
from tools.rig.process import BotProcess

TABLES = 60
ROUNDS = 3
STOCK_COMMANDS = 30  # in each chat
HANDS = {"showdown": 6, "zjh": 3, "ddz": 1}  # at each table; a few thousand commands in all


class StockProcess(BotProcess):
    program = ("-m", "tools.bench.stock")


async def measure() -> None:
    for game in GAMES:
        rounds = []
        # A shared machine's speed drifts, so each run is set against the yardstick's on both sides.
        before = await _stock()
        for _ in range(ROUNDS):
            commands, moves, calls, cpu = await _ours(game)
            after = await _stock()
            stock, before = (before + after) / 2, after
            rounds.append((stock, commands / stock, moves, moves / stock, calls, cpu))
        stock, command_ratio, moves, ratio, calls, cpu = map(median, zip(*rounds, strict=True))
        print(
            f"{game}: {moves:.0f} moves/s beside the stock program's {stock:.0f}, {ratio:.2f}x"
            f" ({command_ratio:.2f}x with the lobby's commands),"
            f" {calls:.1f} calls and {cpu:.1f} ms of CPU a move",
            flush=True,
        )


async def _ours(game: str) -> tuple[float, float, float, float]:
    """Commands (the lobby's too) and moves a second; calls and milliseconds of CPU a move."""

    async def play(company: Company) -> None:
        for _ in range(HANDS[game]):
            await company.play(game)

    async with fresh() as (sandbox, bot):
        companies = [Company(sandbox, Random(number)) for number in range(TABLES)]
        sandbox.calls.clear()
        cpu, started = cpu_seconds(bot), time.perf_counter()
        await asyncio.gather(*map(play, companies))
        seconds, cpu = time.perf_counter() - started, cpu_seconds(bot) - cpu
    moves = sum(company.move_count for company in companies)
    commands = moves + sum(company.lobby_commands for company in companies)
    calls = sum(call.method != "getUpdates" for call in sandbox.calls)
    return commands / seconds, moves / seconds, calls / moves, 1000 * cpu / moves


async def _stock() -> float:
    async with fresh(StockProcess) as (sandbox, _):
        started = time.perf_counter()
        await asyncio.gather(*(_converse(sandbox) for _ in range(TABLES)))
        return TABLES * STOCK_COMMANDS / (time.perf_counter() - started)


async def _converse(sandbox: WatchedSandbox) -> None:
    person = sandbox.add_user("Ann")
    group = sandbox.add_group("Friday", [person])
    answers: asyncio.Queue[Message] = asyncio.Queue()
    sandbox.watchers[group.id] = answers.put_nowait
    for _ in range(STOCK_COMMANDS):
        sandbox.say(person, group, "/call")
        await answers.get()
