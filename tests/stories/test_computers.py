import pytest

from core.doudizhu.computer.player import choose
from tests.stage import cards_in, labels


async def follow_hints(stage, user, chat):
    while not stage.is_over(chat):
        await stage.dm(user, "/hint")
        await stage.tap(user, stage.panel(user), "💡")


@pytest.mark.parametrize("game", ["showdown", "zjh", "ddz"])
async def test_deal_in_private_starts_a_game_against_computers(stage, game):
    ann = stage.ann
    await stage.dm(ann, f"/deal {game}")
    await follow_hints(stage, ann, ann.dm)
    assert "🤖Mochi (Normal)" in stage.last(ann.dm).text
    assert sum(stage.points(ann.dm)) == 0
    assert len(stage.said(ann.dm)) == 1
    await stage.tap(ann, stage.last(ann.dm), "Again")
    assert len(stage.said(ann.dm)) == 2


async def test_hands_with_computers_count_in_score_but_not_in_top(stage):
    await stage.say(stage.ann, "/deal ddz")
    assert "Add a computer" in stage.table().text
    await stage.tap(stage.ann, stage.table(), "Add computer")
    await stage.say(stage.ann, "/addbot")
    await follow_hints(stage, stage.ann, stage.group)
    await stage.say(stage.ann, "/score")
    assert "of 1" in stage.last().text
    await stage.say(stage.ann, "/top")
    assert "No ranking yet" in stage.last().text


async def test_computers_pause_and_cost_the_group_no_extra_message(unstarted):
    stage, ann = unstarted, unstarted.ann
    await stage.start(pacing=True)
    for command in ("/deal ddz", "/addbot", "/addbot"):
        await stage.say(ann, command)
        await stage.wait(5)
    before, moves, paused = len(stage.group.history), 0, 0
    while not stage.is_over():
        await stage.dm(ann, "/hint")
        await stage.wait(2)
        await stage.tap(ann, stage.panel(ann), "💡")
        moves += 1
        await stage.wait(1)
        paused += "Your turn" not in stage.panel(ann).text
        await stage.wait(5)
    assert len(stage.group.history) - before == moves
    assert paused >= moves - 2  # all but a winning bid and a winning play


async def test_a_hint_is_private_and_a_house_rule_turns_hints_off(stage):
    await stage.deal("zjh")
    user, shown = stage.on_turn(), len(stage.said())
    await stage.say(user, "/hint")
    assert labels(stage.ephemeral(user))[0].startswith("💡")
    assert len(stage.said()) == shown
    await stage.say(stage.ann, "/cancel")

    await stage.choose("hints=off")
    await stage.deal("zjh")
    await stage.dm(user := stage.on_turn(), "/look")
    assert len(cards_in(stage.panel(user).text)) == 3
    assert "beats" not in stage.panel(user).text
    assert "Hint" not in labels(stage.table()) + labels(stage.panel(user))
    await stage.dm(user, "/hint")
    assert "Hints are off" in stage.last(user.dm).text


async def test_a_second_deal_in_private_says_how_to_get_out_of_the_first(stage):
    await stage.dm(stage.ann, "/deal ddz")
    await stage.dm(stage.ann, "/deal zjh")
    assert "/cancel" in stage.last(stage.ann.dm).text
    await stage.dm(stage.ann, "/cancel")
    await stage.dm(stage.ann, "/deal zjh")
    assert "Zha Jin Hua" in stage.last(stage.ann.dm).text


@pytest.mark.logs_errors
@pytest.mark.parametrize(("faults", "plays_on"), [(1, True), (2, False)])
@pytest.mark.usefixtures("thinking_here")
async def test_a_computer_that_fails_gets_a_second_try(stage, monkeypatch, faults, plays_on):
    errors = [SystemError()] * faults

    def flaky(view, level):
        if errors and view.public.is_playing:
            raise errors.pop()
        return choose(view, level)

    monkeypatch.setattr("core.doudizhu.definition.choose", flaky)
    await stage.dm(stage.ann, "/deal ddz")
    await stage.dm(stage.ann, "/auto")
    assert errors == []
    assert stage.last(stage.ann.dm).text.startswith("🏆" if plays_on else "Something went wrong")
