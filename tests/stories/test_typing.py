import re

import pytest

from core.climbing.ranks import ranks_of
from tests.deals import seed_where
from tests.stage import labels


@pytest.fixture
async def bidding(stage, seeds):
    """Ann speaks first and holds both jokers and a ten; Bo holds a bomb."""

    def wanted(deal):
        ann, bo, _ = map(ranks_of, deal.hands)
        return deal.drawn_seat == 0 and {10, 16, 17} <= set(ann) and bo.count(8) == 4

    await stage.say(stage.cy, "/deal")  # so that the group speaks English
    await stage.say(stage.cy, "/leave")
    stage.ann.language = stage.bo.language = "zh-hans"
    seeds.append(seed_where("ddz", 3, wanted))
    await stage.deal("ddz")
    return stage


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        *(("3分！", "bid 3"), ("我叫3分", "bid 3"), ("叫两分", "bid 2"), ("Bid 2", "bid 2")),
        *(("叫地主", "bid 1"), ("我抢", "bid 1"), ("不叫。", "passed"), ("過了", "passed")),
    ],
)
async def test_ways_to_bid(bidding, typed, shown):
    await bidding.dm(bidding.ann, typed)
    assert f"1·Ann {shown}" in bidding.table().text


async def test_ways_to_show(stage):
    await stage.deal("showdown")
    for person, typed in zip(stage.people, ("开", "我開牌了！", "Ready"), strict=True):
        assert not stage.is_over()
        await stage.dm(person, typed)
    assert stage.is_over()


async def test_a_claim_is_the_lowest_bid_still_open(bidding):
    await bidding.dm(bidding.ann, "1分")
    await bidding.dm(bidding.bo, "叫地主")
    assert "2·Bo bid 2" in bidding.table().text


async def test_a_refusal_quotes_what_was_typed_and_offers_what_fits(bidding):
    ann, bo = bidding.ann, bidding.bo

    async def answer(user, text):
        await bidding.dm(user, text)
        return bidding.last(user.dm).text

    assert "“我來吧”。现在是叫地主" in await answer(ann, "我來吧")
    await bidding.dm(ann, "3分")
    assert "“對34”" in await answer(ann, "對34")
    assert "看不懂“嗎”" in await answer(ann, "對3嗎")
    assert (await answer(ann, "大王大王")).endswith("这么多：大王")
    assert (await answer(ann, "十小王")).startswith("10 小王 不成牌型")
    await bidding.dm(ann, "王炸！")
    assert await answer(bo, "8炸") == "还没轮到你。"  # since nothing beats it, he has passed


async def test_a_hint_names_cards_as_they_are_printed_and_can_be_typed_back(bidding):
    ann = bidding.ann
    await bidding.dm(ann, "3分")
    for _ in range(200):
        if bidding.is_over():
            return
        await bidding.dm(user := bidding.on_turn(), "提示")
        command = bidding.panel(user).text.rpartition("/")[2].partition("\n")[0].rstrip("）)")
        assert not set(command) & set("TBR")
        await bidding.dm(user, f"/{command}")
    pytest.fail("the hand never ended")


async def test_on_turn_a_reply_to_the_bot_is_always_answered(bidding):
    stage, ann = bidding, bidding.ann
    await stage.say(ann, "/rules")
    rules = stage.last()
    await stage.say(ann, "3分", reply_to=rules)
    for text in ("对34", "3x", "顺子3到", "三带一", "叫地主", "11", "今天手气不错啊", "3" * 300):
        before = len(ann.dm.history)
        await stage.say(ann, text, reply_to=stage.table())
        assert len(ann.dm.history) == before + 1, text
    assert "最多 200 个字符" in stage.last(ann.dm).text
    await stage.say(ann, "怎么玩", reply_to=stage.table())
    assert "不要" in stage.last(ann.dm).text and "万能牌" not in stage.last(ann.dm).text
    before = len(stage.bo.dm.history)
    for text in ("今天手气不错啊", "3" * 300):
        await stage.say(stage.bo, text, reply_to=stage.table())
    assert len(stage.bo.dm.history) == before
    assert "reply here" in stage.table().text


@pytest.mark.parametrize("game", ["zjh", "showdown", "laizi"])
async def test_in_every_game_a_reply_on_turn_is_answered(stage, game):
    await stage.deal(game)
    user = stage.ann if game == "showdown" else stage.on_turn()
    await stage.say(user, "nice weather", reply_to=stage.table())
    assert re.search("can't read|didn't understand", stage.last(user.dm).text)


@pytest.mark.parametrize(
    ("typed", "period"),
    [("/top 近7天", "Week"), ("/top 近30天 全部游戏", "Month"), ("/top last 7 days", "Week")],
)
async def test_a_ranking_is_asked_for_by_its_tabs_words(stage, typed, period):
    await stage.deal("showdown")
    for person in stage.people:
        await stage.dm(person, "show")
    await stage.say(stage.ann, typed)
    assert period in stage.last().text


async def test_zha_jin_hua_by_its_buttons_own_words(stage, seeds):
    seeds.append(seed_where("zjh", 3, lambda deal: deal.drawn_seat == 2))
    await stage.deal("zjh")
    ann, bo, cy = stage.people
    await stage.say(ann, "Call.", reply_to=stage.table())
    await stage.dm(bo, "加注到二")
    await stage.dm(cy, "call me later")
    assert "Type call, raise 5" in stage.last(cy.dm).text
    await stage.dm(cy, labels(stage.said(cy.dm)[0])[0])
    assert "3·Cy raised blind to 5" in stage.table().text
    await stage.dm(ann, "我跟")
    await stage.dm(bo, "compare Ann")
    assert "2·Bo challenged 1·Ann" in stage.table().text
    [label] = [label for label in labels(stage.panel(cy)) if "⚔" in label]
    await stage.dm(cy, label)
    assert stage.is_over()


@pytest.mark.parametrize("typed", ["斗地主", "/斗地主", "/ddz", "Dou Dizhu!", "來一局鬥地主"])
async def test_a_games_name_starts_it_and_a_buttons_word_presses_it(stage, typed):
    await stage.dm(stage.ann, typed)
    assert "Dou Dizhu" in stage.panel(stage.ann).text
    await stage.dm(stage.ann, "托管")
    assert stage.is_over(stage.ann.dm)
    await stage.dm(stage.ann, "再来一局")
    assert not stage.is_over(stage.ann.dm)


@pytest.mark.parametrize("typed", ["/ddz 10", "/斗地主 10局", "/斗地主十局", "斗地主 10局"])
async def test_a_games_name_takes_a_length(stage, typed):
    await stage.dm(stage.ann, typed)
    assert "Dou Dizhu\nHand 1 of 10" in stage.panel(stage.ann).text


async def test_a_button_whose_words_change_is_pressed_by_typing_them(stage):
    for text in ("/deal ddz", "/addbot"):
        await stage.say(stage.ann, text)
    for text in ("2·🤖Mochi", "×10", "+1", "easy"):
        await stage.say(stage.ann, text, reply_to=stage.table())
    assert "A match of 10 hands" in stage.table().text
    assert "Mochi (Easy)" in stage.table().text
    await stage.say(stage.ann, "/cancel")
    await stage.deal("ddz")
    await stage.dm(landlord := stage.on_turn(), "/bid 3")
    folder = next(b for row in stage.panel(landlord).buttons for b in row if "menu:" in b.data)
    await stage.dm(landlord, folder.text)
    assert any("Back" in b.text for row in stage.panel(landlord).buttons for b in row)
