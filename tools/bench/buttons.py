"""How long a button takes to answer, at a steady rate of moves."""

import asyncio
import time
from itertools import cycle
from random import Random
from statistics import quantiles

from bot.chat.intents import Action
from bot.sandbox import Message, User
from core.games import GAMES
from tools.bench.meter import fresh, quiet
from tools.rig.players import Company, WatchedSandbox

TABLES = 60
RATE = 50
PRESSES = 1500


class TappingCompany(Company):
    """They press a move's button whenever the metronome gives them a beat."""

    def __init__(self, sandbox: WatchedSandbox, random: Random, beats: asyncio.Semaphore) -> None:
        super().__init__(sandbox, random)
        self._beats = beats

    async def send(self, person: User, panel: Message, action: Action) -> None:
        await self._beats.acquire()
        self.sandbox.press(person, panel, action.data)


async def measure() -> None:
    beats = asyncio.Semaphore(0)
    async with fresh() as (sandbox, _):
        players = [
            asyncio.create_task(keep_playing(TappingCompany(sandbox, Random(n), beats), game))
            for n, game in zip(range(TABLES), cycle(GAMES))
        ]
        await asyncio.sleep(1)
        await quiet(sandbox)
        await keep_time(beats, PRESSES, RATE)
        await quiet(sandbox)
        for player in players:
            player.cancel()
    presses = list(sandbox.presses.values())
    answers = (call for call in sandbox.calls if call.method == "answerCallbackQuery")
    answered_at = {call.text("callback_query_id"): call.at for call in answers}
    waits = [1000 * (answered_at[press.id] - press.at) for press in presses]
    percentiles = quantiles(waits, n=100)
    print(
        f"{len(presses)} presses at {len(presses) / (presses[-1].at - presses[0].at):.0f}/s:"
        f" median {percentiles[49]:.0f} ms, p99 {percentiles[98]:.0f} ms, most {max(waits):.0f} ms"
    )


async def keep_time(beats: asyncio.Semaphore, count: int, rate: float) -> None:
    started = time.perf_counter()
    for beat in range(count):
        await asyncio.sleep(started + beat / rate - time.perf_counter())
        beats.release()


async def keep_playing(company: Company, game: str) -> None:
    for _ in range(PRESSES):
        await company.play(game)
