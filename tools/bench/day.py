"""A day's scores with 100,000 people's results, and the turn of the day for 5,000 groups."""

import asyncio
import sqlite3
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from datetime import date
from random import Random
from statistics import median, quantiles

from bot.chat.intents import Action
from bot.sandbox import Message, User
from bot.sandbox.records import Chat
from bot.sessions.contests.boards import CLOSING_GAP
from tools.bench.crowd import ThinkingCompany
from tools.bench.meter import fresh, quiet
from tools.rig.players import Company, WatchedSandbox, result_of
from tools.rig.process import BotProcess, until

PEOPLE, DAYS, PEOPLE_BEFORE, ON_THE_BOARD = 100_000, 365, 1_000, 50
GROUPS, PLAYING_GROUPS, WATCHED_SECONDS = 5_000, 20, 60
QUESTIONS = 30
GAME = "pdk"  # whose points vary most, which is the worst case
FIRST_ID = 10**6  # of the people and groups that are made up


async def measure() -> None:
    async with fresh() as (sandbox, bot):
        company = Tapping(sandbox, Random(0))
        ann, today = company.people[0], _today()
        for game in ("ddz", "guandan", GAME):
            first = await _seconds(sandbox, ann, ann.dm, f"/daily {game}")
            await asyncio.sleep(10)
            await _play_out(company, ann)
            later = await _seconds(sandbox, ann, ann.dm, f"/daily {game}")
            await _play_out(company, ann)
            print(
                f"{game}: the bot's first deal ever in {first:.2f} s, and its next in {later:.2f} s"
            )
        sandbox.say(ann, ann.dm, f"/daily {GAME}")
        await _play_out(company, ann)
        sandbox.say(ann, company.group, "/daily")
        await quiet(sandbox)
        await _with_database(bot, lambda db: _add_results(db, company.group.id, today))
        paths = {
            "a deal's score and field": f"deal {GAME}-{today} 1",
            "my day and place": f"day {GAME}",
            **{
                f"the board's {t}": f"board {company.group.id} {today} {t}"
                for t in ("day", "month")
            },
        }
        for name, path in paths.items():
            waits = [
                await _seconds(sandbox, ann, ann.dm, path, press=True) for _ in range(QUESTIONS)
            ]
            print(f"{PEOPLE:,} people today: {name} in {1000 * median(waits):.0f} ms")


async def measure_close() -> None:
    async with fresh(pacing="on", turn_seconds="45") as (sandbox, bot):
        owner = sandbox.add_user("Ann")
        groups = [sandbox.add_group("Quiet", [owner]).id for _ in range(GROUPS)]
        await _with_database(
            bot, lambda db: _add_boards(db, groups, time.time() + WATCHED_SECONDS + 30)
        )
        companies = [ThinkingCompany(sandbox, Random(n)) for n in range(PLAYING_GROUPS)]
        playing = [asyncio.create_task(_keep_playing(company)) for company in companies]
        await asyncio.sleep(25)
        for name in ("before the close", "during it"):
            for company in companies:
                company.waits.clear()
            await asyncio.sleep(WATCHED_SECONDS + 5 * (name == "during it"))
            waits = [wait for company in companies for wait in company.waits]
            slow = quantiles(waits, n=20)[-1]
            print(f"{name}: a turn arrives in {median(waits):.2f} s, p95 {slow:.2f} s")
        for task in playing:
            task.cancel()
        told = [m.at for chat in groups for m in sandbox.chats[chat].history if "Best of" in m.text]
        floods = sum(call.status == 429 for call in sandbox.calls)
        rate = len(told) / (max(told) - min(told))
        print(f"{len(told)} of {GROUPS:,} groups told so far, {rate:.1f} a second; {floods} 429s")


def _today() -> int:
    return date(*time.gmtime()[:3]).toordinal()


async def _keep_playing(company: Company) -> None:
    await asyncio.sleep(company.random.uniform(0, 10))
    while True:
        await company.play("ddz")


class Tapping(Company):
    async def send(self, person: User, panel: Message, action: Action) -> None:
        self.sandbox.press(person, panel, action.data)


