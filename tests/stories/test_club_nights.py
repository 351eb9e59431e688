"""A club night, and all that goes wrong in one."""

import json
import re
from collections import Counter
from itertools import combinations

import pytest

from tests.contests import (
    GAP,
    PAUSE,
    club,
    easy,
    follow,
    hard,
    play,
    play_round,
    sign_up,
    start_night,
    table_of,
    timid,
)
from tests.evening import exported
from tests.stage import button, labels
from tools.rig.same_deals import differences, means, means_shown


def names_at(hand):
    return [seat["name"] for seat in hand["seats"] if seat["user"]]


async def assert_standings(stage, host, deals, chat=None):
    true = means(await exported(host), deals)
    assert differences(means_shown(sign_up(stage, chat).text), true) == []
    return true


async def test_the_weekly_club_of_sixteen(stage, host):
    people = club(stage, 16)
    styles = {person.id: (hard, easy, timid)[n % 3] for n, person in enumerate(people)}
    await start_night(stage, people, "pdk 3")
    for _ in range(3):
        await play_round(stage, people, choose=styles)

    hands = await exported(host)
    assert len(hands) == 9 * (6 + 1) and {hand["series"] for hand in hands} == {"event"}
    tables = {frozenset(names_at(hand)) for hand in hands}
    assert max(Counter(p for names in tables for p in combinations(sorted(names), 2)).values()) == 1
    true, end = await assert_standings(stage, host, 9), sign_up(stage)
    winner = max(true, key=true.get)
    assert f"{winner} won the night" in end.text and end.picture and stage.public_cards() == set()
    assert len(stage.said()) == 1 + 3
    for person in people:
        own = stage.last(person.dm)
        assert f"{round(true[person.name], 1):g}%" in own.text and "Your best" in own.text
    await stage.tap(stage.ann, stage.last(stage.ann.dm), "My worst deal")
    assert (
        len(re.findall(r"^P\d+  |^🤖 Normal  |^Bo  |^Cy  ", stage.last(stage.ann.dm).text, re.M))
        == 6
    )
    await stage.tap(stage.bo, end, "Past nights")
    assert f"🥇 {winner} won 1 of 1" in stage.ephemeral(stage.bo).text


async def test_guandan_pairs_enter_together_or_are_matched_and_a_pair_may_split(stage, host):
    people = ann, bo, cy, p3, p4 = club(stage, 5)
    await stage.say(ann, "/event guandan 2")
    await stage.tap(cy, sign_up(stage), "🤝")
    await stage.tap(cy, stage.ephemeral(cy), "🤝 With Ann")
    for person in (bo, p3, p4):
        await stage.say(person, "/event join")
    await stage.say(bo, "/event partner cy")
    assert "already paired" in stage.last().text and "Ann & Cy" in sign_up(stage).text
    await stage.say(ann, "/event start")

    async def partner_of(person):
        table = await table_of(stage, person)
        return table.seats[table.seat_of(person.id) - 2].name

    assert [await partner_of(person) for person in (ann, bo, p4)] == ["Cy", "P3", ""]
    await stage.dm(cy, "/leave")
    await play_round(stage, people, deals=2)
    assert await table_of(stage, cy) is None and await partner_of(ann) == "P4"
    await stage.say(ann, "/event stop")
    assert (await assert_standings(stage, host, 2))["Cy"] == 0
    levels = {hand["deal"]: hand["ladder"]["levels"] for hand in await exported(host)}
    assert len(levels) == 2 and all(red == blue for red, blue in levels.values())


async def test_sign_up_says_who_has_no_dm_and_its_link_enters_them(stage):
    ann, bo, cy = stage.people
    dee, stranger = stage.newcomer(started=False), stage.sandbox.add_user("Eve")
    await stage.say(ann, "/event pdk")
    for person in (bo, cy, dee):
        await stage.tap(person, sign_up(stage), "Enter")
    assert "open their DM with me: Dee" in sign_up(stage).text
    assert "organiser" in (await stage.tap(bo, sign_up(stage), "Start")).text
    assert "needs 4 people" in (await stage.tap(ann, sign_up(stage), "Start")).text
    await follow(stage, stranger, sign_up(stage), "Open DM")
    assert "group's members" in stage.last(stranger.dm).text
    await follow(stage, dee, sign_up(stage), "Open DM")
    assert "Entered (4)" in sign_up(stage).text and "open their DM" not in sign_up(stage).text
    await stage.say(bo, "/event ddz")
    assert "open already" in stage.last().text


