"""Guandan in the chat: partners, a hand, and a match with its tribute."""

import json

import pytest

from bot.cli.export import export
from core.guandan.ladder import Ladder
from core.record import check_record
from tests.deals import at_levels, guandan_seed
from tests.stage import cards_in, labels


@pytest.fixture
def four(stage):
    return [*stage.people, stage.newcomer()]


async def red_goes_out_first_and_second(stage, red, blue):
    """Red leads its hints, and everyone else passes, or leads one card where they must."""
    results = len([m for m in stage.said() if m.text.startswith("🏆")])
    while len([m for m in stage.said() if m.text.startswith("🏆")]) == results:
        person = stage.on_turn()
        panel = stage.panel(person)
        if "To beat" not in panel.text:
            if person in blue:
                await stage.dm(person, str(stage.cards(person)[-1]))
                continue
        elif person in blue or any(
            f"·{mate.name}\n" in panel.text.partition("To beat")[2] for mate in red
        ):
            await stage.dm(person, "pass")
            continue
        await stage.tap(person, panel, labels(panel)[0])


async def test_friends_pick_partners_and_computers_fill_the_rest(stage):
    await stage.say(stage.ann, "/deal 掼蛋")
    await stage.tap(stage.bo, stage.table(), "🤝 With 1·Ann")
    await stage.restart()
    assert "🔴 1·Ann\n🔵 free\n🔴 3·Bo\n🔵 free" in stage.table().text
    assert not any("🤝" in label for label in labels(stage.table()))
    await stage.say(stage.cy, "/partner 3")
    assert "already paired" in stage.last().text
    await stage.say(stage.bo, "/partner bo")
    assert "Pick someone else" in stage.last().text
    await stage.tap(stage.bo, stage.table(), "Fill with computers")
    assert "🔴 1·Ann\n🔵 2·🤖Mochi (Normal)\n🔴 3·Bo\n" in stage.table().text
    assert "Your partner: 1·Ann" in stage.panel(stage.bo).text
    assert len(stage.cards(stage.bo)) == 27
    assert stage.panel(stage.bo).picture
    assert stage.public_cards() <= set(cards_in("🃏B 🃏R"))

    for person in stage.people[:2]:
        await stage.dm(person, "/auto")
    await stage.until(stage.is_over)
    await stage.tap(stage.bo, stage.table(), "Again")
    await stage.say(stage.cy, "/join")
    assert "🔴 free\n🔵 2·🤖Mochi (Normal)\n🔴 3·Bo\n🔵 4·Cy" in stage.table().text
    await stage.say(stage.ann, "/join")
    assert "Your partner: 1·Ann" in stage.panel(stage.bo).text


async def test_a_hand_by_typing_and_tapping_is_scored_proved_and_reviewed(
    stage, four, seeds, capsys
):
    seeds.append(guandan_seed("K K 6 6 W"))
    await stage.deal("guandan", four)
    await stage.dm(stage.ann, "对K 对6 配")
    assert labels(stage.panel(stage.ann))[:2] == ["66 KK ✨ = 666 KK", "KK 66 ✨ = KKK 66"]
    await stage.tap(stage.ann, stage.panel(stage.ann), "KK")
    await stage.restart()
    await stage.say(stage.bo, "3", reply_to=stage.table())
    await stage.wait(46)
    assert "played KK 66 ✨ = KKK 66 · Full house\n2·Bo passed · ⏰" in stage.table().text
    assert "left" not in stage.table().text
    await red_goes_out_first_and_second(stage, four[::2], four[1::2])
    assert stage.points() == [3, -3, 3, -3]

    await stage.say(stage.ann, "/top guandan")
    assert "Cy  +3" in stage.last().text
    await stage.say(stage.ann, "/verify")
    assert [len(hand.split()) for hand in check_record(stage.last().text)["hands"]] == [27] * 4
    await stage.dm(stage.bo, "/review")
    assert "The moves that cost you most" in stage.last(stage.bo.dm).text
    await export(stage.options["database_url"])
    assert json.loads(capsys.readouterr().out)["moves"][0] == {
        "seat": 0,
        "move": "play KK66W=KKK",
        "by": "player",
    }


