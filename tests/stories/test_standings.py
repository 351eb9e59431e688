import sqlite3
from contextlib import closing

import pytest

from tests.evening import PAUSE, deal_showdowns, show_all, starting, totals_in
from tests.stage import labels

DAY = 24 * 3600


async def play(stage):
    await stage.deal("showdown", stage.people[:2])
    await show_all(stage, stage.people[:2])


async def test_the_tabs_of_one_message_rank_tonight_the_week_the_month_and_a_game(stage, seeds):
    deal_showdowns(seeds, 2, 0, 0, 0, 0)
    for days_to_the_next in (30, 10, 2, 0):
        await play(stage)
        await stage.restart(down_for=days_to_the_next * DAY)
    await stage.say(stage.cy, "/top")
    page = stage.last()
    assert totals_in(page) == {"Ann": 4, "Bo": -4}
    for tab, points in (("Tonight", 1), ("Week", 2), ("Month", 3), ("Showdown", 3)):
        await stage.tap(stage.cy, page, tab)
        assert stage.last().id == page.id
        assert totals_in(stage.last()) == {"Ann": points, "Bo": -points}
        assert f"✓ {tab}" in labels(stage.last())
    await stage.tap(stage.cy, page, "Dou Dizhu")
    assert "No hands yet" in stage.last().text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("今晚", "Ranking · Tonight"),
        ("ddz WEEK", "Ranking · Week · Dou Dizhu"),
        ("本週比大小", "Ranking · Week · Showdown"),
        ("yesterday", "I don't know the ranking “yesterday”"),
    ],
)
async def test_top_takes_or_refuses_its_argument(stage, typed, answer):
    await play(stage)
    await stage.say(stage.cy, f"/top {typed}")
    assert answer in stage.last().text


async def test_score_has_streaks_and_the_best_hand(stage, seeds):
    deal_showdowns(seeds, 2, 0, 0, 0, 1, 0)
    for _ in range(5):
        await play(stage)
    await stage.say(stage.ann, "/score")
    assert "best hand +1 · streak 1, longest 3" in stage.last().text


async def test_forget_reaches_matches_streaks_and_evenings(stage, database_file):
    zed = stage.newcomer("Zed")
    await stage.dm(zed, "/autopass")
    await stage.deal("showdown 2", players := [stage.ann, zed])
    await show_all(stage, players)
    await stage.wait(PAUSE)
    await show_all(stage, players)
    await stage.dm(zed, "/forget")
    await stage.tap(zed, stage.last(zed.dm), "")
    await stage.restart(down_for=3 * DAY)
    await stage.wait(2)
    with closing(sqlite3.connect(database_file)) as db:
        stored = "\n".join(db.iterdump())
    assert [line for line in stored.splitlines() if str(zed.id) in line or "Zed" in line] == []


async def tap_any(stage, person, *verbs):
    """The last button in their DM for the first of these verbs that has one."""
    for message in stage.said(person.dm)[-1:]:
        live = [b.data for row in message.buttons for b in row if b.data]
        if fitting := [
            data for verb in verbs for data in live[::-1] if data.startswith(f"{verb}:")
        ]:
            await stage.press(person, message, fitting[0])


@pytest.mark.parametrize("language", ["en", "zh-hans", "zh-hant"])
async def test_an_evening_for_seven(paced, language):
    """A match at one table, single hands with a queue at the other, and a restart in between."""
    stage = paced
    names = ("Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo")
    everyone = [stage.newcomer(name, language=language) for name in names]
    match, singles, latecomer = everyone[:3], everyone[3:6], everyone[6]

    async def act(person, text):
        await stage.say(person, text)
        await stage.wait(4)

    for (first, *others), wish in ((singles, "ddz"), (match, "ddz 3")):
        await act(first, f"/deal {wish}")
        for other in others:
            await act(other, "/join")
        if wish == "ddz":
            await act(latecomer, "/join")
    restarted, give_up = False, stage.clock.time + 900
    while not (starting("🏁", stage) and starting("🏆", stage, latecomer.dm)):
        assert stage.clock.time < give_up
        for person in everyone:
            more = person in singles and len(starting("🏆", stage, person.dm)) == 1
            await tap_any(stage, person, "bid", "play", "pass", *["again"] * more)
        await stage.wait(3)
        if starting("🏆", stage) and not restarted:
            restarted = True
            await stage.restart(down_for=20)
    await stage.wait(60)
    earned = dict.fromkeys(names, 0)
    for result in starting("🏆", stage):
        for name, points in totals_in(result).items():
            earned[name] += points
    assert totals_in(starting("🏁", stage)[0]) == {name: earned[name] for name in names[:3]}
    assert len(starting("🏆", stage)) == 5
    await act(latecomer, "/top tonight")
    assert totals_in(stage.last()) == earned
    assert stage.refused_calls(429) == []
