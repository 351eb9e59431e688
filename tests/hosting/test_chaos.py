from dataclasses import replace
from random import Random

from bot.sandbox.records import Formatted
from tools.chaos.run import Plan, run
from tools.rig.audit import audit
from tools.rig.players import Company
from tools.rig.process import BotProcess


async def test_a_short_chaos_run_loses_nothing(tmp_path):
    plan = Plan(
        hands=6, kills=2, tables=6, clubs=0, longest_life=1, stuck_seconds=240, timeouts=False
    )
    report = await run(plan, tmp_path)
    assert report.problems == []
    assert report.counts["repeated updates"] > 0
    assert report.counts["moves in the page"] > 0


async def test_the_audit_sees_each_kind_of_damage(telegram, tmp_path):
    company = Company(telegram, Random(0))
    async with BotProcess(telegram, tmp_path) as bot:
        await company.play("showdown")
        [hand] = await bot.export()
    assert audit([company], [hand]) == []

    def problems(**damage):
        return " ".join(audit([company], [hand | damage]))

    assert "counted" in problems(moves=hand["moves"][1:])
    assert "counted" in problems(moves=hand["moves"] + hand["moves"][:1])
    assert "sum to zero" in problems(seats=[seat | {"points": 1} for seat in hand["seats"]])
    assert "never ended" in problems(id="another")
    table = company.group.history[0]
    company.group.history.append(replace(table, body=Formatted(hand["seats"][0]["cards"])))
    assert "private cards" in problems()
