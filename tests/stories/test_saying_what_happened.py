import re

import pytest

from core.zhajinhua import HandType, classify
from tests.deals import seed_where
from tests.stage import cards_in, labels


@pytest.fixture
async def dealt(stage, seeds):
    """Ann is first. She has a flush, Bo a high card and Cy a pair."""
    kinds = [HandType.FLUSH, HandType.HIGH_CARD, HandType.PAIR]
    seeds.append(
        seed_where("zjh", 3, lambda d: d.drawn_seat == 2 and [*map(classify, d.hands)] == kinds)
    )
    await stage.deal("zjh")
    return stage


async def test_whoever_is_knocked_out_is_told_how_by_a_new_message(dealt):
    stage, (ann, bo, cy) = dealt, dealt.people
    for user in stage.people:
        await stage.dm(user, "/call")
    old = stage.panel(bo).id
    await stage.dm(ann, "/compare 2")
    assert stage.panel(bo).id > old
    assert "lost a compare with 1·Ann" in stage.panel(bo).text
    old = stage.panel(cy).id
    await stage.wait(45)
    assert stage.panel(cy).id > old
    assert "Your time ran out" in stage.panel(cy).text
    assert "3·Cy ran out of time" in stage.table().text


async def test_a_compare_that_ends_the_hand_shows_in_the_dm_with_the_rivals_cards(dealt):
    stage, (ann, bo, cy) = dealt, dealt.people
    await stage.dm(bo, "/fold")
    await stage.dm(ann, "/compare")
    assert "1·Ann challenged 3·Cy and won" in stage.panel(cy).text
    assert set(cards_in(stage.panel(cy).text)) == {*stage.cards(cy), *stage.cards(ann)}
    assert not set(stage.cards(bo)) & set(cards_in(stage.panel(ann).text))


async def test_a_timeout_is_still_marked_after_a_restart(stage):
    await stage.deal("ddz")
    await stage.wait(45)
    await stage.restart()
    await stage.say(stage.on_turn(), "/pass")
    assert re.findall(r"passed(.*)", stage.table().text) == [" · ⏰ out of time", ""]


@pytest.mark.parametrize("command", ["/join", "/addbot", "/deal", "/leave", "/cancel"])
async def test_a_typed_lobby_command_brings_the_table_back_on_screen(stage, command):
    await stage.say(stage.ann, "/deal")
    await stage.say(stage.ann, "/addbot")
    for _ in range(4):
        await stage.say(stage.cy, "chat")
    await stage.say(stage.bo if command == "/join" else stage.ann, command)
    assert stage.said() == [stage.group.messages[-1]]


async def test_in_the_dm_a_lobby_command_is_answered_truly(stage):
    await stage.say(stage.ann, "/deal")
    await stage.dm(stage.bo, "/join")
    assert "tap Join there" in stage.last(stage.bo.dm).text
    await stage.dm(stage.ann, "/addbot")
    assert "The table in Friday shows it" in stage.last(stage.ann.dm).text


async def test_a_landlord_who_never_bid_is_explained(stage):
    await stage.deal("ddz")
    for _ in range(9):
        await stage.say(stage.on_turn(), "/pass")
    for message in (stage.table(), stage.panel(stage.on_turn())):
        assert "Nobody bid in three deals" in message.text


async def test_a_lobby_says_whom_it_waits_for_and_how_long(stage):
    await stage.deal("showdown")
    await stage.wait(45)
    await stage.tap(stage.ann, stage.table(), "Again")
    assert "Waiting for Bo & Cy" in stage.table().text
    await stage.restart(down_for=595)
    await stage.tap(stage.cy, stage.table(), "Join")
    assert "Waiting for Bo to" in stage.table().text
    assert "closes in 10 min" in stage.table().text
    assert "<code>/cut</code>" in stage.table().html  # a bare /cut would be a link that fails


async def test_a_private_games_rules_are_its_own(stage):
    await stage.choose("round_cap=5")
    await stage.deal("zjh")
    await stage.dm(stage.ann, "/deal zjh")
    group_panel, own_panel = stage.said(stage.ann.dm)
    for panel, cap in ((own_panel, 10), (group_panel, 5)):
        await stage.tap(stage.ann, panel, "Rules")
        assert f"After round {cap}," in stage.last(stage.ann.dm).text


async def test_a_saved_setting_is_named(stage):
    await stage.say(stage.ann, "/settings")
    toasts = [(await stage.tap(stage.ann, stage.last(), b)).text for b in ("Hints", "30", "简体")]
    assert toasts == [
        "Saved, from the next hand. Hints: off",
        "Saved, from the next hand. Turn clock: 30 s",
        "Saved. Language: 简体中文",
    ]


async def test_verify_takes_the_whole_commitment_and_top_says_what_it_leaves_out(stage):
    await stage.deal("showdown")
    commitment = re.search("[0-9a-f]{64}", stage.group.history[0].text)[0]
    await stage.wait(45)
    await stage.say(stage.ann, f"/verify {commitment.upper()}")
    assert commitment in stage.last().text
    await stage.say(stage.ann, f"/verify {commitment[:12]}{'0' * 52}")
    assert "no such finished hand" in stage.last().text
    await stage.say(stage.ann, "/top")
    assert "with a computer" in stage.last().text


@pytest.mark.parametrize("name", ["\u034f", "\u17b5\u17b4", "\ufe0f \u3164"])
async def test_a_name_that_draws_nothing_is_replaced(stage, name):
    await stage.say(stage.newcomer(name), "/deal")
    assert "1·Player" in stage.table().text


@pytest.mark.parametrize("way", ["announced", "members hidden", "unannounced"])
async def test_someone_removed_from_the_group_cannot_come_back_by_again(stage, way):
    await stage.deal("showdown")
    await stage.wait(45)
    stage.group.hides_members = way == "members hidden"
    if way == "unannounced":
        del stage.group.members[stage.cy.id]
    else:
        stage.sandbox.leave(stage.cy, stage.group)
    assert "no longer in" in (await stage.tap(stage.cy, stage.panel(stage.cy), "Again")).text
    await stage.tap(stage.bo, stage.panel(stage.bo), "Again")
    await stage.dm(stage.cy, "/cut rude")
    assert "1 of 17" in stage.table().text
    assert "rude" not in stage.table().text


@pytest.mark.parametrize(("version", "has_dm"), [("10.3", False), ("10.0", True), ("10.0", False)])
async def test_a_bystanders_taps_are_answered_alone_or_else_once(unstarted, version, has_dm):
    stage, unstarted.sandbox.version = unstarted, version
    await stage.start()
    await stage.deal("showdown")
    await stage.wait(45)
    result, dee = stage.table(), stage.newcomer(started=has_dm)
    for label in ("Ranking",) * 5 + ("Verify",) * 5:
        await stage.tap(dee, result, label)
    seen = " ".join(m.text for m in (*stage.group.seen_by(dee), *dee.dm.messages))
    assert "🏆 Ranking" in seen and "commitment" in seen
    assert len(stage.said()) == (3 if (version, has_dm) == ("10.0", False) else 1)


async def test_answers_to_a_single_are_in_order(stage):
    await stage.deal("ddz")
    await stage.dm(landlord := stage.on_turn(), "3")
    await stage.dm(landlord, str(stage.cards(landlord)[-1])[1:])
    singles = [label for label in labels(stage.panel(stage.on_turn())) if label[0] in "456789"]
    assert len(singles) > 2 and singles == sorted(singles)