async def test_a_bare_join_enters_and_each_typed_step_is_seen_where_it_was_typed(stage):
    ann, bo, cy = stage.people
    await stage.say(ann, "/event pdk")
    for person in (bo, cy):
        await stage.say(person, "/join")
    await stage.wait(6)
    assert "Entered (3): Ann, Bo, Cy" in stage.last(ann.dm).text
    assert "Entered: Bo" in stage.last(bo.dm).text  # and no count, which would go stale
    await stage.say(cy, "/leave")
    assert "Entered (2)" in sign_up(stage).text

    await stage.say(bo, "/deal zjh")
    await stage.say(cy, "/join")
    assert (await table_of(stage, cy)).game_key == "zjh" and "Entered (2)" in sign_up(stage).text
    await stage.say(ann, "/event stop")
    assert "is off" in stage.last().text


async def test_a_round_leads_to_ones_table_and_promises_a_leaver_no_next_deal(stage):
    leaver, *others = people = club(stage, 6)
    await start_night(stage, people, "pdk 1")
    panel = stage.panel(leaver)
    await follow(stage, leaver, stage.last(), "Go to my table")
    assert stage.panel(leaver) is not panel and "Round 1/1" in stage.panel(leaver).text
    await stage.dm(leaver, "/leave")
    await play(stage, *others)
    assert all("The next deal follows" in stage.last(other.dm).text for other in others)
    assert "scores 0" in (text := stage.last(leaver.dm).text) and "next deal" not in text


async def test_a_night_with_a_time_calls_people_and_starts_itself(unstarted):
    stage, people = unstarted, club(unstarted, 4)
    await stage.start(timezone="Asia/Shanghai")  # where it is 16:00
    await stage.say(stage.bo, "/event pdk 1 16:15")
    for person in people:
        await stage.tap(person, sign_up(stage), "Enter")
    assert "16:15 CST" in sign_up(stage).text
    entered = stage.last(stage.cy.dm)
    await stage.skip(301)
    assert "starts at" in stage.last().text and stage.last(stage.cy.dm) is not entered
    await stage.skip(598)
    assert await table_of(stage, stage.cy) is None
    await stage.wait(2)
    assert "Round 1/1" in stage.panel(stage.cy).text


async def test_a_sign_up_that_nobody_starts_lapses(stage):
    await stage.say(stage.ann, "/event pdk")
    await stage.skip(24 * 3600)
    assert "is off" in sign_up(stage).text
    await stage.say(stage.bo, "/event ddz")
    assert "Entered (1): Bo" in sign_up(stage).text


async def test_those_who_come_late_walk_off_or_block_the_bot_stall_nobody(stage, host):
    *people, late = club(stage, 7)
    ann, sleeper, blocker, *others = people
    await start_night(stage, people, "pdk 2")
    await stage.tap(late, sign_up(stage), "Enter")
    stage.sandbox.block(blocker)
    assert await table_of(stage, late) is None
    while "Round 2" not in stage.last().text:
        await play(stage, ann, *others, choose=easy)
        await stage.wait(23)
    assert [await table_of(stage, gone) for gone in (sleeper, blocker)] == [None, None]
    assert "Tap Enter to come back" in stage.last(sleeper.dm).text
    await play_round(stage, [ann, *others, late])
    true = await assert_standings(stage, host, 6)
    assert true["Bo"] == true["Cy"] == 0 and 0 < true[late.name] <= 50


