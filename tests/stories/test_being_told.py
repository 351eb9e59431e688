"""Nobody is left to wonder what happened, or where an answer went."""

import re

import pytest

from bot.sandbox import Fault
from tests.deals import guandan_seed, seed_where
from tests.evening import PAUSE, deal_showdowns, show_all, starting
from tests.stage import cards_in, labels
from tests.stories.test_flood_limits import Bettors, crowd
from tests.stories.test_invitations import invite
from tests.stories.test_queues_and_tables import play_out


@pytest.mark.parametrize("has_dm", [True, False])
async def test_the_loser_who_makes_way_is_told_and_can_queue_from_there(stage, has_dm):
    await stage.deal("ddz")
    await stage.say(stage.newcomer(), "/join")
    if not has_dm:
        stage.sandbox.fault = lambda call: (
            Fault(status=403) if "lost the most" in call.text("text") and call.chat_id > 0 else None
        )
    points = await play_out(stage, stage.people)
    loser = min(stage.people, key=lambda person: points[person.name])
    chats = [stage.group, *(person.dm for person in stage.people)]
    [notice] = [message for chat in chats for message in starting("🚶", stage, chat)]
    assert notice.chat is (loser.dm if has_dm else stage.group)
    assert f"{loser.name}, you lost the most" in notice.text
    await stage.tap(loser, notice, "Play next")
    assert f"Next up: {loser.name}" in stage.table().text


async def test_dm_players_hear_once_that_a_match_lacks_a_player_until_it_has_one(stage):
    ann, bo, cy = stage.people
    await stage.deal("ddz 3")
    await stage.dm(cy, "/leave")
    for person in (ann, bo):
        await stage.dm(person, "/auto")
    await stage.say(ann, "/cut again")
    for person in (ann, bo):
        assert "waiting for another player (Friday · Dou Dizhu)" in stage.last(person.dm).text
        assert sum(message.text.startswith("⏸") for message in person.dm.history) == 1
    assert starting("⏸", stage, cy.dm) == []
    await stage.tap(bo, stage.last(bo.dm), "Add computer")
    assert starting("⏸", stage, ann.dm) == starting("⏸", stage, bo.dm) == []
    await stage.wait(PAUSE)
    assert "Hand 2 of 3" in stage.panel(ann).text


async def test_an_invited_match_says_so_when_someone_leaves_in_its_pause(stage, seeds):
    deal_showdowns(seeds, 2, 1)
    ann, bo = friends = stage.people[:2]
    await stage.dm(bo, await invite(stage, "showdown 3"))
    await stage.dm(ann, "/deal")
    await show_all(stage, friends)
    assert starting("⏸", stage, ann.dm) == []
    await stage.dm(bo, "/leave")
    await stage.tap(ann, starting("⏸", stage, ann.dm)[0], "End match")
    assert starting("⏸", stage, ann.dm) == []
    assert "Bo won the match" in stage.last(ann.dm).text


def bubbles(stage):
    return [m.text for m in stage.group.messages if m.from_bot and m.receiver]


@pytest.mark.parametrize(
    "fault",
    [Fault(retry_after=20), Fault(status=502), Fault(drop=True), Fault(status=400)],
    ids=["flood", "server error", "no answer", "refused"],
)
async def test_a_placeholder_that_cannot_be_filled_is_deleted_even_after_a_restart(stage, fault):
    await stage.deal("showdown")
    stage.sandbox.fault = lambda call: fault if call.method.startswith("editEph") else None
    await stage.say(stage.ann, "/hand")
    await stage.restart()
    await stage.wait(40)
    assert bubbles(stage) == []
    assert cards_in(stage.last(stage.ann.dm).text) == stage.cards(stage.ann)
    assert not stage.last(stage.ann.dm).buttons  # the answer, and not the deal's panel


async def test_placeholders_from_an_outage_are_deleted_once_it_is_over(stage):
    await stage.deal("showdown")
    stage.sandbox.fault = lambda call: Fault(status=502) if "Ephemeral" in call.method else None
    await stage.say(stage.ann, "/hand")
    await stage.wait(3)
    assert len(bubbles(stage)) > 1
    stage.sandbox.fault = lambda call: None
    await stage.wait(30)
    assert [*map(cards_in, bubbles(stage))] == [stage.cards(stage.ann)]


async def test_a_placeholder_whose_id_is_lost_says_what_to_do(stage):
    await stage.deal("showdown")
    faults = [Fault(drop=True, after=True)]
    stage.sandbox.fault = lambda c: faults.pop() if faults and c.method == "sendMessage" else None
    await stage.say(stage.ann, "/hand")
    await stage.wait(2)
    lost, panel = bubbles(stage)
    assert "ask again" in lost
    assert cards_in(panel) == stage.cards(stage.ann)


def pointers(stage):
    return [message for message in stage.group.history if message.text.startswith("📬")]


