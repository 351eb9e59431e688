import re
from urllib.parse import unquote

import pytest

from tests.evening import PAUSE, deal_showdowns, show_all, starting, totals_in
from tests.stage import button, cards_in


async def invite(stage, wish=""):
    """What Telegram sends for whoever opens the link."""
    await stage.dm(stage.ann, f"/invite {wish}")
    shared = unquote(button(stage.table(stage.ann.dm), "Share link").url)
    return "/start " + re.search(r"\?start=([\w-]+)", shared)[1]


async def test_two_friends_with_no_group_play_a_match(stage, seeds):
    deal_showdowns(seeds, 2, 1, 1)
    ann, bo = friends = stage.people[:2]
    link = await invite(stage, "showdown 2")
    await stage.restart()
    await stage.dm(bo, link)
    assert all("2·Bo" in stage.table(friend.dm).text for friend in friends)
    await stage.tap(ann, stage.table(ann.dm), "Deal")
    assert not {*stage.cards(ann)} & {c for m in bo.dm.history for c in cards_in(m.text)}
    await show_all(stage, friends)
    await stage.wait(PAUSE)
    await show_all(stage, friends)
    for friend in friends:
        assert totals_in(stage.last(friend.dm)) == {"Bo": 2, "Ann": -2}
        assert len(starting("🏆", stage, friend.dm)) == 2
    await stage.dm(bo, "/score")
    assert "With invited friends\nShowdown  +2 · won 2 of 2" in stage.last(bo.dm).text
    await stage.dm(stage.cy, link)
    assert "no longer works" in stage.last(stage.cy.dm).text
    assert stage.said() == []


async def test_the_maker_unseats_a_stranger_who_cannot_come_back(stage):
    ann, bo, cy = stage.people
    link = await invite(stage)
    for person in (bo, cy):
        await stage.dm(person, link)
    await stage.dm(cy, "/kick 2")
    assert "2·Bo" in stage.table(ann.dm).text
    await stage.tap(ann, stage.table(ann.dm), "✖️ 3·Cy")
    assert any("no longer at this table" in message.text for message in stage.said(cy.dm))
    await stage.dm(cy, link)
    assert "no longer works" in stage.last(cy.dm).text
    # The link's code is random, and may spell a name.
    assert "Cy" not in re.sub(r"\?start=[\w-]+", "", stage.table(bo.dm).text)


async def test_again_brings_the_friend_back_with_no_new_link(stage):
    ann, bo = friends = stage.people[:2]
    await stage.dm(bo, await invite(stage, "showdown"))
    await stage.dm(ann, "/deal")
    await show_all(stage, friends)
    for friend in friends:
        await stage.tap(friend, starting("🏆", stage, friend.dm)[0], "Again")
    await show_all(stage, friends)
    assert len(starting("🏆", stage, bo.dm)) == 2


@pytest.mark.parametrize(
    ("language", "title"), [("zh-hans", "比大小"), ("zh-hant", "比大小"), ("en", "Showdown")]
)
async def test_each_friend_reads_their_own_language(stage, language, title):
    friend = stage.newcomer(language=language)
    await stage.dm(friend, await invite(stage, "showdown"))
    assert title in stage.table(friend.dm).text
    assert "Showdown" in stage.table(stage.ann.dm).text


async def test_in_a_group_invite_points_to_deal(stage):
    await stage.say(stage.ann, "/invite")
    assert "send it in your DM" in stage.last().text


async def test_the_maker_stays_in_charge_between_hands_and_after_the_table_has_gone(stage):
    ann, bo, cy = stage.people
    await stage.dm(bo, link := await invite(stage, "showdown"))
    await stage.dm(ann, "/deal")
    await stage.dm(cy, link)
    await show_all(stage, [ann, bo])
    await stage.dm(bo, "/again")
    await stage.dm(cy, "/kick 2")
    assert "Only a computer or someone absent" in stage.last(cy.dm).text
    await stage.restart(down_for=3600)
    await stage.wait(5)
    await stage.dm(bo, "/again")
    assert "no longer works" in stage.last(bo.dm).text
