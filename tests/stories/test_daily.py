"""The day's deals, and a group's board."""

import json
from urllib.parse import unquote

import pytest

from tests.contests import DAY, easy, follow, hard, play, play_daily, table_of, timid, to_next_day
from tests.evening import exported
from tests.stage import button, cards_in, labels
from tools.rig.same_deals import differences, means, means_shown


async def test_a_day_from_the_groups_board_to_its_winner(stage, host):
    ann, bo, cy = stage.people
    await stage.say(ann, "/daily pdk")
    [board] = stage.said()
    for person, choose in ((ann, hard), (bo, timid)):
        await follow(stage, person, board, "Play Pao De Kuai")
        assert "deal 1 of 3" in stage.panel(person).text and len(stage.cards(person)) <= 16
        for _ in range(2):
            await play(stage, person, choose=choose)
            await stage.tap(person, stage.last(person.dm), "Next deal")
        await play(stage, person, choose=choose)
    await play_daily(stage, cy, "pdk", easy)  # who never asked to be on the board
    await to_next_day(stage)

    hands = await exported(host)
    assert {hand["series"] for hand in hands} == {"daily"}
    assert len({hand["deal"] for hand in hands}) == 3
    assert [hand["seats"][0]["level"] for hand in hands[:4]] == ["easy", "normal", "hard", None]
    assert {seat["level"] for hand in hands for seat in hand["seats"][1:]} == {"hard"}
    true, shown = means(hands, 3), means_shown(board.text)
    assert shown.keys() == {"Ann", "Bo"} and differences(shown, true) == []
    assert stage.said() == [board, stage.last()] and "Ann" in stage.last().text
    assert "Bo" not in stage.last().text and stage.public_cards() == set()
    await stage.say(ann, "/top")
    assert "No ranking yet" in stage.last().text
    stats = json.loads((await host("stats", "--json")).out)
    assert stats["series"] == [{"series": "daily", "hands": 7, "players": 3, "groups": 0}]


@pytest.mark.parametrize("game", ["ddz", "guandan"])
async def test_the_same_moves_get_the_same_answers_and_the_first_player_has_a_score(
    stage, host, game
):
    result = await play_daily(stage, stage.ann, game)
    *_, computer, own = await exported(host)
    assert [move["move"] for move in own["moves"]] == [move["move"] for move in computer["moves"]]
    assert f"{round(means(await exported(host), 1)['Ann'], 1):g}%" in result.text
    assert all(level in result.text for level in ("🤖 Easy", "🤖 Normal", "🤖 Hard"))
    assert own["rules"] == {} and not any(move["move"].startswith("give") for move in own["moves"])


async def test_a_worse_result_says_where_it_parted_and_steps_through_the_best(stage):
    await play_daily(stage, stage.bo, "pdk")
    result = await play_daily(stage, stage.ann, "pdk", timid)
    assert "where Best player chose" in result.text and "Bo" not in result.text
    await stage.tap(stage.ann, result, "▶ Best player")
    steps = stage.last(stage.ann.dm)
    assert "where Best player chose" in steps.text and "Bo" not in steps.text
    await stage.tap(stage.ann, steps, "⏮")
    assert len(set(cards_in(steps.text))) == 48 and "Step 0 of" in steps.text


async def test_a_hand_may_part_from_the_best_in_the_bidding(stage):
    def rash(table, seat):
        return (
            table.hand.state.legal_moves(seat)[-2]
            if table.hand.state.public.landlord is None
            else timid(table, seat)
        )

    results = [await play_daily(stage, stage.ann, "ddz", rash) for _ in range(3)]
    assert any("At your turn 1 you chose Bid 3" in result.text for result in results)


async def test_my_day_has_my_place_my_streak_and_lines_to_share(stage):
    ann, bo, _ = stage.people
    await play_daily(stage, ann, "pdk")
    await to_next_day(stage)
    await play_daily(stage, bo, "pdk", hard, deals=3)
    day = await play_daily(stage, ann, "pdk", timid, deals=4)
    assert "number 2 of 2" in day.text and "2 days in a row" in day.text
    shared = unquote(button(day, "Share").url)
    assert "start=daily-pdk" in shared and "🔥2" in shared and not cards_in(shared)
    await stage.skip(2 * DAY)
    await play_daily(stage, ann, "pdk")
    await stage.press(ann, day, "report:::day pdk")
    assert "Nobody else has played yet" in (text := stage.last(ann.dm).text) and "🔥" not in text


async def test_the_welcome_explains_the_days_deals_before_it_spends_a_try(stage):
    await stage.dm(stage.ann, "/start")
    await stage.tap(stage.ann, stage.last(stage.ann.dm), "📅")
    day = stage.last(stage.ann.dm)
    assert "one try at each" in day.text and await table_of(stage, stage.ann) is None
    await stage.tap(stage.ann, day, "📅 Guandan")
    assert (await table_of(stage, stage.ann)).game_key == "guandan"