async def test_a_match_carries_levels_and_tribute_and_a_newcomer_takes_the_empty_seat(
    stage, four, seeds
):
    seeds += [guandan_seed("A"), guandan_seed("R")]
    ann, bo, cy, dee = four
    await stage.deal("guandan 2", four)
    await red_goes_out_first_and_second(stage, (ann, cy), (bo, dee))
    assert any("Levels: 🔴 5 · 🔵 2" in message.text for message in stage.said())
    await stage.say(bo, "/leave")
    await stage.restart()
    await stage.say(eve := stage.newcomer("Eve"), "/join")
    await stage.wait(11)
    assert "Level 5" in stage.table().text
    assert "waiting for 2·Eve & 4·Dee to pay" in stage.table().text

    await stage.dm(eve, str(stage.cards(eve)[-1]))
    assert "your highest that is not wild" in stage.last(eve.dm).text
    await stage.dm(eve, "进贡")
    await stage.tap(dee, stage.panel(dee), "Pay")
    assert "waiting for 1·Ann & 3·Cy to give a card back" in stage.table().text
    await stage.tap(ann, stage.panel(ann), labels(stage.panel(ann))[0])
    assert "gave" not in stage.table().text
    await stage.wait(46)
    assert stage.table().text.count(" gave ") == 2
    assert f"{stage.on_turn().name} paid 1·Ann" in stage.table().text
    assert [len(stage.cards(person)) for person in (ann, eve, cy, dee)] == [27] * 4
    await red_goes_out_first_and_second(stage, (ann, cy), (eve, dee))
    assert stage.last().text.startswith("🏁 Ann & Cy won the match")
    assert "🔴 8 · 🔵 2" in stage.last().text


async def test_passing_a_ends_a_match_at_once(stage, four):
    await stage.choose("tribute=off")
    await stage.say(stage.ann, "/deal guandan 10")
    await at_levels(stage, Ladder((14, 14), finishers=(0, 2)))
    for person in four[1:]:
        await stage.say(person, "/join")
    await red_goes_out_first_and_second(stage, four[::2], four[1::2])
    assert stage.last().text.startswith("🏁 Ann & Cy won the match")
    assert "passed A" in stage.last().text
    assert "ended early" not in stage.last().text
    await stage.say(stage.ann, "/table")
    assert "no table open" in stage.last().text


@pytest.mark.parametrize(
    ("language", "words"), [("en", "wild"), ("zh", "逢人配"), ("zh-tw", "進貢")]
)
async def test_alone_it_deals_at_once_with_rules_and_hints_in_each_language(
    stage, seeds, language, words
):
    seeds.append(guandan_seed(""))
    stage.ann.language = language
    await stage.dm(stage.ann, "/deal guandan")
    await stage.dm(stage.ann, "/hint")
    panel = stage.panel(stage.ann)
    assert "%" in panel.text
    await stage.dm(stage.ann, labels(panel)[0])
    assert len(stage.cards(stage.ann)) < 27
    await stage.dm(stage.ann, "/rules guandan")
    assert words in stage.last(stage.ann.dm).text


async def test_an_alert_tells_a_flush_from_a_straight(stage, four, seeds):
    seeds.append(guandan_seed("♠3 ♠4 ♠5 ♠6 W"))
    await stage.restart(ephemeral=False)
    stage.sandbox.block(stage.ann)
    await stage.deal("guandan", four)
    await stage.say(stage.ann, "/play ♠3 ♠4 ♠5 ♠6 ♥2")
    alert = (await stage.tap(stage.ann, stage.last(), "Show me")).text
    assert "/play ♠3♠4♠5♠6W=23456 =34567 /play ♠3456W=23456 =34567" in alert


async def test_after_the_four_jokers_the_bot_passes_for_everyone(stage, four, seeds):
    seeds.append(guandan_seed("B B R R"))
    await stage.deal("guandan", four)
    await stage.dm(stage.ann, "四大天王")
    assert (stage.table().text.count(" passed"), stage.on_turn()) == (3, stage.ann)


async def test_a_dropped_hand_keeps_the_levels_and_they_decide_the_match(stage, four):
    await stage.choose("tribute=off")
    await stage.say(stage.ann, "/deal guandan 5")
    await at_levels(stage, Ladder((6, 9), finishers=(0, 2)))
    for person in four[1:]:
        await stage.say(person, "/join")
    for person in four:
        await stage.tap(person, stage.table(), "Drop hand")
    await stage.say(stage.ann, "/partner 2")
    assert "Partners stay together" in stage.last().text
    await stage.wait(11)
    assert "Levels: 🔴 6 · 🔵 9" in stage.table().text
    await red_goes_out_first_and_second(stage, four[::2], four[1::2])
    for person in four:
        await stage.say(person, "/stop")
    assert any(message.text.startswith("🏁 The match is a draw") for message in stage.said())


async def test_in_a_dm_a_word_goes_to_the_table_that_can_read_it(stage, four, seeds):
    seeds.append(guandan_seed("W"))
    await stage.deal("guandan", four)
    await stage.dm(stage.ann, "wild")
    assert "1·Ann played ✨" in stage.table().text
    other = stage.sandbox.add_group("Other", four)
    await stage.deal("zjh", four[:2], other)
    waiting = next(person for person in four[:2] if person is not stage.on_turn(chat=other))
    await stage.dm(waiting, "跟注")
    assert "not your turn" in stage.last(waiting.dm).text
