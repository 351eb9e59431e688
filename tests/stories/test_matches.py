import re

import pytest

from bot.sandbox import Fault
from tests.evening import PAUSE, deal_showdowns, show_all, starting, totals_in
from tests.stage import labels


async def test_a_match_deals_itself_and_ends_with_a_summary(stage, seeds):
    deal_showdowns(seeds, 3, 1, 0, 1)
    await stage.deal("showdown 3")
    await show_all(stage, stage.people)
    assert "After hand 1 of 3\nBo +2 · Ann −1 · Cy −1" in starting("🏆", stage)[0].text
    assert "Hand 2 of 3" in stage.table().text
    await stage.restart()
    for _ in range(2):
        await stage.wait(PAUSE)
        await show_all(stage, stage.people)
    [summary] = starting("🏁", stage)
    assert summary.text.startswith("🏁 Bo won the match")
    assert totals_in(summary) == {"Bo": 3, "Ann": 0, "Cy": -3}
    assert summary.photo
    assert totals_in(starting("🏁", stage, stage.cy.dm)[0]) == totals_in(summary)
    await stage.tap(stage.cy, summary, "Again")
    assert "A match of 3 hands" in stage.table().text


async def test_two_people_who_are_forgotten_are_not_added_into_one_winner(stage, seeds):
    deal_showdowns(seeds, 4, 0, 1, 2, 2)
    await stage.deal("showdown 9", four := [*stage.people, dee := stage.newcomer()])
    for _ in range(4):
        await stage.wait(PAUSE)
        await show_all(stage, four)
    for person in (stage.ann, stage.bo):
        await stage.say(person, "/leave")
        await stage.dm(person, "/forget yes")
    for person in (stage.cy, dee):
        await stage.say(person, "/stop")
    [summary] = starting("🏁", stage)
    assert re.findall(r"(\w+)  (\S+)$", summary.text, re.MULTILINE) == [
        ("Cy", "+4"),
        ("Player", "0"),
        ("Player", "0"),
        ("Dee", "−4"),
    ]


async def test_nor_are_two_who_had_the_same_seat_in_turn(stage, seeds):
    deal_showdowns(seeds, 3, 2, 2)
    await stage.deal("showdown 9")
    await show_all(stage, stage.people)
    await stage.say(stage.cy, "/leave")
    await stage.say(dee := stage.newcomer(), "/join")
    await stage.wait(PAUSE)
    await show_all(stage, [stage.ann, stage.bo, dee])
    await stage.say(dee, "/leave")
    for person in (stage.cy, dee):
        await stage.dm(person, "/forget yes")
    for person in (stage.ann, stage.bo):
        await stage.say(person, "/stop")
    assert re.findall(r"Player  (\S+)", starting("🏁", stage)[0].text) == ["+2", "+2"]


async def test_a_lobby_closes_ten_minutes_after_the_last_thing_that_happened_in_it(stage):
    await stage.say(stage.ann, "/deal ddz")
    await stage.wait(590)
    await stage.say(stage.bo, "/join")
    await stage.wait(590)
    assert "Join" in labels(stage.last())[0]
    await stage.wait(11)
    assert "closed" in stage.last().text


@pytest.mark.parametrize("in_group", [True, False])
async def test_the_last_result_comes_before_the_summary_though_a_call_is_slow(stage, in_group):
    ann, chat = stage.ann, stage.group if in_group else stage.ann.dm
    for text in ("/deal showdown 2", *["/addbot", "/deal"] * in_group, "/show"):
        await stage.say(ann, text, chat)
    stage.sandbox.fault = lambda call: Fault(hang=True) if call.chat_id == chat.id else None
    stage.hung_calls = 1
    for text in ("/deal", "/show"):
        await stage.say(ann, text, chat)
    await stage.wait(2)
    stage.sandbox.fault, stage.hung_calls = None, 0
    stage.sandbox.release()
    await stage.settle()
    assert [m.text[0] for m in stage.said(chat)] == ["🏆", "🏆", "🏁"]


async def test_the_pause_shows_the_next_commitment_and_takes_a_cut(stage):
    await stage.deal("showdown 2")
    await show_all(stage, stage.people)
    sealed = re.search(r"[0-9a-f]{64}", stage.table().text)[0]
    await stage.say(stage.newcomer(), "/cut 好运")
    await stage.wait(PAUSE)
    await show_all(stage, stage.people)
    await stage.say(stage.cy, "/verify")
    assert sealed in stage.last().text
    assert "好运" in stage.last().text


@pytest.mark.parametrize(
    "typed", ["ddz 10", "10 ddz", "DDZ x10", "斗地主 十局", "鬥地主１０把", "ddz10"]
)
async def test_a_length_may_be_typed_any_ordinary_way(stage, typed):
    await stage.say(stage.ann, f"/deal {typed}")
    assert "Dou Dizhu · 1 of 3" in stage.table().text
    assert "A match of 10 hands" in stage.table().text


@pytest.mark.parametrize("length", ["0", "51", "9" * 150])
async def test_a_length_out_of_range_is_refused(stage, length):
    await stage.say(stage.ann, f"/deal ddz {length}")
    assert "1 to 50 hands" in stage.last().text