async def _play_out(company: Company, person: User) -> None:
    await quiet(company.sandbox)
    moving = asyncio.create_task(company.finish())
    await until(lambda: result_of(person.dm.messages[-1]))
    moving.cancel()


async def _seconds(
    sandbox: WatchedSandbox, person: User, chat: Chat, text: str, press: bool = False
) -> float:
    await asyncio.sleep(0.2)  # for the bot to finish with the last one
    before, started = len(chat.history), sandbox.now()
    if press:
        sandbox.press(person, chat.messages[-1], f"report:::{text}")
    else:
        sandbox.say(person, chat, text)
    await until(lambda: any(m.from_bot for m in chat.history[before:]))
    return next(m.at for m in chat.history[before:] if m.from_bot) - started


async def _with_database(bot: BotProcess, change: Callable[[sqlite3.Connection], None]) -> None:
    await bot.kill()
    with closing(sqlite3.connect(bot.database_url.removeprefix("sqlite:///"))) as db, db:
        change(db)
    await bot.start()


def _add_results(db: sqlite3.Connection, group: int, today: int) -> None:
    """Each made-up result borrows a real hand's id."""
    random, ids = Random(0), range(FIRST_ID, FIRST_ID + PEOPLE)
    hands = dict(
        db.execute("SELECT number, hand_id FROM tries WHERE contest = ?", (f"{GAME}-{today}",))
    )
    _add_people(db, ids)
    db.executemany(
        "INSERT INTO board_members VALUES (?, ?)", ((group, p) for p in ids[:ON_THE_BOARD])
    )
    for day in range(today - DAYS, today + 1):
        contest, players = f"{GAME}-{day}", ids if day == today else ids[:PEOPLE_BEFORE]
        days = [tuple(round(random.gauss(0, 8)) for _ in hands) for _ in players]
        tries = [
            (contest, p, n, hands[n], each)
            for p, own in zip(players, days, strict=True)
            for n, each in enumerate(own, 1)
        ]
        db.executemany("INSERT INTO tries VALUES (?, ?, ?, 0, '', ?, ?, 0)", tries)
        for sql, counts in (
            ("tallies VALUES (?, ?, 0, ?, ?)", Counter((n, each) for _, _, n, _, each in tries)),
            ("day_tallies VALUES (?, ?, ?, ?, ?)", Counter(days)),
        ):
            rows = ((contest, *key, times) for key, times in counts.items())
            db.executemany(
                f"INSERT INTO {sql} ON CONFLICT DO UPDATE SET times = times + excluded.times", rows
            )
        past = ((group, day, GAME, p, random.random()) for p in ids[:ON_THE_BOARD] if day < today)
        db.executemany("INSERT INTO board_days VALUES (?, ?, ?, ?, ?)", past)


def _add_boards(db: sqlite3.Connection, groups: list[int], due: float) -> None:
    """Yesterday one person played in each group. They close as far apart as the bot has them."""
    day, ids = _today() - 1, range(FIRST_ID, FIRST_ID + len(groups))
    _add_people(db, ids)
    db.execute("INSERT INTO tallies VALUES (?, 1, 0, 3, ?)", (f"{GAME}-{day}", len(groups)))
    for place, (group, person) in enumerate(zip(groups, ids, strict=True)):
        db.execute("INSERT INTO boards VALUES (?, 0, ?)", (group, GAME))
        db.execute("INSERT INTO board_members VALUES (?, ?)", (group, person))
        db.execute(
            "INSERT INTO tries VALUES (?, ?, 1, 0, '', 'x', 3, 0)", (f"{GAME}-{day}", person)
        )
        closing_at = (f"{group} {day}", due + CLOSING_GAP * place)
        db.execute("INSERT INTO agenda VALUES ('close-board', ?, ?)", closing_at)


def _add_people(db: sqlite3.Connection, ids: range) -> None:
    sql = "INSERT INTO people (id, name, language_code, dm_closed) VALUES (?, ?, '', 0)"
    db.executemany(sql, ((person, f"P{person}") for person in ids))
