"""A second tap, a second copy or a stale button never costs points."""

import sqlite3

import pytest

from tests.deals import seed_where
from tests.stage import button, labels


async def double_tap(stage, user, chat, first, then, gap=0.3):
    """The second tap lands on whatever button the redraw has put under the finger."""
    await stage.tap(user, stage.last(chat), first)
    await stage.wait(gap)
    return await stage.tap(user, stage.last(chat), then)


@pytest.mark.parametrize("gap", [0.2, 0.4])
async def test_a_double_tap_on_deal_folds_nobody(paced, gap):
    await paced.say(paced.ann, "/deal zjh")
    await paced.say(paced.bo, "/join")
    await paced.wait(5)
    second = await double_tap(paced, paced.ann, paced.group, "Deal", "Fold", gap)
    assert "counts once" in second.text
    await paced.wait(5)
    assert "Pot 2" in paced.table().text


async def test_a_double_tap_on_raise_only_raises_and_fold_keeps_its_place(paced):
    await paced.deal("zjh")
    await paced.wait(5)
    user = paced.on_turn()
    before = [[b.text for b in row] for row in paced.panel(user).buttons]
    await double_tap(paced, user, user.dm, "Raise to 5", "Fold")
    after = [[b.text for b in row] for row in paced.panel(user).buttons]
    assert (before[-2], after[-2]) == (["Look", "Call 1", "Fold"], ["Look", "⏳", "Fold"])
    assert before[-1] == after[-1]
    assert "Pot 8" in paced.table().text
    assert "folded" not in paced.table().text


async def test_a_double_tap_on_again_alone_bets_nothing(paced, seeds):
    ann = paced.ann
    await paced.dm(ann, "/deal zjh")
    await paced.dm(ann, "/auto")
    await paced.wait(200)
    seeds.append(seed_where("zjh", 4, lambda deal: deal.drawn_seat == 3))
    await double_tap(paced, ann, ann.dm, "Again", "Fold")
    await paced.wait(2)
    assert "1·Ann · blind · paid 1" in paced.panel(ann).text


async def test_a_double_tap_changes_a_setting_once_and_seats_one_computer(paced):
    await paced.say(paced.ann, "/settings")
    await paced.wait(5)
    await double_tap(paced, paced.ann, paced.group, "Hints", "Hints")
    await paced.wait(5)
    assert "Hints: off" in labels(paced.last())
    await paced.say(paced.ann, "/deal ddz")
    await paced.wait(5)
    assert (
        await double_tap(paced, paced.ann, paced.group, "Add computer", "Add computer")
    ).text is None
    await paced.wait(5)
    assert "2 of 3" in paced.table().text


async def test_the_picker_is_quick_and_with_pacing_off_there_is_no_guard(paced):
    await paced.deal("ddz")
    await paced.wait(5)
    await paced.dm(user := paced.on_turn(), "3")
    await paced.wait(5)
    await double_tap(paced, user, user.dm, "Single …", "‹ Back", gap=0.5)
    assert "Single …" in labels(paced.panel(user))
    await paced.restart(pacing=False)
    await double_tap(paced, user, user.dm, "Single …", "‹ Back", gap=0)
    assert "Single …" in labels(paced.panel(user))


async def test_a_bid_sent_twice_does_not_also_lead(paced, seeds):
    seeds.append(seed_where("ddz", 3, lambda d: d.drawn_seat == 0 and d.hands[0][0].rank == 3))
    await paced.deal("ddz")
    await paced.wait(5)
    for _ in range(2):
        await paced.dm(paced.ann, "3")
        await paced.wait(1)
    assert "came twice" in paced.last(paced.ann.dm).text
    await paced.wait(3)
    assert "landlord · 20 left" in paced.table().text
    await paced.dm(paced.ann, "3")
    await paced.wait(4)
    assert "landlord · 19 left" in paced.table().text


async def test_a_call_at_another_price_is_refused(stage):
    await stage.deal("zjh")
    await stage.dm(user := stage.on_turn(), "/call 10")
    assert "A call costs 1" in stage.last(user.dm).text
    await stage.dm(user, "Call 1")
    assert "Pot 4" in stage.table().text


async def test_a_bystanders_old_button_changes_no_waiting_lobby(stage):
    await stage.say(stage.cy, "/start")
    welcome = stage.last()
    await stage.deal("showdown", [stage.ann, stage.bo])
    await stage.wait(45)
    result = stage.table()
    await stage.say(stage.ann, "/deal zjh")
    await stage.say(stage.bo, "/join")
    await stage.tap(stage.cy, lobby := stage.table(), "⇄")
    assert "not at" in (await stage.tap(stage.cy, stage.table(), "⇄ Dou")).text
    await stage.press(stage.cy, welcome, "open:::ddz")
    await stage.tap(stage.cy, result, "Again")
    assert "Dou Dizhu · Table 2 · 1 of 3" in stage.table().text
    [waiting] = [m for m in stage.said() if m.id == lobby.id]
    assert "Zha Jin Hua · Table 1 · 2 of 10" in waiting.text


async def test_forgets_button_works_once(stage, database_file):
    await stage.dm(stage.bo, "/forget")
    question = stage.last(stage.bo.dm)
    yes = button(question, "Yes").data
    await stage.press(stage.bo, question, yes)
    assert (labels(question), "are erased" in question.text) == ([], True)
    assert "lapsed" in (await stage.press(stage.bo, question, yes)).text
    with sqlite3.connect(database_file) as db:
        assert db.execute("SELECT * FROM people").fetchall() == []
    await stage.deal("showdown")
    await stage.wait(45)
    await stage.press(stage.bo, question, yes)
    await stage.say(stage.bo, "/score")
    assert "of 1" in stage.last().text


@pytest.mark.parametrize("days_later", [0, 3])
async def test_no_older_settings_page_shows_old_values(stage, days_later):
    await stage.say(stage.ann, "/settings")
    await stage.restart(down_for=days_later * 24 * 3600)
    await stage.choose("hints=off")
    assert [label for m in stage.said() for label in labels(m) if "Hints" in label] == [
        "Hints: off"
    ]
