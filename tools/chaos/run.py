"""One chaos run, from the first deal to the audit."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random

from bot.sandbox import Sandbox
from core.games import GAMES
from tools.chaos.club import Club
from tools.chaos.mixed import MixedCompany
from tools.chaos.party import Party
from tools.chaos.trouble import TURN_SECONDS, RestlessCompany, Trouble
from tools.rig.audit import audit, audit_ranking
from tools.rig.page_audit import audit_frames
from tools.rig.players import Company, local_telegram
from tools.rig.process import BotProcess, page_settings, until
from tools.rig.replicas import replicas

COMPUTER_RATE = 0.25


@dataclass(frozen=True)
class Plan:
    """The seed fixes the deals and the dice of the people, the faults and the kills; not timing."""

    seed: int = 0
    hands: int = 1000
    kills: int = 100
    tables: int = 60
    clubs: int = 3  # groups besides, which play the day's deals, challenges and club nights
    replicas: int = 0  # 0: one process, by long polling
    database_url: str = ""  # an empty database; by default, SQLite in the run's folder
    longest_life: float = 3.0
    stuck_seconds: float = 300.0  # with no move and no result
    timeouts: bool = True


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)


async def run(plan: Plan, folder: Path) -> Report:
    async with local_telegram() as sandbox, _bots(plan, sandbox, folder) as bots:
        started = time.monotonic()
        sandbox.fault = trouble = Trouble(Random(f"{plan.seed} faults"), plan.timeouts)
        chaos = _Chaos(plan, bots, Report(trouble.counts))
        mixed = partial(MixedCompany, addresses=[bot.address for bot in bots])
        kinds: list[Callable[..., RestlessCompany]] = [RestlessCompany, mixed, mixed, Party]
        companies = [
            kind(sandbox, Random(f"{plan.seed} {number}"), trouble.counts)
            for number, kind in zip(range(plan.tables), cycle(kinds))
        ]
        clubs = [
            Club(sandbox, Random(f"{plan.seed} club {n}"), trouble.counts)
            for n in range(plan.clubs)
        ]
        await asyncio.gather(chaos.keep_killing(), *map(chaos.keep_playing, (*companies, *clubs)))
        sandbox.fault = None
        report, exported = chaos.report, await bots[0].export()
        report.problems += audit(companies, exported)
        report.problems += (problem for club in clubs for problem in club.audit(exported))
        rankings = await asyncio.gather(*map(_ranking, companies))
        for company, ranking in zip(companies, rankings, strict=True):
            report.problems += audit_ranking(company, ranking, exported)
            report.problems += (f"a turn timed out after {s:.1f} s" for s in company.cut_short)
            if isinstance(company, MixedCompany):
                report.problems += company.page_faults + audit_frames(company.sightings, exported)
        report.problems += (f"the bot logged: {line}" for bot in bots for line in bot.errors())
        report.counts.update(
            f"hands of {hand['game']}" for hand in exported if "-" not in hand["id"]
        )
        report.counts["moves by people"] = sum(
            company.move_count for company in (*companies, *clubs)
        )
        report.counts["seconds"] = round(time.monotonic() - started)
        return report


@dataclass
class _Chaos:
    plan: Plan
    bots: list[BotProcess]
    report: Report

    async def keep_playing(self, company: Company) -> None:
        """Until both targets are met, so that every kill lands among hands in progress."""
        plan, counts = self.plan, self.report.counts
        while counts["hands"] < plan.hands or counts["kills"] < plan.kills:
            game = list(GAMES)[counts["hands"] % len(GAMES)]
            counts["hands"] += 1
            playing = asyncio.create_task(
                company.play(game, company.random.random() < COMPUTER_RATE)
            )
            if await self._is_stuck(company, playing):
                self.report.problems.append(f"a hand of {game} in {company.group.id} is stuck")
                return

    async def _is_stuck(self, company: Company, playing: asyncio.Task[None]) -> bool:
        """Not while the kills last: each starts every clock afresh, a match's pause too."""
        before, counts = None, self.report.counts
        while before != (before := (company.move_count, len(company.finished), counts["kills"])):
            if (await asyncio.wait([playing], timeout=self.plan.stuck_seconds))[0]:
                playing.result()
                return False
        return playing.cancel()

    async def keep_killing(self) -> None:
        random, counts = Random(f"{self.plan.seed} kills"), self.report.counts
        while counts["kills"] < self.plan.kills:
            await asyncio.sleep(random.uniform(0, self.plan.longest_life))
            bot = random.choice(self.bots)
            if not bot.is_running:
                self.report.problems.append(f"the bot died by itself: {''.join(bot.log[-10:])}")
            await bot.kill()
            counts["kills"] += 1
            await bot.start()


@asynccontextmanager
async def _bots(plan: Plan, sandbox: Sandbox, folder: Path) -> AsyncIterator[list[BotProcess]]:
    settings = {"database_url": plan.database_url} if plan.database_url else {}
    settings |= {"turn_seconds": str(TURN_SECONDS), "deals": str(plan.seed)}
    if plan.replicas:
        async with replicas(sandbox, folder, plan.replicas, with_page=True, **settings) as bots:
            yield bots
    else:
        async with BotProcess(sandbox, folder, **page_settings(), **settings) as bot:
            yield [bot]


async def _ranking(company: Company) -> str:
    asked = company.sandbox.say(company.people[0], company.group, "/top")

    def answer() -> str:
        return next((m.text for m in company.group.messages if m.reply_to == asked.id), "")

    with suppress(TimeoutError):
        await until(answer)
    return answer()
