"""Many groups at Dou Dizhu under Telegram's limits, with players who take time to think."""

import asyncio
from random import Random
from statistics import median, quantiles

from aiohttp import ClientSession

from bot.chat.intents import Action
from bot.runtime.loopback import LOOPBACK, free_port
from bot.sandbox import Message, User
from core.game import Move
from tools.bench.meter import cpu_seconds, fresh
from tools.rig.players import Company, WatchedSandbox
from tools.rig.process import ROOT

GROUPS = (60, 120, 400)
ARRIVING_SECONDS = 60  # over which the groups sit down
PLAYING_SECONDS = 300
NEWCOMER_SECONDS = 3
UNBEATABLE = "play BR"  # after which the bot passes for everyone


class ThinkingCompany(Company):
    def __init__(self, sandbox: WatchedSandbox, random: Random) -> None:
        super().__init__(sandbox, random)
        self.turns: list[tuple[str, int]] = []

    async def send(self, person: User, panel: Message, action: Action) -> None:
        assert action.stamp
        skipped = 2 * (str(Move(action.verb, action.arg)) == UNBEATABLE)
        self.turns += ((action.hand, action.stamp.turn + n) for n in range(1 + skipped))
        await asyncio.sleep(self.random.uniform(3, 7))
        self.sandbox.press(person, panel, action.data)

    @property
    def turns_lost(self) -> int:
        """Those that went by unseen, which leave a gap in a hand's numbers."""
        last = dict(self.turns)
        return sum(turn + 1 for turn in last.values()) - len(self.turns)


async def measure() -> None:
    for groups in GROUPS:
        await measure_at(groups)


async def measure_at(groups: int) -> None:
    port = free_port()
    async with fresh(ROOT, pacing="on", turn_seconds="45", port=str(port)) as (sandbox, bot):
        companies = [ThinkingCompany(sandbox, Random(number)) for number in range(groups)]
        playing = [asyncio.create_task(_play(company)) for company in companies]
        await asyncio.sleep(ARRIVING_SECONDS + 20)
        for company in companies:
            company.waits.clear()
        cpu, answers = cpu_seconds(bot), []
        for _ in range(PLAYING_SECONDS // NEWCOMER_SECONDS):
            answers.append(asyncio.create_task(_seconds_to_answer_a_newcomer(sandbox)))
            await asyncio.sleep(NEWCOMER_SECONDS)
        cpu, waits = cpu_seconds(bot) - cpu, [wait for c in companies for wait in c.waits]
        async with (
            ClientSession() as client,
            client.get(f"http://{LOOPBACK}:{port}/metrics") as page,
        ):
            is_full = "\nfapai_full 1" in await page.text()
        slowest_answer = max(await asyncio.gather(*answers))
        for task in playing:
            task.cancel()
    lost = sum(company.turns_lost for company in companies)
    print(
        f"{groups} groups: {len(waits) / PLAYING_SECONDS:.1f} moves/s",
        f"{1000 * cpu / len(waits):.1f} ms of CPU a move",
        f"a turn arrives in {median(waits):.1f} s, p95 {quantiles(waits, n=20)[-1]:.1f} s",
        f"a newcomer waits at most {slowest_answer:.1f} s",
        f"{lost} turns lost, {sum(call.status == 429 for call in sandbox.calls)} 429s",
        f"full in the log: {'is full' in ''.join(bot.log)}, in the metrics: {is_full}",
        sep="; ",
        flush=True,
    )


async def _play(company: Company) -> None:
    await asyncio.sleep(company.random.uniform(0, ARRIVING_SECONDS))
    while True:
        await company.play("ddz")


async def _seconds_to_answer_a_newcomer(sandbox: WatchedSandbox) -> float:
    person = sandbox.add_user("Dee", started=False)
    answers: asyncio.Queue[Message] = asyncio.Queue()
    sandbox.watchers[person.id] = answers.put_nowait
    asked = sandbox.say(person, person.dm, "/start")
    return (await answers.get()).at - asked.at