async def test_a_round_closes_on_time_and_the_computer_finishes_it(unstarted, host):
    stage, people = unstarted, club(unstarted, 4)
    await stage.start(turn_seconds=120)
    await start_night(stage, people, "pdk 1")
    await stage.skip(29 * 60)
    await stage.wait(60)
    for _ in range(10):  # after the bot was down, it has five minutes more
        await play(stage, *people, moves=2)
        await stage.wait(40)
    await stage.wait(2 * PAUSE + GAP)
    hands = [hand for hand in await exported(host) if names_at(hand)]
    assert len(hands) == 6 and not any(hand["helped"] for hand in hands)
    assert {move["by"] for move in hands[-1]["moves"]} == {"auto", "computer"}
    await assert_standings(stage, host, 3)


async def test_a_night_outlives_its_organiser_a_restart_and_an_upgrade(stage, host):
    people = club(stage, 5)
    old = stage.sandbox.add_group("Old", people, supergroup=False)
    await stage.say(people[0], "/event pdk 2", old)
    for person in people[1:]:
        await stage.tap(person, sign_up(stage, old), "Enter")
    await stage.say(people[0], "/event start", old)
    stage.sandbox.leave(people[0], old)
    new = stage.sandbox.upgrade(old)
    await stage.settle()
    for pause in (PAUSE, PAUSE, 1):
        await play(stage, *people[1:], choose=easy)
        await stage.wait(pause)
    await stage.restart(down_for=120)
    await stage.wait(GAP)
    assert await table_of(stage, people[0]) is None
    await play_round(stage, people[1:])
    assert "won the night" in sign_up(stage, new).text
    await assert_standings(stage, host, 6, new)


async def test_an_admin_removes_someone_for_good_and_a_stop_keeps_what_all_finished(stage, host):
    ann, bo, cy, *others = people = club(stage, 6)
    await start_night(stage, [bo, *others, cy], "pdk")
    await stage.tap(cy, sign_up(stage), "Manage")
    assert "organiser" in (await stage.tap(cy, stage.ephemeral(cy), "Stop")).text
    await stage.say(ann, "/event remove Cy")
    await stage.dm(cy, "/auto off")
    assert "You were removed" in (await stage.tap(cy, sign_up(stage), "Enter")).text
    await play(stage, bo, *others, choose=easy)
    await stage.wait(PAUSE)
    await stage.dm(cy, "/forget yes")
    await stage.say(ann, "/event stop")
    assert "After 1 deal" in sign_up(stage).text and "Cy" not in sign_up(stage).text
    assert not any([await table_of(stage, person) for person in people])
    assert "Cy" not in json.dumps(await exported(host))
    await assert_standings(stage, host, 1)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("pdk 99", "1 to 12 rounds"),
        ("zjh", "is for Dou Dizhu"),
        ("pdk 25:00", "can't read"),
        ("join", "No club night"),
    ],
)
async def test_a_bad_event_says_why(stage, typed, answer):
    await stage.say(stage.ann, f"/event {typed}")
    assert answer in stage.last().text


async def test_notify_tells_those_who_ask_once_an_hour_until_they_stop_or_leave(stage):
    ann, bo, cy = stage.people
    for person in (bo, cy):
        await stage.say(person, "/notify")
    await stage.say(ann, "/deal ddz")
    told = stage.last(bo.dm)
    assert "Dou Dizhu has opened in Friday" in told.text and stage.said(ann.dm) == []
    await stage.tap(bo, told, "Join")
    assert "Bo" in stage.table().text
    await stage.say(ann, "/cancel")
    await stage.say(ann, "/deal pdk")
    assert stage.last(cy.dm).text == told.text
    await stage.skip(3600)
    stage.sandbox.leave(cy, stage.group)
    await stage.say(ann, "/event pdk")
    assert labels(stage.last(bo.dm)) == ["Enter", "🔕 Stop these"]
    assert stage.last(cy.dm).text == told.text
    await stage.press(bo, told, button(told, "🔕").data)
    await stage.skip(3600)
    before = len(bo.dm.history)
    await stage.say(ann, "/deal")
    assert len(bo.dm.history) == before
