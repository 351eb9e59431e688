import asyncio
from random import Random

from tools.rig.audit import audit
from tools.rig.page import Page, page_link
from tools.rig.page_audit import audit_frames, sightings
from tools.rig.page_moves import pick, turns
from tools.rig.players import Company, result_of
from tools.rig.process import until
from tools.rig.replicas import replicas


async def play_in_page(company, place, bot):
    link = next(filter(None, map(page_link, company.group.history)))
    auth = company.sandbox.init_data(company.people[place], link)
    async with Page(auth, [bot.address], company.random) as page:
        async for _ in turns(page):
            move, request = await pick(page, company.random)
            company.moves[page.table["hand"]].append((place, move))
            assert "done" in await page.ask(request)
    return page


async def test_two_replicas_serve_one_table_s_pages(postgres, telegram, tmp_path):
    company, url = Company(telegram, Random(0)), postgres.new_database()
    async with replicas(telegram, tmp_path, 2, with_page=True, database_url=url) as bots:
        company.deal("ddz")
        await until(lambda: any(map(page_link, company.group.history)))
        async with asyncio.timeout(60):
            pages = await asyncio.gather(*(play_in_page(company, n, bots[n % 2]) for n in range(3)))
        await until(lambda: any(map(result_of, company.group.history)))
        company.finished += filter(None, map(result_of, company.group.history))
        [hand] = await bots[0].export()
    assert audit([company], [hand]) == []
    for person, page in zip(company.people, pages, strict=True):
        assert page.table["result"]["points"] == [seat["points"] for seat in hand["seats"]]
        assert page.counts["pages that reconnected"] == 0
        assert audit_frames(sightings(person.id, page.frames), [hand]) == []
    assert [bot.errors() for bot in bots] == [[], []]


async def test_a_reaction_reaches_a_page_on_another_replica(postgres, telegram, tmp_path):
    company, url = Company(telegram, Random(0)), postgres.new_database()
    async with replicas(telegram, tmp_path, 2, with_page=True, database_url=url) as bots:
        company.deal("ddz")
        await until(lambda: all(person.dm.history for person in company.people))
        ann, bo = (
            Page(telegram.init_data(person), [bot.address], company.random)
            for person, bot in zip(company.people, bots, strict=False)
        )
        async with ann, bo:
            await until(lambda: ann.table and bo.table)
            assert "done" in await ann.ask({"do": "react", "arg": "🍵"})
            await until(lambda: {"reaction": {"seat": 0, "sign": "🍵"}} in bo.frames)
