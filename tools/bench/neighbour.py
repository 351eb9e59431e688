"""How long a hint takes at one table, alone and beside one person who is at every limit."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from aiohttp import ClientSession

from bot.chat.intake.shares import PERSON
from bot.sandbox import User
from bot.web.hub import SHARE
from tools.rig.page import Json, Page
from tools.rig.page_moves import turns
from tools.rig.players import WatchedSandbox, local_telegram, result_of
from tools.rig.process import BotProcess, page_settings, until

PAST_HANDS = 12
HINTERS = 12
SECONDS = 30
LONG_TEXT = "play " + "3到A配" * 48


async def measure() -> None:
    settings = page_settings()
    with TemporaryDirectory() as name:
        async with local_telegram() as sandbox:
            hog = sandbox.add_user("Hog")
            async with BotProcess(sandbox, Path(name), **settings):
                past = [await _played(sandbox, hog) for _ in range(PAST_HANDS)]
            async with BotProcess(sandbox, Path(name), pacing="on", **settings) as bot:
                await _hints(sandbox, bot.address, 5)  # which fills the caches
                alone = await _hints(sandbox, bot.address, SECONDS)
                sandbox.say(hog, hog.dm, "/deal laizi")
                hogging = asyncio.gather(
                    _in_the_page(sandbox, hog, bot.address, past), _in_the_chat(sandbox, hog, past)
                )
                beside = await _hints(sandbox, bot.address, SECONDS)
                hogging.cancel()
                with suppress(asyncio.CancelledError):
                    await hogging
    for label, waits in (("alone", alone), ("beside them", beside)):
        print(f"{label}: {len(waits)} hints, median {median(waits):.0f}, most {max(waits):.0f} ms")


async def _played(sandbox: WatchedSandbox, person: User) -> str:
    """A hand of Guandan, whose review is the dearest."""
    before = len(person.dm.history)
    for command in ("/deal guandan", "/auto"):
        sandbox.say(person, person.dm, command)

    def ended() -> str:
        return next(filter(None, map(result_of, person.dm.history[before:])), "")

    await until(ended)
    return ended()


async def _hints(sandbox: WatchedSandbox, address: str, seconds: float) -> list[float]:
    """Each is for a new turn, so none is remembered."""
    waits: list[float] = []

    async def follow_hints(person: User, delay: float) -> None:
        await asyncio.sleep(delay)
        sandbox.say(person, person.dm, "/deal guandan")
        await until(lambda: person.dm.history)
        async with Page(sandbox.init_data(person), [address], Random(0)) as page:
            async for _ in turns(page):
                asked_at = time.perf_counter()
                best = (await page.ask({"do": "hint"}))["ideas"][0]
                waits.append(1000 * (time.perf_counter() - asked_at))
                await page.ask({"move": best["move"], "cards": best["cards"]})

    with suppress(TimeoutError):
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as players:
            for number in range(HINTERS):
                players.create_task(follow_hints(sandbox.add_user("Ann"), 3 * number / HINTERS))
    return waits


async def _in_the_page(sandbox: WatchedSandbox, hog: User, address: str, past: list[str]) -> None:
    """More than their share, and every other socket is dropped with its questions unanswered."""
    hands = cycle(past)
    frames: list[Callable[[], Json]] = [
        lambda: {"do": "review", "arg": next(hands)},
        lambda: {"do": "check", "move": LONG_TEXT},
        lambda: {"do": "hint"},
        lambda: {"do": "look", "arg": "away"},
        lambda: {"do": "look"},
        lambda: {"do": "review", "arg": next(hands)},
    ]
    async with ClientSession() as session:
        for stays in cycle((0, 1.5)):
            async with session.ws_connect(f"{address}/socket", max_msg_size=0) as socket:
                await socket.send_json({"auth": sandbox.init_data(hog)})
                for frame in frames:
                    await socket.send_json(frame())
                    await asyncio.sleep(0.5 / SHARE.per_second)
                await asyncio.sleep(stays)


async def _in_the_chat(sandbox: WatchedSandbox, hog: User, past: list[str]) -> None:
    for hand in cycle(past):
        sandbox.press(hog, hog.dm.history[-1], f"review:{hand}::")
        sandbox.say(hog, hog.dm, LONG_TEXT)
        await asyncio.sleep(1 / PERSON.per_second + 0.05)  # or it would be a double tap
