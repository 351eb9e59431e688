"""Whole hands by touch at 320 px, with another player in the chat."""

import re

from playwright.async_api import expect

from core.guandan.ladder import Ladder
from tests.chromium import needs_chromium
from tests.deals import ann_holds, at_levels, guandan_seed, seed_where
from tests.page.visitors import link_on
from tests.stage import labels

pytestmark = needs_chromium

PICKED = '#hand [aria-pressed="true"]'
HAPTIC = "web_app_trigger_haptic_feedback"


async def test_dou_dizhu_by_tap_slide_hint_and_key_through_a_restart(stage, phone, seeds):
    def ann_has_a_bomb_of_threes(deal):
        return deal.drawn_seat == 0 and sum(card.rank == 3 for card in deal.hands[0]) == 4

    seeds.append(seed_where("ddz", 3, ann_has_a_bomb_of_threes))
    await stage.deal("ddz")
    ann = await phone(stage.ann)
    await ann.tap("^Bid 3", twice=True)
    cards = await ann.faces("#hand .card")
    assert (len(cards), await ann.faces(PICKED), await ann.off_screen()) == (20, [], [])
    await ann.slide(cards[0])
    await ann.slide("♥3")
    await expect(ann.button("Not a play")).to_be_disabled()
    await ann.page.keyboard.press("Tab")
    await ann.page.locator("#hand .card").first.press("Space")
    await ann.reads(".play", "Single")
    await ann.page.keyboard.press("End")
    await ann.page.keyboard.press("Space")
    assert await ann.faces(PICKED) == ["♥3", "♦3"]
    await ann.slide("♠3", "♣3", "♦3")
    await ann.reads(".play", "Bomb")

    await stage.stop()
    await ann.reads("#connection", "Connection lost")
    await ann.button("^Play").tap()
    await stage.start()
    await ann.reads("#facts", "×2")
    await expect(ann.page.locator("#connection")).to_be_hidden()
    assert await ann.faces("#near .card") == ["♦3", "♣3", "♥3", "♠3"]
    assert {"type": "impact", "impact_style": "heavy"} in await ann.posted(HAPTIC)

    for person in stage.people[1:]:
        await stage.dm(person, "pass")
    ideas = []
    for _ in range(2):
        await ann.tap("^Hint")
        await expect(ann.button("^Play")).to_be_enabled()
        ideas.append(await ann.faces(PICKED))
    assert ideas[0] != ideas[1]
    while True:
        await ann.tap("^Play")
        if stage.is_over():
            break
        for person in stage.people[1:]:
            await stage.dm(person, "pass")
        await ann.tap("^Hint")
    await ann.reads("#outcome", "You win!")
    await ann.reads("#scores .own .points", f"+{stage.points()[0]}")
    await ann.reads("#spoken", "Bo passed")
    for size in ((320, 568), (568, 320), (1100, 760)):
        await ann.page.set_viewport_size({"width": size[0], "height": size[1]})
        assert await ann.off_screen() == [], size
    assert await ann.page.evaluate("document.getAnimations().length") == 0


async def test_zha_jin_hua_and_showdown_in_chinese_with_a_name_that_is_markup(stage, phone):
    stage.bo.language, stage.ann.name = "zh-hant", "<img src=x>"
    await stage.say(stage.ann, "/deal zjh")
    bo = await phone(stage.bo, link_on(stage.table()), dark=True, motion=True)
    await bo.tap("^加入", twice=True)
    await bo.reads("#far .name", "<img src=x>")
    await bo.tap("^發牌")
    await expect(bo.page.locator("#hand .card").first).to_have_css(
        "background-image", re.compile("gradient")
    )
    await bo.tap("看牌")
    await expect(bo.page.locator('#hand [data-face=""]')).to_have_count(0)
    if stage.on_turn() is stage.ann:
        await stage.dm(stage.ann, "call")
    await bo.tap("^跟注 2", twice=True)
    await stage.dm(stage.ann, "call")
    await bo.tap("^比牌")
    await bo.tap("比牌 <img")
    await bo.reads(".highlight", "比牌")
    assert "2·Bo challenged" in stage.table().text
    assert len(await bo.faces("#scores [data-suit]")) == 6

    await bo.tap("^再來一局")
    await bo.tap("^比大小")
    await stage.say(stage.ann, "/join")
    await bo.tap("^發牌")
    await bo.hears("safe_area_changed", {"bottom": 30})
    await bo.page.wait_for_function("() => hand.getBoundingClientRect().bottom <= 568 - 30")
    await bo.hears("visibility_changed", {"is_visible": False})
    await stage.until(lambda: stage.said(stage.bo.dm))
    assert [str(card) for card in stage.cards(stage.bo)] == await bo.faces("#hand .card")
    await bo.tap("^亮牌")
    await stage.say(stage.ann, "/show")
    await bo.reads('#scores [data-seat="0"] .points', str(abs(stage.points()[0])))
    await expect(bo.page.locator("html.dark")).to_have_attribute("lang", "zh-Hant")
    await bo.tap("^首頁")
    await bo.reads("#record", "炸金花")