async def test_there_is_one_try_and_no_help(stage):
    ann = stage.ann
    stage.sandbox.say(ann, ann.dm, "/daily")
    await stage.dm(ann, "/daily")
    first = await table_of(stage, ann)
    assert {"Hint", "Auto-play"}.isdisjoint(labels(stage.panel(ann)))
    for command, answer in (
        ("/hint", "no hints"),
        ("/auto", "no hints"),
        ("/cut x", "can't be changed"),
    ):
        await stage.dm(ann, command)
        assert answer in stage.last(ann.dm).text
    await stage.restart(down_for=3600)
    for command in ("/leave", "/cancel"):
        await stage.dm(ann, command)
        assert "one try" in stage.last(ann.dm).text
        await stage.dm(ann, "/daily")
        assert (await table_of(stage, ann)).hand_id == first.hand_id
    await stage.dm(ann, "/cancel")
    await stage.tap(ann, question := stage.last(ann.dm), "Give up")
    assert "Deal 1  Not finished" in question.text
    await stage.dm(ann, "/daily")
    assert (await table_of(stage, ann)).deal != first.deal and "deal 2" in stage.panel(ann).text


async def test_being_forgotten_gives_no_second_try_and_changes_nobodys_score(stage, host):
    ann, bo, _ = stage.people
    for person in (ann, bo):
        await stage.say(person, "/daily")
        await play_daily(stage, person, "pdk", timid if person is ann else hard)
    await stage.wait(6)
    before = means_shown(stage.last().text)
    await stage.dm(ann, "/forget yes")
    await stage.wait(6)
    assert means_shown(stage.last().text) == {"Bo": before["Bo"]}
    await stage.dm(ann, "/daily pdk")
    assert "You had your try" in stage.last(ann.dm).text
    await to_next_day(stage)
    await stage.dm(ann, "/daily pdk")
    assert "deal 1" in stage.panel(ann).text


async def test_the_day_turns_in_the_hosts_zone_and_closes_a_hand_in_play(unstarted, host):
    stage, ann = unstarted, unstarted.ann
    await stage.start(timezone="asia/shanghai")
    await stage.dm(ann, "/daily pdk")
    old, panel = await table_of(stage, ann), stage.panel(ann)
    await stage.skip(16 * 3600 - stage.clock.time % DAY - 2)
    assert await table_of(stage, ann)
    await stage.wait(3)
    assert "closed before you finished" in stage.last(ann.dm).text
    assert "That table is over" in (await stage.press(ann, panel, f"pass:{old.hand_id}::")).text
    await stage.dm(ann, "/daily pdk")
    assert (await table_of(stage, ann)).deal != old.deal and await exported(host) == []


async def test_a_board_adds_up_days_and_lists_only_those_still_there(stage):
    ann, bo, cy = stage.people
    quiet = stage.sandbox.add_group("Quiet", [cy])
    await stage.say(cy, "/daily", quiet)
    for person in (ann, bo):
        await stage.say(person, "/daily pdk")
    days = []
    for _ in range(2):
        for person in (ann, bo):
            await play_daily(stage, person, "pdk")
        await to_next_day(stage)
        days.append(means_shown(stage.said()[-2].text)["Ann"])
    assert len(stage.said()) == 4 and len(stage.said(quiet)) == 1
    stage.sandbox.leave(bo, stage.group)
    await stage.tap(ann, board := stage.said()[-2], "Week")
    assert f"Ann  {round(sum(days))} · 2 days" in board.text and "Bo" not in board.text
    await stage.say(ann, "/daily off")
    await play_daily(stage, ann, "pdk")
    await stage.wait(10)
    assert not any("🥇" in message.text for message in stage.said()[4:])


async def test_a_board_follows_its_group_to_a_supergroup(stage):
    old = stage.sandbox.add_group("Old", stage.people, supergroup=False)
    await stage.say(stage.ann, "/daily", old)
    await play_daily(stage, stage.ann, "pdk")
    new = stage.sandbox.upgrade(old)
    await stage.settle()
    await play_daily(stage, stage.ann, "pdk")
    await to_next_day(stage)
    assert ["Best of" in message.text for message in stage.said(new)] == [False, True]


async def test_only_the_offered_games_have_days(unstarted):
    await unstarted.start(games="showdown,pdk")
    for typed, answer in (
        ("ddz", "turned that game off"),
        ("showdown", "is for Dou Dizhu"),
        ("", "Pao De Kuai"),
    ):
        await unstarted.dm(unstarted.ann, f"/daily {typed}")
        assert answer in unstarted.last(unstarted.ann.dm).text
