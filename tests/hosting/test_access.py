"""The host decides who may play what."""

import logging

import pytest

from bot.chat import evictions
from bot.sandbox import Fault
from tests.stage import labels


@pytest.fixture(autouse=True)
def _look_often(monkeypatch):
    monkeypatch.setattr(evictions, "LOOK_SECONDS", 0.02)


@pytest.fixture
def database_url(any_database_url):
    return any_database_url


async def test_a_blocked_group_is_left_with_no_points_moved_and_left_again(stage, host):
    await stage.deal("zjh")
    assert "'Friday') is blocked" in (await host("block", stage.group.id)).out
    await stage.until(lambda: not stage.group.has_bot)
    await stage.wait(200)
    assert "blocked this group" in stage.last().text
    assert not any("host closed" in message.text for message in stage.said())
    assert stage.refused_calls(403) == []
    assert "host closed this table" in stage.last(stage.ann.dm).text
    assert (await host("export")).out == ""
    assert "blocked" in (await host("chats")).out

    stage.sandbox.add_bot(stage.group, stage.ann)
    await stage.say(stage.ann, "/deal@fapai_bot")
    await stage.until(lambda: not stage.group.has_bot)
    assert not any("Hello" in message.text or "seats" in message.text for message in stage.said())

    assert "add the bot again" in (await host("unblock", f"−{-stage.group.id}")).out
    stage.sandbox.add_bot(stage.group, stage.ann)
    await stage.say(stage.ann, "/deal@fapai_bot")
    assert "seats taken" in stage.table().text


async def test_a_blocked_person_leaves_the_hand_to_the_others_and_can_only_be_forgotten(
    stage, host
):
    await stage.dm(stage.bo, "/deal showdown")
    await stage.deal("ddz")
    await host("block", stage.bo.id)
    await stage.until(lambda: "2·Bo · 17 cards · auto" in stage.table().text)
    assert any("host closed" in message.text for message in stage.said(stage.bo.dm))
    for text in ("/auto off", "/deal", "/invite"):
        await stage.dm(stage.bo, text)
        assert "blocked you" in stage.last(stage.bo.dm).text
    assert "blocked you" in (await stage.tap(stage.bo, stage.table(), "Play next")).text
    await stage.say(stage.bo, "/deal")
    assert "blocked" not in stage.last().text
    for person in (stage.ann, stage.cy):
        await stage.dm(person, "/auto")
    await stage.until(stage.is_over)
    await stage.tap(stage.ann, stage.table(), "Again")
    assert "Waiting for Cy to" in stage.table().text
    await stage.dm(stage.bo, "/forget yes")
    assert "erased" in stage.last(stage.bo.dm).text
    assert f"Also blocked: {stage.bo.id}\n" in (await host("chats")).out


@pytest.mark.parametrize("any_database_url", ["sqlite"], indirect=True)
class TestOnOneDatabase:
    async def test_a_block_outlasts_an_upgrade_and_a_failed_call(self, stage, host, caplog):
        old = stage.sandbox.add_group("Old", stage.people, supergroup=False)
        await stage.deal("zjh", chat=old)
        stage.sandbox.fault = lambda call: Fault(status=502) if call.method == "leaveChat" else None
        assert "did you mean" in (await host("block", -old.id)).complaint
        await host("block", old.id)
        await stage.until(lambda: "will be tried again" in caplog.text)
        new, stage.sandbox.fault = stage.sandbox.upgrade(old, announce=False), None
        await stage.wait(evictions.RETRY_SECONDS)
        await stage.until(lambda: not new.has_bot)
        assert str(new.id) in (await host("unblock", old.id)).out

    async def test_only_listed_groups_play_and_the_rest_are_told_their_id(self, stage):
        listed = stage.sandbox.add_group("Listed", stage.people, supergroup=False)
        await stage.deal("zjh")
        await stage.restart(allowed_chats=f"{listed.id}， -5")
        assert "host closed this table" in stage.last().text
        await stage.say(stage.ann, "/deal")
        assert f"id is {stage.group.id}" in stage.last().text
        upgraded = stage.sandbox.upgrade(listed)
        await stage.say(stage.ann, "/deal@fapai_bot", upgraded)
        await stage.dm(stage.bo, "/deal")
        assert "seats taken" in stage.table(upgraded).text
        assert stage.cards(stage.bo)

    async def test_only_the_chosen_games_are_offered_or_dealt(self, stage):
        await stage.deal("zjh", stage.people[:2])
        await stage.say(stage.cy, "/join")
        await stage.dm(stage.cy, "/invite showdown")
        await stage.restart(games="Dou Dizhu、掼蛋")
        assert "host closed this table" in stage.last(stage.cy.dm).text
        await stage.say(stage.ann, "/fold")
        assert "turned that game off" in (await stage.tap(stage.ann, stage.table(), "Again")).text
        await stage.dm(stage.cy, "/start")
        assert "Zha Jin Hua" not in stage.last(stage.cy.dm).text
        await stage.tap(stage.cy, stage.last(stage.cy.dm), "🃏 Play computers")
        assert labels(stage.last(stage.cy.dm)) == ["🃏 Deal Dou Dizhu", "🃏 Deal Guandan"]
        await stage.say(stage.ann, "/deal")
        await stage.tap(stage.ann, stage.table(), "⇄")
        assert [label for label in labels(stage.table()) if "⇄" in label] == ["⇄ Guandan"]
        await stage.say(stage.ann, "/deal showdown")
        assert "turned that game off" in stage.last().text

    async def test_a_group_that_comes_and_goes_is_one_log_line_each(self, stage, host, caplog):
        caplog.set_level(logging.INFO, "bot")
        group = stage.sandbox.add_group("现金\n\x1b[2J%s\u202e", stage.people, with_bot=False)
        stage.sandbox.add_bot(group, stage.ann)
        await stage.settle()
        stage.sandbox.kick_bot(group)
        await stage.settle()
        assert [line for line in caplog.messages if str(group.id) in line] == [
            f"the bot {what} group {group.id} '现金 [2J%s'"
            for what in ("was added to", "is no longer in")
        ]
        assert (await host("chats")).out.splitlines()[2].split() == (
            f"{group.id} left 0 0 0 never 现金 [2J%s".split()
        )