async def test_doubling_a_choice_of_readings_and_the_review(stage, phone, seeds):
    seeds.append(ann_holds("88997"))
    await stage.choose("doubling=on")
    await stage.deal("laizi")
    ann = await phone(stage.ann)
    await ann.tap("^Bid 3")
    await ann.tap("^Super")
    for person in stage.people[1:]:
        await stage.dm(person, "/auto")
    await ann.reads("#near .marks", "Landlord ×4")
    [wild] = await ann.faces("#hand .wild")
    for face in await ann.faces("#hand .card"):
        if face[1] in "789":
            await ann.slide(face)
    await ann.tap("Choose a play")
    await ann.tap("pair 999")
    await stage.dm(stage.ann, "/auto")
    await stage.until(stage.is_over)
    await ann.tap("^Review")
    assert len(await ann.faces("#open-hands .held .card")) == 51
    for _ in range(3):  # the bid, the doubles and her lead
        await ann.page.locator("#step").press("ArrowRight")
    await ann.reads("#step-text", "✨7 = 999")
    assert await ann.faces("#open-hands header .wild") == [wild]


async def test_guandan_from_partners_and_tribute_to_groups_that_outlast_a_reload(
    stage, phone, seeds
):
    seeds.append(guandan_seed("♠4 ♠5 ♠6 ♠8 ♥7 R ♣A ♣A"))
    await stage.say(stage.ann, "/deal guandan 2")
    await at_levels(stage, Ladder((5, 7), finishers=(1, 2, 3)))
    await stage.say(stage.bo, "/join")
    ann = await phone(stage.ann)
    await ann.tap("With Bo")
    await ann.reads("#far .name", "Bo")
    await ann.tap("^Fill")
    await ann.reads("#far .partner", "Partner")
    await ann.reads("#facts", "Red5")
    assert (await ann.faces("#hand :not(.dimmed).card"), await ann.off_screen()) == (["🃏R"], [])
    await ann.slide("♠4")
    await ann.slide("🃏R")
    await ann.tap("^Pay")
    await ann.reads("#right .says", "Back to Ann")
    await ann.reads(".highlight", "gave Ann back")
    assert await ann.faces("#hand .received") == await ann.faces("#right .card")

    await ann.tap("♠ 4-8✨")
    await ann.tap("^Group", twice=True)
    await ann.page.reload()
    await expect(ann.page.locator("#hand [data-group]")).to_have_count(5)
    assert await ann.faces("#hand [data-group]") == ["♠4", "♠5", "♠6", "♥7", "♠8"]
    assert await ann.off_screen() == []
    # Of two like cards, the one that was picked is the one that goes.
    await ann.page.locator('#hand [data-face="♣A"]').last.tap(position={"x": 9, "y": 9})
    await ann.tap("^Play Single")
    await expect(ann.page.locator('#hand [data-face="♣A"]')).to_have_count(1)
    assert await ann.faces(PICKED) == []
    await ann.reads("#near .marks", "🎁")  # until everyone has had a turn
    await ann.slide("♠8")
    assert sorted(await ann.faces(PICKED)) == ["♠4", "♠5", "♠6", "♠8", "♥7"]
    await ann.tap("^Ungroup")
    await expect(ann.page.locator("#hand [data-group]")).to_have_count(0)
    await ann.tap("^Arrange")
    await ann.reads("#arrange", "By rank")
    assert len(await ann.faces("#hand [data-group]")) >= 10 and await ann.off_screen() == []
    await ann.tap("^By rank")
    await expect(ann.page.locator("#hand [data-group]")).to_have_count(0)


async def test_picked_cards_ask_which_play_and_a_button_plays_the_one_it_names(stage, phone, seeds):
    cards, four = ["♠5", "♠6", "♠7", "♠8", "♥2"], [*stage.people, stage.newcomer()]

    def both_ends_need_the_wild(deal):
        held = {*map(str, deal.hands[0])}
        return deal.drawn_seat == 0 and held >= {*cards} and not held & {"♠4", "♠9"}

    seeds.extend([seed_where("guandan", 4, both_ends_need_the_wild)] * 2)
    await stage.deal("guandan", four)
    ann = await phone(stage.ann)
    for span in ("5-9", "4-8"):
        await ann.tap(f"♠ {span}✨")
        await ann.reads(".play", f"Straight flush {span}")
        assert sorted(await ann.faces(PICKED)) == cards
    await ann.tap("^Play")
    await ann.reads("#near .says", "= 4-8")
    await ann.reads("#spoken", "Straight flush")

    await stage.say(stage.ann, "/cancel")
    await stage.deal("guandan", four)
    ann = await phone(stage.ann)
    await ann.tap("♠ 5-9✨")
    for _ in range(2):  # put back and picked again, so now they are her own pick
        await ann.page.locator('#hand [data-face="♠5"]').first.press("Space")
    await ann.tap("Choose a play")
    offered = await ann.page.locator("#sheet-body button").all_text_contents()
    assert [label.lstrip("💣 ") for label in offered] == [
        f"{kind} {span}" for kind in ("Straight", "Straight flush") for span in ("4-8", "5-9")
    ]
    await ann.tap("^Straight 4-8")
    await ann.reads("#near .says", "= 4-8")
    assert "flush" not in await ann.page.locator("#spoken").text_content()


async def test_pao_de_kuai_for_two_by_hint_with_no_pass_to_tap(stage, phone):
    await stage.deal("pdk", stage.people[:2])
    ann = await phone(stage.ann)
    assert len(await ann.faces("#hand .card")) == 16
    while not stage.is_over():
        if stage.on_turn() is stage.bo:
            await stage.tap(stage.bo, panel := stage.panel(stage.bo), labels(panel)[0])
            continue
        await ann.tap("^Hint")
        assert await ann.button("^Pass").count() == 0 and await ann.off_screen() == []
        await ann.tap("^Play")
    await ann.reads("#why", "pays")
    assert await ann.off_screen() == []