async def test_the_lobby_offers_lengths(stage):
    await stage.say(stage.ann, "/deal")
    assert len(labels(stage.table())) == 8  # a first table stays simple
    await stage.tap(stage.ann, stage.table(), "⇄")
    await stage.tap(stage.ann, stage.table(), "×5")
    assert "A match of 5 hands" in stage.table().text
    await stage.tap(stage.ann, stage.table(), "⇄")
    assert "✓ ×5" in labels(stage.table())


async def test_the_players_drop_a_hand_and_then_stop_without_an_admin(stage):
    bo, cy = players = stage.people[1:]
    await stage.deal("showdown 5", players)
    await show_all(stage, players)
    await stage.wait(PAUSE)
    before = stage.cards(bo)
    await stage.tap(bo, stage.table(), "Drop hand")
    assert "Asking to drop this hand, with no points moved: Bo" in stage.table().text
    await stage.dm(cy, "/cancel")
    assert "Hand 2 of 5" in stage.table().text
    await stage.wait(PAUSE)
    assert stage.cards(bo) != before
    for player in players:
        await stage.tap(player, stage.table(), "End match")
    await show_all(stage, players)
    assert "hands played: 2\nIt was to be 5, and ended early." in stage.last().text
    await stage.wait(60)
    assert len(starting("🏆", stage)) == 2


async def test_a_move_takes_back_a_vote_to_drop(stage):
    await stage.deal("ddz")
    first = stage.on_turn()
    await stage.dm(first, "/cancel")
    await stage.dm(first, "/bid 1")
    for other in stage.people:
        if other is not first:
            await stage.dm(other, "/cancel")
    assert "Asking to drop" in stage.table().text


@pytest.mark.parametrize("game", ["showdown", "zjh", "ddz"])
async def test_a_match_that_everyone_walked_away_from_stops(stage, game):
    await stage.deal(f"{game} 10")
    await stage.wait(330)
    assert any("obody was playing" in message.text for message in stage.said())
    assert len(starting("🏆", stage)) <= 1
    await stage.say(stage.ann, "/table")
    assert "no table open" in stage.last().text


async def test_someone_leaves_in_the_pause_and_someone_absent_is_unseated(stage):
    ann, bo, cy = stage.people
    dee = stage.newcomer()
    await stage.deal("showdown 4", [*stage.people, dee])
    await show_all(stage, [ann, bo, dee])
    await stage.wait(45)
    assert "3·Cy · away" in stage.table().text
    await stage.say(ann, "/kick 2")
    assert "Only a computer or someone absent" in stage.last().text
    await stage.tap(ann, stage.table(), "✖️ 3·Cy")
    await stage.tap(dee, stage.table(), "Leave")
    await stage.wait(PAUSE)
    await show_all(stage, [ann, bo])
    assert {*totals_in(starting("🏆", stage)[1])} == {"Ann", "Bo"}
    assert "After hand 1 of 4" in stage.last(cy.dm).text


async def test_alone_there_is_no_clock_for_a_week(stage):
    await stage.dm(stage.ann, "/deal showdown")
    await stage.restart(down_for=7 * 24 * 3600 - 60)
    assert stage.panel(stage.ann).text.endswith("👉 Your turn")
    await stage.wait(61)
    assert "waited a week, so it closed. No points moved" in stage.last(stage.ann.dm).text
    await stage.dm(stage.ann, "/score")
    assert "haven't finished a hand" in stage.last(stage.ann.dm).text


async def test_a_group_may_take_five_minutes_a_turn(stage):
    await stage.say(stage.ann, "/settings")
    assert "1 h" in labels(stage.last())
    await stage.tap(stage.ann, stage.last(), "5 min")
    await stage.deal("showdown")
    await stage.wait(299)
    assert not stage.is_over()
    await stage.wait(1)
    assert stage.is_over()


async def test_a_move_sent_in_the_pause_is_answered(paced):
    await paced.deal("showdown 2")
    await paced.wait(5)
    await show_all(paced, paced.people)
    await paced.wait(5)
    await paced.say(paced.ann, "/show")
    await paced.wait(9)
    assert any("been dealt" in m.text for m in (*paced.said(), *paced.said(paced.ann.dm)))


async def test_nobody_drops_a_hand_behind_an_absent_players_back(stage):
    await stage.deal("showdown 3", stage.people[:2])
    await show_all(stage, [stage.ann])
    await stage.wait(45 + PAUSE)
    await stage.tap(stage.ann, stage.table(), "Drop hand")
    assert "Asking to drop" in stage.table().text


async def test_a_hand_that_was_played_is_scored_though_everyone_then_goes(stage):
    await stage.deal("ddz 3")
    await stage.dm(landlord := stage.on_turn(), "/bid 3")
    for peasant in (person for person in stage.people if person is not landlord):
        await stage.dm(peasant, "/leave")
    await stage.wait(100)
    assert "hands played: 1" in stage.last().text


async def test_votes_to_end_a_match_last_through_a_deal_and_a_drop(stage):
    ann, bo = players = stage.people[:2]
    await stage.deal("showdown 5", players)
    await show_all(stage, players)
    await stage.dm(ann, "/stop")
    await stage.wait(PAUSE)
    for player, command in ((bo, "/stop"), (ann, "/cancel"), (bo, "/cancel")):
        await stage.dm(player, command)
    assert "hands played: 1" in stage.last().text
