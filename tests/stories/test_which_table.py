"""A command means the table replied to, else one's own, else the open lobby, else the bot asks."""

import pytest

from tests.evening import PAUSE, exported, show_all, starting
from tests.lasting import is_dealt, results, seated, table_of, title
from tests.stage import cards_in, labels


@pytest.fixture
def four(stage):
    return [*stage.people, stage.newcomer()]


@pytest.fixture
async def ended(stage, four):
    """The results of Ann and Bo's Showdown, and then of Cy and Dee's Zha Jin Hua."""
    await stage.deal("showdown", four[:2])
    await stage.deal("zjh", four[2:])
    await show_all(stage, four[:2])
    await stage.say(four[2], "/fold")
    return results(stage)


@pytest.fixture
async def lobbies(stage, four):
    """Ann and Bo wait at Showdown, and Cy and Dee at Zha Jin Hua."""
    ann, bo, cy, dee = four
    await stage.deal("showdown", [ann, bo])
    await stage.say(cy, "/deal zjh")
    await stage.say(dee, "/join")
    await show_all(stage, [ann, bo])
    await stage.tap(ann, results(stage)[0], "Again")
    return table_of(stage, ann), table_of(stage, cy)


@pytest.mark.parametrize("text", ["Again", "/again"])
async def test_again_as_a_reply_means_that_result(stage, ended, text):
    await stage.say(stage.ann, text, reply_to=ended[0])
    assert "Showdown" in title(table_of(stage, stage.ann))


async def test_a_reply_comes_before_ones_own_table(stage, ended):
    await stage.say(stage.cy, "/again", reply_to=ended[0])
    assert ["Showdown" in title(table) for table in starting("🃏", stage)] == [True]


async def test_again_as_a_reply_to_a_summary_means_that_match(stage, four):
    await stage.deal("showdown 2", four[:2])
    await stage.deal("zjh", four[2:])
    await show_all(stage, four[:2])
    await stage.wait(PAUSE)
    await show_all(stage, four[:2])
    await stage.say(stage.cy, "/fold")
    await stage.say(stage.cy, "/again", reply_to=starting("🏁", stage)[0])
    assert "A match of 2 hands" in stage.table().text


async def test_a_bare_again_means_ones_own_last_hand(stage, four, ended):
    for person in four:
        await stage.say(person, "/again")
    for person, game, names in ((four[0], "Showdown", "Ann Bo"), (four[2], "Zha", "Cy Dee")):
        table = table_of(stage, person)
        assert game in title(table) and is_dealt(table)
        assert seated(table) == {*names.split()}


async def test_verify_means_the_result_replied_to_else_ones_own_last_hand(stage, four, host):
    await stage.deal("showdown", four[:2])
    await stage.deal("showdown", four[2:])
    await show_all(stage, four)
    seeds = [hand["record"]["seed"] for hand in await exported(host)]
    first, second = results(stage)
    ann, _, cy, _ = four
    for person, reply_to, meant in (
        (cy, None, 1),
        (ann, second, 1),
        (ann, None, 0),
        (cy, first, 0),
    ):
        await stage.say(person, "/verify", reply_to=reply_to)
        assert seeds[meant] in stage.last().text, (person.name, meant)


async def test_hand_means_ones_own_last_hand(stage, ended):
    ann, cards = stage.ann, stage.cards(stage.ann)
    before = len(stage.group.history), len(ann.dm.history)
    await stage.say(ann, "/hand")
    answers = [*stage.group.history[before[0] :], *ann.dm.history[before[1] :]]
    assert {*cards} <= {card for answer in answers for card in cards_in(answer.text)}


async def test_among_two_lobbies_deal_means_ones_own(stage, lobbies):
    await stage.say(stage.cy, "/deal")
    assert [is_dealt(table_of(stage, p)) for p in (stage.ann, stage.cy)] == [False, True]


@pytest.mark.parametrize("meant", [0, 1])
async def test_among_two_lobbies_deal_means_the_one_replied_to(stage, lobbies, meant):
    await stage.say(eve := stage.newcomer("Eve"), "/deal", reply_to=lobbies[meant])
    assert ("Showdown", "Zha Jin Hua")[meant] in title(table_of(stage, eve))


async def test_among_two_lobbies_a_newcomers_deal_asks_which(stage, lobbies):
    await stage.say(eve := stage.newcomer("Eve"), "/deal")
    assert not any("Eve" in seated(table) for table in starting("🃏", stage))
    question = stage.last()
    await stage.tap(eve, question, next(x for x in labels(question) if "Table 2" in x))
    assert seated(table_of(stage, eve)) == {"Cy", "Dee", "Eve"}


async def test_each_message_keeps_its_number_after_the_other_table_has_gone(stage, four):
    for players in (four[:2], four[2:]):
        await stage.deal("showdown 2", players)
    for number, players in ((2, four[2:]), (1, four[:2])):
        await show_all(stage, players)
        await stage.wait(PAUSE)
        await show_all(stage, players)
        for chat in (stage.group, players[0].dm):
            for message in (results(stage, chat)[-1], starting("🏁", stage, chat)[-1]):
                assert f"Table {number}" in message.text


async def test_a_woken_table_has_its_old_number(stage, four, ended):
    for person in four[2:]:
        await stage.tap(person, ended[1], "Again")
        assert "Table 2" in title(stage.table())
    await stage.say(stage.cy, "/fold")
    assert "Table 2" in title(results(stage)[-1])


async def test_a_table_that_was_always_alone_has_no_number(stage):
    for _ in range(2):
        await stage.deal("showdown")
        await show_all(stage, stage.people)
    assert len(results(stage)) == 2
    assert not any("Table " in message.text for message in stage.group.history)
