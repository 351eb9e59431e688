import asyncio
from random import Random

from tools.rig.audit import audit
from tools.rig.players import Company, result_of
from tools.rig.process import until
from tools.rig.replicas import replicas


async def test_a_hand_outlives_the_replica_that_is_killed(postgres, telegram, tmp_path):
    company = Company(telegram, Random(0))
    async with replicas(telegram, tmp_path, 2, database_url=postgres.new_database()) as bots:
        async with asyncio.timeout(60):
            company.deal("ddz")
            for _ in range(5):
                assert await company.step()
            await bots[0].kill()
            await company.finish()
        hands = await bots[1].export()
    assert len(hands) == 1
    assert audit([company], hands) == []
    assert sum(result_of(message) is not None for message in company.group.history) == 1
    assert [bot.errors() for bot in bots] == [[], []]


async def test_replicas_share_the_flood_budget(postgres, telegram, tmp_path):
    """A budget each would pass both the limit for a chat and the one for the whole bot."""
    telegram.flood = True
    people = [telegram.add_user(f"Person {number}") for number in range(20)]
    questions = ("/help", "/score", "/rules zjh", "/rules ddz")
    url = postgres.new_database()
    async with replicas(telegram, tmp_path, 2, database_url=url, pacing="on") as bots:
        for person in people:
            for question in questions:
                telegram.say(person, person.dm, question)
        await until(lambda: all(len(person.dm.history) >= len(questions) for person in people))
    assert [call for call in telegram.calls if call.status == 429] == []
    assert {len(person.dm.history) for person in people} == {len(questions)}
    assert [bot.errors() for bot in bots] == [[], []]
