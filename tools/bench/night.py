"""A club night of 64 under Telegram's limits, with players who take time to think."""

import asyncio
from collections import defaultdict
from random import Random
from statistics import median, quantiles

from bot.chat.intents import Action
from bot.sandbox import Message, User
from tools.bench.meter import fresh
from tools.rig.players import Company, WatchedSandbox, result_of
from tools.rig.process import until

PEOPLE = 64
GAME = "pdk"  # whose rounds are the shortest
NIGHT_SECONDS = 1700


class Club(Company):
    names = tuple(f"P{number}" for number in range(PEOPLE))

    def __init__(self, sandbox: WatchedSandbox, random: Random) -> None:
        super().__init__(sandbox, random)
        self.turn_waits: list[float] = []
        self._last_move: dict[str, float] = {}
        self._thinking: set[asyncio.Task[None]] = set()

    async def send(self, person: User, panel: Message, action: Action) -> None:
        """A turn's wait is from the last move by a person, so it holds any computer's pause."""
        if moved_at := self._last_move.get(action.hand):
            self.turn_waits.append(panel.at - moved_at)
        self._thinking.add(asyncio.create_task(self._think(person, panel, action)))

    async def _think(self, person: User, panel: Message, action: Action) -> None:
        await asyncio.sleep(self.random.uniform(3, 7))
        self.sandbox.press(person, panel, action.data)
        self._last_move[action.hand] = self.sandbox.now()


async def measure() -> None:
    async with fresh(pacing="on", turn_seconds="45") as (sandbox, _):
        club = Club(sandbox, Random(0))
        playing, (first, *others) = asyncio.create_task(club.finish()), club.people
        sandbox.say(first, club.group, f"/event {GAME} 2")
        for person in others:
            await asyncio.sleep(0.3)
            sandbox.say(person, club.group, "/event join")
        await until(lambda: any(f"Entered ({PEOPLE})" in m.text for m in club.group.messages))
        started = sandbox.say(first, club.group, "/event start").at
        await until(lambda: all(_panels(person, 2) for person in club.people), NIGHT_SECONDS)
        playing.cancel()
    results: defaultdict[str, float] = defaultdict(lambda: float("inf"))
    for message in (m for person in club.people for m in person.dm.history):
        if hand := result_of(message):
            results[hand] = min(results[hand], message.at)
    seated = [max(_panels(person, number)[0].at for person in club.people) for number in (1, 2)]
    ended = max(at for at in results.values() if at < min(_panels(p, 2)[0].at for p in club.people))
    waits, floods = club.turn_waits, sum(call.status == 429 for call in sandbox.calls)
    print(
        f"{PEOPLE} people, {len(waits):,} turns: one arrives in {median(waits):.2f} s",
        f"p95 {quantiles(waits, n=20)[-1]:.2f} s",
        f"everyone has cards {seated[0] - started:.1f} s after Start",
        f"and {seated[1] - ended:.1f} s after a round's last result",
        f"{floods} 429s",
        sep="; ",
    )


def _panels(person: User, number: int) -> list[Message]:
    return [message for message in person.dm.history if f"Round {number}/2" in message.text]
