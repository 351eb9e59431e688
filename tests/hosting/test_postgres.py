"""The stories that, between them, run every SQL statement on PostgreSQL."""

import json

import psycopg
import pytest

from bot.cli.export import export
from bot.sandbox import Fault
from tests.stage import labels


@pytest.fixture
def database_url(postgres):
    return postgres.new_database()


async def showdown(stage, chat=None):
    await stage.deal("showdown", chat=chat)
    for person in stage.people:
        await stage.say(person, "/show", chat)
    assert stage.is_over(chat)
    return stage.points(chat)


async def exported(database_url, capsys):
    capsys.readouterr()
    await export(database_url)
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


async def test_every_game_is_played_kept_and_exported(stage, database_url, capsys):
    points = [await showdown(stage)]
    await stage.deal("zjh")
    await stage.say(stage.on_turn(), "/call")
    await stage.restart()
    await stage.dm(stage.on_turn(), "/fold")
    await stage.tap(stage.on_turn(), stage.table(), "Fold")
    points.append(stage.points())
    await stage.deal("ddz")
    await stage.say(stage.on_turn(), "/bid 3")
    for person in stage.people:
        await stage.say(person, "/auto")
    points.append(stage.points())

    hands = await exported(database_url, capsys)
    assert [hand["game"] for hand in hands] == ["showdown", "zjh", "ddz"]
    assert [[seat["points"] for seat in hand["seats"]] for hand in hands] == points
    assert [move["move"] for move in hands[1]["moves"]] == ["call", "fold", "fold"]
    assert hands[0]["chat"] == stage.group.id
    assert hands[0]["seats"][0]["user"] == stage.ann.id


async def test_scores_and_records_are_read_back(stage):
    winner = stage.people[(await showdown(stage)).index(2)]
    result = stage.table()
    await stage.say(stage.ann, "/top")
    assert f"🥇 {winner.name}" in stage.last().text
    await stage.dm(winner, "/score")
    assert "+2" in stage.last(winner.dm).text
    await stage.say(stage.ann, "/verify")
    assert "commitment" in stage.last().text
    await stage.dm(stage.bo, "/verify")
    assert "commitment" in stage.last(stage.bo.dm).text
    await stage.tap(stage.ann, result, "Again")
    assert "Join" in labels(stage.table())


async def test_settings_outlive_a_restart(stage):
    await stage.choose("round_cap=5")
    await stage.restart()
    await stage.deal("zjh")
    assert "Round 1/5" in stage.table().text


async def test_forget_erases_a_person(stage, database_url, capsys):
    await showdown(stage)
    await stage.dm(stage.bo, "/forget yes")
    await stage.say(stage.ann, "/top")
    assert "Ann" in stage.last().text
    assert "Bo" not in stage.last().text
    [hand] = await exported(database_url, capsys)
    assert [seat["name"] for seat in hand["seats"]] == ["Ann", "", "Cy"]


@pytest.mark.parametrize("announce", [True, False])
async def test_a_hand_and_the_scores_follow_an_upgrade(stage, announce):
    old = stage.sandbox.add_group("Old", stage.people, supergroup=False)
    await showdown(stage, old)
    await stage.deal("showdown", chat=old)
    new = stage.sandbox.upgrade(old, announce)
    for person in stage.people:
        await stage.dm(person, "/show")
    assert stage.is_over(new)
    await stage.say(stage.ann, "/top", new)
    assert stage.last(new).text.count("of 2") == 3


@pytest.mark.logs_errors
async def test_a_broken_table_is_set_aside(stage, database_url):
    await stage.deal("zjh")
    with psycopg.connect(database_url) as connection:
        connection.execute("UPDATE tables SET state = '{', version = version + 1")
    await stage.say(stage.ann, "/fold")
    assert any("Something went wrong" in message.text for message in stage.said())
    await showdown(stage)


async def test_a_closed_dm_a_mute_and_a_flood_wait_pass(stage):
    await stage.restart(pacing=True)
    stage.sandbox.block(stage.cy)
    stage.sandbox.mute_bot(stage.group)
    await stage.deal("showdown")
    assert stage.said() == []
    faults = [Fault(retry_after=2)]
    stage.sandbox.fault = lambda call: faults.pop() if faults and call.chat_id else None
    stage.sandbox.mute_bot(stage.group, muted=False)
    await stage.wait(8)
    await stage.tap(stage.cy, stage.table(), "My cards")
    await stage.wait(4)
    assert "Your cards" in stage.ephemeral(stage.cy).text
    await stage.wait(60)
    assert stage.is_over()


async def test_a_repeated_update_counts_once(stage):
    await stage.say(stage.ann, "/deal zjh")
    await stage.say(stage.ann, "/addbot")
    stage.sandbox.redeliver()
    await stage.settle()
    assert stage.table().text.count("🤖") == 1


async def test_text_that_postgres_cannot_hold_is_harmless(stage):
    odd = stage.newcomer("N\x00ul\ud800")
    await stage.say(odd, "/deal zjh")
    await stage.say(odd, "/verify \x00")
    await stage.press(odd, stage.table(), "join:\x00::")
    assert "1·Nul" in stage.table().text
