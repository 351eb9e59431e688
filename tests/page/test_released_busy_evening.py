"""Every kind of table that format 0005 stored goes on from its old buttons and links."""

import re
import shutil

import pytest

from tests.busy_evening import KEPT, SEEN, reopen
from tests.evening import PAUSE, show_all, starting, totals_in, with_keys_of
from tests.fixtures.make_busy_evening import first_buttons
from tests.fixtures.make_evening import export


@pytest.fixture
async def stage(unstarted, database_file):
    shutil.copy(KEPT, database_file)
    await reopen(unstarted)
    return unstarted


def at(stage, name):
    return stage.casts[name], stage.groups.get(name)


async def open_invitation(stage, person, name):
    await stage.dm(person, f"/start {SEEN['tokens'][name]}")


async def test_the_export_the_block_and_what_waited_to_be_sent(stage, database_url, host):
    assert with_keys_of(SEEN["export"], export(database_url)) == SEEN["export"]
    assert f"Also blocked: {stage.casts['blocked'][0].id}" in (await host("chats")).out
    await stage.wait(30)
    *_, result, summary = stage.said(stage.groups["muted"])
    assert "After hand 2 of 2" in result.text
    assert "hands played: 2" in summary.text
    await stage.tap(stage.casts["muted"][0], summary, "Again")
    assert "A match of 2 hands" in stage.table(stage.groups["muted"]).text


async def test_guandan_in_tribute_and_in_play(stage, pages):
    four, chat = at(stage, "tribute")
    await first_buttons(stage, four, chat, taps=3)
    assert " played " in stage.table(chat).text

    four, chat = at(stage, "playing")
    counts = re.findall(r"(\d+) left", stage.table(chat).text)
    for person, count in zip(four, counts, strict=True):
        page = await pages.open(person, SEEN["links"]["playing"])
        assert len(page.table["cards"]) == int(count)
        await page.leave()
    await first_buttons(stage, four, chat)
    assert "After hand 2 of 3" in starting("🏆", stage, chat)[-1].text


async def test_a_vote_to_stop_and_a_cut_still_count(stage, pages):
    (ann, bo, cy), chat = at(stage, "vote")
    await stage.tap(ann, stage.table(chat), "End match")
    page = await pages.open(cy, SEEN["links"]["vote"])
    await page.ask(do="stop")
    await page.tap("Fold")
    await stage.tap(bo, stage.panel(bo), "Fold")
    await stage.wait(5)
    assert "hands played: 2\nIt was to be 5" in starting("🏁", stage, chat)[0].text
    await stage.wait(3601)
    await stage.say(ann, "/verify", chat)
    assert "好运" in stage.last(chat).text


async def test_a_pause_ends_and_two_forgotten_people_stay_two(stage):
    two, chat = at(stage, "pause")
    await stage.wait(PAUSE)
    await show_all(stage, two)
    assert "hands played: 2" in stage.last(chat).text
    await stage.say(two[0], "/verify", chat)
    assert "dragon" in stage.last(chat).text

    (ann, bo, *_), chat = at(stage, "forgotten")
    for label in ("End match", "Show"):
        for person in (ann, bo):
            await stage.tap(person, stage.table(chat), label)
    assert len(re.findall(r"Player  \S+", starting("🏁", stage, chat)[0].text)) == 2


async def test_two_tables_a_queue_and_held_seats(stage):
    (ann, bo, cy, _, eve), chat = at(stage, "two")
    await show_all(stage, [ann, bo])
    await stage.tap(cy, stage.panel(cy), "Fold")
    first, second = starting("🏆", stage, chat)
    assert (totals_in(first).keys(), totals_in(second)) == ({"Ann", "Bo"}, {"Cy": -1, "Dee": 1})
    assert "Table 2" in second.text
    assert "you have a seat" in stage.last(eve.dm).text

    three, chat = at(stage, "rematch")
    lobby = stage.table(chat)
    for person in three[1:]:
        await stage.tap(person, lobby, "Join")
    assert "Pot 3" in stage.table(chat).text


async def test_again_is_still_live_in_a_group_and_among_friends(stage):
    two, chat = at(stage, "again")
    result = stage.table(chat)
    for person in two:
        await stage.tap(person, result, "Again")
    await show_all(stage, two)
    assert totals_in(starting("🏆", stage, chat)[1]).keys() >= {"Ann", "Bo"}
    assert "🤖Mochi" in starting("🏆", stage, chat)[1].text

    two, _ = at(stage, "invited again")
    for person in two:
        await stage.tap(person, starting("🏆", stage, person.dm)[0], "Again")
    await show_all(stage, two)
    assert len(starting("🏆", stage, two[1].dm)) == 2
    assert export(stage.options["database_url"])[-1]["rules"] == {"a23_high": True}


async def test_an_invited_lobby_keeps_its_link_bar_cut_and_rules(stage, database_url):
    (ann, bo, cy, dee), _ = at(stage, "invited lobby")
    for person in (cy, dee):
        await open_invitation(stage, person, "invited lobby")
    assert "no longer works" in stage.last(cy.dm).text
    assert "lucky" in stage.table(dee.dm).text
    await stage.tap(ann, stage.table(ann.dm), "Deal")
    for person in (ann, bo):
        await stage.tap(person, stage.panel(person), "Fold")
    hand = export(database_url)[-1]
    assert [seat["user"] for seat in hand["seats"]] == [ann.id, bo.id, dee.id]
    assert (hand["chat"], hand["rules"]) == (None, {"bonus": True, "round_cap": 5})


async def test_an_invited_match_seats_its_queue_and_a_solo_hand_ends(stage):
    (ann, bo, cy), _ = at(stage, "invited match")
    await show_all(stage, [bo])
    await stage.wait(PAUSE)
    await show_all(stage, [ann, bo, cy])
    assert "hands played: 3" in stage.last(ann.dm).text
    assert totals_in(stage.last(ann.dm)).keys() == {"Ann", "Bo", "Cy"}

    [ann], _ = at(stage, "solo")
    await first_buttons(stage, [ann], ann.dm)
    assert stage.is_over(ann.dm)
