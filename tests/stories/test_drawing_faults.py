"""Words are found after the commit, so a fault in them can't touch a hand."""

import sqlite3

import pytest

from bot.chat.messages import MESSAGE
from bot.locales import translator
from tests.stage import cards_in

pytestmark = pytest.mark.logs_errors


@pytest.fixture
def missing(monkeypatch):
    """The catalogue's keys that are missing for now."""
    keys, real = set(), translator._format

    def format_unless_missing(language, key, values):
        if key in keys:
            raise KeyError(key)
        return real(language, key, values)

    monkeypatch.setattr(translator, "_format", format_unless_missing)
    return keys


async def test_a_missing_key_costs_one_message_and_no_move(stage, missing):
    await stage.deal("zjh")
    first = stage.people.index(stage.on_turn())
    missing.add("zjh-call-blind")
    await stage.say(stage.people[first], "/call")
    assert "Pot 3" in stage.table().text
    missing.clear()
    await stage.say(stage.people[(first + 1) % 3], "/call")
    assert "Pot 5" in stage.table().text


async def test_nor_does_it_stop_a_computer_or_cost_the_hand(stage, missing):
    missing.update({"climb-played", "ddz-passed"})
    await stage.dm(stage.ann, "/deal ddz")
    await stage.dm(stage.ann, "/auto")
    await stage.dm(stage.ann, "/score")
    assert "of 1" in stage.last(stage.ann.dm).text


async def test_a_toast_that_cannot_be_worded_still_seats_and_answers(stage, missing):
    await stage.say(stage.ann, "/deal")
    missing.add("seated")
    assert (await stage.tap(stage.bo, stage.table(), "Join")).answered
    assert "2·Bo" in stage.table().text


async def test_a_panel_addressed_to_a_whole_group_is_never_drawn(stage, database_file, caplog):
    await stage.deal("showdown")
    with sqlite3.connect(database_file) as db:
        [(panel,)] = db.execute("SELECT message FROM outbox WHERE chat_id = ?", [stage.ann.id])
        assert MESSAGE.validate_json(panel).subject.kind == "panel"
        db.execute("UPDATE outbox SET message = ?, due = 1 WHERE chat_id < 0", [panel])
    await stage.wait(2)
    assert "whole group" in caplog.text
    assert cards_in(" ".join(message.text for message in stage.group.history)) == ()


async def test_a_panel_that_cannot_be_drawn_is_a_turn_not_seen(stage, missing):
    missing.add("turn-yours")
    await stage.deal("ddz")
    user = stage.on_turn()
    await stage.wait(100)
    assert stage.on_turn() is user
