"""Where did I go wrong? And the levels of the computers."""

import re

import pytest

from bot.locales.translator import LANGUAGES
from core.climbing.ranks import ranks_of
from core.doudizhu.computer import player as computer
from tests.deals import seed_where
from tests.stage import cards_in, labels


def ann_is_strong(deal):
    held = ranks_of(deal.hands[0] + deal.rest)
    return deal.drawn_seat == 0 and held[-5:] == (15, 15, 15, 16, 17)


async def everyone_on_auto(stage):
    for person in stage.people:
        await stage.dm(person, "/auto on")
    await stage.until(stage.is_over)


async def test_a_review_is_private_and_names_the_move_that_threw_the_hand_away(stage, seeds):
    seeds.append(seed_where("ddz", 3, ann_is_strong))
    await stage.deal("ddz")
    await stage.dm(stage.ann, "3")
    dealt = [stage.cards(person) for person in stage.people]
    await stage.dm(stage.ann, "/review")
    assert "no finished hand" in stage.last(stage.ann.dm).text
    await stage.dm(stage.ann, "/hint")
    assert re.search(r"\b\d\d% to win", stage.panel(stage.ann).text)
    await stage.dm(stage.ann, "王炸")
    await stage.dm(stage.ann, "222")
    await everyone_on_auto(stage)

    in_group = len(stage.group.history)
    assert "your DM" in (await stage.tap(stage.ann, stage.table(), "Review")).text
    review = stage.last(stage.ann.dm)
    assert cards_in(review.text)[-54:] == dealt[0] + dealt[1] + dealt[2]
    assert review.photo
    lesson = r"You chose 🃏small 🃏big \((\d+)%\): it spent a bomb\. Better: .*?\((\d+)%.*\): \w+"
    [(made, best)] = re.findall(lesson, review.text)
    assert int(best) > int(made) and "🔁 Try again: Your turn 1" in labels(review)
    await stage.dm(stage.bo, "复盘")
    assert "played for you" in stage.last(stage.bo.dm).text
    assert "Only those who" in (await stage.tap(stage.newcomer(), stage.table(), "Review")).text
    assert len(stage.group.history) == in_group


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_wild_hand_is_reviewed_inside_the_group_for_someone_with_no_dm(stage, language):
    dee = stage.newcomer(started=False, language=language.lower())
    await stage.choose("doubling=on", "reveal=on", "grab=on")
    await stage.deal("laizi", [stage.ann, stage.bo, dee])
    for person in (stage.ann, stage.bo, dee):
        await stage.say(person, "/auto on")
    await stage.until(stage.is_over)
    result = stage.table()
    await stage.tap(dee, result, "Review")
    assert len(set(cards_in(stage.ephemeral(dee).text))) == 54
    assert "👍" not in stage.ephemeral(dee).text
    await stage.say(dee, "/review")
    assert not cards_in(stage.last().text) and "/review" in stage.last().text


@pytest.mark.parametrize(("own_moves", "verdict"), [(2, "You made 3 of"), (99, "Well played")])
async def test_praise_is_for_ones_own_moves(stage, seeds, own_moves, verdict):
    """The bid is one of them."""
    seeds.append(seed_where("ddz", 3, ann_is_strong))
    await stage.deal("ddz")
    await stage.dm(stage.ann, "3")
    made = 0
    while not stage.is_over() and made < own_moves:
        mover = stage.on_turn()
        await stage.dm(mover, "/hint")
        await stage.tap(mover, stage.panel(mover), "💡")
        made += mover is stage.ann
    await stage.restart()
    await everyone_on_auto(stage)
    await stage.dm(stage.ann, "/review")
    assert verdict in stage.last(stage.ann.dm).text


async def test_a_sealed_hand_stays_sealed(stage):
    await stage.deal("zjh", stage.people[:2])
    hand = stage.table().buttons[0][0].data.split(":")[1]
    await stage.dm(stage.ann, "fold")
    assert "Review" not in labels(stage.table())
    press = await stage.press(stage.ann, stage.table(), f"review:{hand}::")
    assert "that I review: Dou Dizhu" in press.text


async def test_computers_have_names_and_levels_that_last_into_the_rematch(stage):
    await stage.say(stage.ann, "/deal showdown")
    for command in ("/addbot", "/addbot ＥＡＳＹ", "/addbot 困難"):
        await stage.say(stage.ann, command)
    seated = ["2·🤖Mochi (Normal)", "3·🤖Bean (Easy)", "4·🤖Lychee (Hard)"]
    assert all(name in stage.table().text for name in seated)
    await stage.say(stage.ann, "/addbot godlike")
    assert "easy, normal and hard" in stage.last().text
    await stage.say(stage.ann, "/deal")
    await stage.restart()
    await stage.say(stage.ann, "/show")
    await stage.say(stage.ann, "/top")
    await stage.tap(stage.ann, stage.said()[-2], "Again")
    await stage.say(stage.ann, "/show")
    assert all(name in stage.table().text for name in seated)


async def test_a_level_is_chosen_in_the_lobby_or_alone_in_the_settings(
    stage, monkeypatch, thinking_here
):
    levels = []

    def choose(view, level):
        levels.append((view.seat, level))
        return computer.choose(view, level)

    monkeypatch.setattr("core.doudizhu.definition.choose", choose)
    await stage.say(stage.ann, "/deal ddz")
    await stage.say(stage.ann, "/addbot")
    await stage.tap(stage.ann, stage.table(), "Easy")
    await stage.say(stage.ann, "/addbot")
    await stage.say(stage.ann, "/auto")
    await stage.until(stage.is_over)
    assert set(levels) == {(0, "hard"), (1, "easy"), (2, "easy")}
    await stage.dm(stage.bo, "/settings computers=hard")
    await stage.dm(stage.bo, "/deal ddz")
    assert stage.panel(stage.bo).text.count("(Hard)") == 2