async def test_answers_that_a_busy_group_has_no_room_for_share_one_pointer(paced):
    askers = [paced.newcomer(f"P{n}") for n in range(20)]
    for number, asker in enumerate(askers):
        await paced.say(asker, f"/deal x{number}", ephemeral=False)
    await paced.wait(70)
    assert sum(bool(paced.said(asker.dm)) for asker in askers) > 5
    assert len(pointers(paced)) == 1
    assert paced.refused_calls(429) == []


async def test_while_play_takes_the_whole_budget_the_table_carries_the_pointer(paced):
    table = Bettors(paced, crowd(paced, 10))
    await table.deal()
    for second in range(40):
        await table.call()
        if second == 20:
            await paced.say(paced.bo, "/rules", ephemeral=False)
        await paced.wait(1)
    assert "You asked in Friday" in paced.last(paced.bo.dm).text
    assert "Look in your DM" in paced.table().text
    assert pointers(paced) == []


async def test_a_private_answer_by_dm_leaves_a_pointer_once_a_minute(stage):
    await stage.deal("ddz")
    for person in stage.people:
        await stage.say(person, "/hand", ephemeral=False)
    assert len(pointers(stage)) == 1
    await stage.wait(61)
    await stage.say(stage.ann, "/hand", ephemeral=False)
    assert len(pointers(stage)) == 2
    assert len(starting("📬", stage)) == 1


async def test_nobody_is_pointed_to_a_dm_that_did_not_arrive(stage):
    await stage.deal("ddz")
    await stage.say(stage.newcomer(started=False), "/play 3", ephemeral=False)
    assert labels(stage.last()) == ["Show me"]
    assert pointers(stage) == []


async def test_where_it_can_the_pointer_is_for_the_asker_alone(stage):
    await stage.deal("ddz")
    await play_out(stage, stage.people)
    await stage.say(stage.ann, "/review", ephemeral=True)
    assert "Look in your DM" in stage.ephemeral(stage.ann).text
    assert pointers(stage) == []


async def test_my_score_names_every_game_and_the_command_has_the_rest(stage):
    ann = stage.ann
    await stage.deal("showdown")
    await show_all(stage, stage.people)
    await stage.deal("zjh")
    for person in (stage.bo, stage.cy):
        await stage.dm(person, "/fold")
    for game, players in (("ddz", stage.people), ("guandan", [*stage.people, stage.newcomer()])):
        await stage.deal(game, players)
        for person in players:
            await stage.dm(person, "/auto")
    alert = (await stage.tap(ann, stage.table(), "My score")).text
    assert alert.count(" of 1") == 4
    assert "…" not in alert
    await stage.say(ann, "/score", ephemeral=False)
    assert "streak 1" in stage.last().text


async def test_an_alert_shows_a_long_hand_whole_or_not_at_all(stage, seeds):
    seeds.append(guandan_seed("B B R R"))
    ann, bo, cy = stage.people
    await stage.restart(ephemeral=False)
    await stage.deal("guandan", [ann, bo, stage.newcomer("🐼" * 16), cy])
    cards = (await stage.tap(ann, stage.table(), "My cards")).text
    hint = (await stage.tap(ann, stage.table(), "Hint")).text
    assert len(cards_in(cards)) == 27
    assert "% to win" in hint
    assert "…" not in cards + hint


async def test_whoever_folds_blind_is_not_told_what_blind_play_costs(stage):
    await stage.deal("zjh")
    await stage.dm(stage.ann, "/fold")
    alert = (await stage.tap(stage.ann, stage.table(), "My cards")).text
    for text in (alert, stage.panel(stage.ann).text):
        assert "You folded" in text
        assert "pay half" not in text
    assert "pay half" in stage.panel(stage.bo).text


async def test_dou_dizhu_never_letters_a_joker_though_letters_can_be_typed(stage, seeds):
    jokers, ann = {*cards_in("🃏B 🃏R")}, stage.ann
    seeds.append(seed_where("ddz", 3, lambda d: d.drawn_seat == 0 and jokers <= {*d.hands[0]}))
    await stage.deal("ddz")
    for text in ("/bid 3", "/rules", "/hint", "/play B"):
        await stage.dm(ann, text)
    assert "played 🃏small" in stage.table().text
    assert "Unseen: 🃏big" in stage.panel(stage.bo).text
    shown = [m for chat in (stage.group, ann.dm, stage.bo.dm) for m in chat.history if m.from_bot]
    assert not re.search(r"\b[BR]+\b", " ".join(t for m in shown for t in (m.text, *labels(m))))


async def test_guandan_names_jokers_in_plays_and_in_the_counter(stage, seeds):
    seeds.append(guandan_seed("B B R"))
    four = [*stage.people, stage.newcomer()]
    await stage.deal("guandan", four)
    assert "🃏big×1" in stage.panel(stage.ann).text
    await stage.dm(stage.ann, "/play BB")
    assert "To beat: 🃏small🃏small" in stage.table().text
