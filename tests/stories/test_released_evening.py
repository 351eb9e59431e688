"""A whole evening that the first release stored, and what its players saw then."""

import json
import shutil
from collections import Counter

import pytest

from tests.evening import totals_in, with_keys_of
from tests.fixtures.make_evening import FOLDER, export, finish, gather, restore_screens
from tests.stage import cards_in, labels

SEEN = json.loads((FOLDER / "format-0001.json").read_text("utf-8"))


@pytest.fixture
def released(database_file):
    shutil.copy(FOLDER / "format-0001.sqlite3", database_file)


@pytest.fixture
async def evening(unstarted, released):
    people, groups = gather(unstarted)
    restore_screens(unstarted.sandbox, SEEN)
    await unstarted.start()
    return unstarted, people, groups


async def test_the_old_buttons_finish_each_hand_as_the_release_did(evening):
    stage, _, groups = evening
    results = await finish(stage, groups)
    for name, then in SEEN["results"].items():
        assert results[name].splitlines()[:8] == then.splitlines()[:8]


async def test_every_finished_hand_exports_as_it_did(evening, database_url):
    assert with_keys_of(SEEN["export"], export(database_url)) == SEEN["export"]


async def test_waiting_messages_are_sent(evening):
    stage, _, groups = evening
    await stage.wait(2)
    result, rules = stage.said(groups["muted"])
    assert result.text.startswith("🏆 1·Ann wins")
    assert result.photo
    assert "One landlord against two peasants" in rules.text


async def test_a_lobby_a_kept_answer_and_a_panel_in_the_group_live_on(evening):
    stage, people, groups = evening
    dee, chat = people["Dee"], groups["showdown"]
    assert "not a move in this game" in (await stage.tap(dee, stage.last(chat), "Show me")).text
    cards = cards_in(stage.ephemeral(dee, chat).text)
    await stage.tap(dee, stage.ephemeral(dee, chat), "Show")
    assert labels(stage.ephemeral(dee, chat)) == []
    assert cards_in(stage.ephemeral(dee, chat).text) == cards
    await stage.tap(stage.bo, stage.table(groups["lobby"]), "Join")
    assert "3 of 10" in stage.table(groups["lobby"]).text
    assert "好运" in stage.table(groups["lobby"]).text


async def test_the_clocks_run_on(evening):
    stage, _, groups = evening
    await stage.wait(44)
    assert not stage.is_over(groups["showdown"])
    await stage.wait(1)
    assert stage.is_over(groups["showdown"])


async def test_the_hands_of_that_evening_count_in_the_weeks_ranking(evening):
    stage, _, groups = evening
    ranked = [hand for hand in SEEN["export"] if all(s["user"] is not None for s in hand["seats"])]
    chats = [chat for chat in groups.values() if any(hand["chat"] == chat.id for hand in ranked)]
    assert chats
    for chat in chats:
        earned = Counter()
        for hand in (hand for hand in ranked if hand["chat"] == chat.id):
            earned.update({seat["name"]: seat["points"] for seat in hand["seats"] if seat["user"]})
        await stage.say(stage.ann, "/top week", chat)
        assert totals_in(stage.last(chat)) == dict(earned)
