"""How long `/top` and `/score` take, as finished hands pile up."""

import asyncio
import sqlite3
import time
from contextlib import closing
from random import Random
from statistics import median

from bot.sandbox import Message
from tools.bench.meter import fresh, peak_megabytes, quiet
from tools.rig.players import Company

SIZES = (1_000, 1_000_000)
QUESTIONS = 30
COMMANDS = ("/top", "/top tonight", "/top month showdown", "/score")

# Playing a million hands would take hours, so one real hand is copied. The group that asks
# gets a tenth of the copies; the rest go to other groups, a hundred each. A group plays a
# hundred hands a day, so the one that asks has a thousand evenings behind it at a million.
_COPY = """
    WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < {size})
    INSERT INTO hands (number, id, deal_id, chat_id, thread, ended_at, opens_at, record, outcome)
    SELECT n, 'copy' || n, 'copy' || n, chat_id - (n % 10 > 0) * (1 + n / 111), 0, ended_at,
        opens_at, record, outcome
    FROM copies, hands WHERE number = 1;

    INSERT INTO hand_seats SELECT number, seat, player, name, alias FROM hands, hand_seats
    WHERE number > 1 AND hand = 1;

    REPLACE INTO scores SELECT played.chat_id, person_id, game, ranked, points * n, n, wins * n
    FROM (SELECT chat_id, count(*) AS n FROM hands GROUP BY chat_id) AS played, scores;

    REPLACE INTO daily_scores
    SELECT played.chat_id, day - ago, evening - ago * 86400, person_id, game, points, n, wins
    FROM daily_scores, (
        SELECT chat_id, number / 1000 AS ago, count(*) AS n FROM hands GROUP BY chat_id, ago
    ) AS played;
"""


async def measure() -> None:
    for size in SIZES:
        async with fresh() as (sandbox, bot):
            company = Company(sandbox, Random(0))
            await company.play("showdown")
            await quiet(sandbox)
            await bot.kill()
            with closing(sqlite3.connect(bot.database_url.removeprefix("sqlite:///"))) as db:
                db.executescript(_COPY.format(size=size))
                [(hands,)] = db.execute("SELECT count(*) FROM hands")
            await bot.start()
            for command in COMMANDS:
                wait = median([await _milliseconds(company, command) for _ in range(QUESTIONS)])
                print(f"{hands:,} hands: {command} in {wait:.1f} ms")
            print(f"{hands:,} hands: {peak_megabytes(bot):.0f} MB")


async def _milliseconds(company: Company, command: str) -> float:
    answers: asyncio.Queue[Message] = asyncio.Queue()
    company.sandbox.watchers[company.group.id] = answers.put_nowait
    await asyncio.sleep(0.2)  # for the bot to finish with the last one
    started = time.perf_counter()
    company.sandbox.say(company.people[0], company.group, command)
    answer = await answers.get()
    assert "Ann" in answer.text
    return 1000 * (time.perf_counter() - started)
