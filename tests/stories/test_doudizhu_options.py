"""加倍, 明牌 and 癞子, in the chat."""

import json

import pytest

from core.record import RecordError, check_record
from tests.deals import ann_holds
from tests.stage import button, cards_in, labels


async def ann_plays_out_alone(stage):
    """The others pass at every turn, so it is a spring."""
    for card in reversed(stage.cards(stage.ann)):
        for person in stage.people[1:] * (stage.on_turn() is stage.bo):
            await stage.dm(person, "pass")
        await stage.dm(stage.ann, f"/play {card}")


async def test_doubles_are_secret_until_all_have_chosen_and_multiply_each_stake(stage, seeds):
    await stage.choose("doubling=on", "reveal=on")
    seeds.append(ann_holds(""))
    await stage.deal("ddz")
    await stage.dm(stage.ann, "3")
    await stage.dm(stage.ann, "4")
    assert "First all three" in stage.last(stage.ann.dm).text
    assert "You chose ×4" in (await stage.tap(stage.cy, stage.table(), "Super ×4")).text
    await stage.restart()
    await stage.dm(stage.ann, "加倍")
    assert "You chose ×4" in stage.panel(stage.cy).text
    assert "Still to say: 2·Bo" in stage.table().text
    assert not any("×4" in m.text for chat in (stage.group, stage.bo.dm) for m in chat.history)
    await stage.wait(46)
    assert "1·Ann ×2 · 2·Bo ×1 · 3·Cy ×4" in stage.table().text

    await stage.dm(stage.bo, "/reveal")
    assert "Only the landlord" in stage.last(stage.bo.dm).text
    await stage.tap(stage.ann, stage.panel(stage.ann), "Reveal")
    assert set(stage.cards(stage.ann)) == set(cards_in(stage.table().text))
    await ann_plays_out_alone(stage)
    # The rules' own example gives 6, 24 and 30 on a stake of 3. Here it is 3 × 2 × 2.
    assert stage.points() == [4 * 30, 4 * -6, 4 * -24]


async def test_both_are_off_until_a_group_turns_them_on(stage):
    await stage.deal("ddz")
    landlord = stage.on_turn()
    await stage.dm(landlord, "3")
    assert not any("×" in label for label in labels(stage.panel(landlord)))
    for command in ("/double", "/reveal"):
        await stage.dm(landlord, command)
        assert "off at this table" in stage.last(landlord.dm).text


@pytest.mark.parametrize("typed", ["88997", "8899w", "8899 癞子", "对8 对9 赖"])
async def test_cards_with_two_readings_ask_which_and_the_answer_is_kept(stage, seeds, typed):
    seeds.append(ann_holds("88997"))
    await stage.deal("癞子", stage.people)
    assert "wild" not in stage.table().text
    await stage.dm(stage.ann, "3")
    assert "7 is wild" in stage.table().text
    assert stage.panel(stage.ann).text.count("✨") >= 2
    await stage.dm(stage.ann, typed)
    assert labels(stage.panel(stage.ann))[:2] == ["88 99 ✨7 = 888", "99 88 ✨7 = 999"]
    await stage.tap(stage.ann, stage.panel(stage.ann), "88 99")
    await stage.restart()
    await stage.say(stage.bo, "/table")
    assert "played 88 99 ✨7 = 888 · Trio + pair" in stage.table().text


async def test_a_soft_bomb_doubles_and_the_record_proves_the_wild_rank(stage, seeds):
    seeds.append(ann_holds("9997"))
    await stage.deal("laizi")
    await stage.dm(stage.ann, "3")
    await stage.dm(stage.ann, "9999")  # no wild is spent unasked
    await stage.dm(stage.ann, button(stage.panel(stage.ann), "999 ✨7").text)
    assert "Soft bomb" in stage.table().text
    await ann_plays_out_alone(stage)
    assert stage.points() == [24, -12, -12]

    await stage.say(stage.ann, "/top ddz")
    assert "Ann  +24" in stage.last().text
    await stage.say(stage.ann, "/verify")
    record = check_record(stage.last().text)
    assert (record["game"], record["wild"]) == ("laizi", "7")
    for change in ({"wild": "8"}, {"game": "ddz"}):
        with pytest.raises(RecordError, match="wild"):
            check_record(json.dumps(record | change))
