"""Contests on both databases, with two replicas, and under the host's commands."""

import pytest

from bot.chat import evictions
from tests.contests import (
    GAP,
    club,
    easy,
    play,
    play_daily,
    play_round,
    sign_up,
    start_night,
    table_of,
    to_next_day,
)
from tests.evening import exported
from tools.rig.process import until
from tools.rig.replicas import replicas
from tools.rig.same_deals import differences, means, means_shown


@pytest.fixture
def database_url(any_database_url):
    return any_database_url


async def test_a_groups_block_stops_its_night(stage, host):
    people = club(stage, 4)
    await start_night(stage, people, "pdk 2")
    await host("block", stage.group.id)
    await stage.until(lambda: not stage.group.has_bot)
    assert not any([await table_of(stage, person) for person in people])


async def test_a_block_takes_someone_off_boards_and_out_of_nights(unstarted, host, monkeypatch):
    monkeypatch.setattr(evictions, "LOOK_SECONDS", 0.02)
    stage, people = unstarted, club(unstarted, 5)
    await stage.start()
    for person in people[:2]:
        await stage.say(person, "/daily")
        await play_daily(stage, person, "pdk", easy)
    await stage.dm(stage.bo, "/daily pdk")
    await start_night(stage, people, "pdk 1")
    await host("block", stage.bo.id)
    await stage.until(lambda: "host closed" in " ".join(m.text for m in stage.said(stage.bo.dm)))
    await play_round(stage, [person for person in people if person is not stage.bo])
    hands = await exported(host)
    shown = means_shown(sign_up(stage).text)
    assert (
        "Bo" not in shown and differences(shown, means((h for h in hands if h["event"]), 3)) == []
    )
    day = await play_daily(stage, stage.ann, "pdk", easy, deals=3)
    assert "number 1 of 2" in day.text
    await to_next_day(stage)
    assert "Ann" in stage.last().text and "Bo" not in stage.said()[0].text


async def test_a_restore_gives_nobody_a_second_try_and_ends_a_night(stage, host):
    people = club(stage, 4)
    await play_daily(stage, stage.ann, "pdk", easy)
    await start_night(stage, people, "pdk")
    await play_round(stage, people)
    await host("backup", "old")
    await play(stage, *people, choose=easy)
    await stage.stop()
    assert (await host("restore", "old")).status == 0
    await stage.restart(down_for=30)
    await stage.wait(GAP)
    assert "After 3 deals" in sign_up(stage).text and "won the night" in sign_up(stage).text
    await stage.dm(stage.ann, "/daily pdk")
    assert (
        await table_of(stage, stage.ann) is None and "has closed" in stage.last(stage.ann.dm).text
    )


async def test_two_replicas_agree_on_the_days_deals(postgres, telegram, tmp_path):
    people = [telegram.add_user(f"P{number}") for number in range(6)]
    async with replicas(telegram, tmp_path, 2, database_url=postgres.new_database()) as bots:
        for person in people:
            telegram.say(person, person.dm, "/daily pdk")
        await until(lambda: all(person.dm.history for person in people))
    seals = {person.dm.history[0].text.partition("seal ")[2][:20] for person in people}
    assert len(seals) == 1 and seals != {""}
    assert [bot.errors() for bot in bots] == [[], []]
