"""What the page does with the app around it, its sound and its reactions, in Chromium."""

import gzip
import re
from importlib.resources import files

from aiohttp import ClientSession
from playwright.async_api import expect

from tests.chromium import needs_chromium
from tests.deals import seed_where
from tests.page.visitors import link_on

pytestmark = needs_chromium

STATIC = [*files("bot.web").joinpath("static").iterdir()]
COUNT_SOUNDS = """() => {
    const start = AudioScheduledSourceNode.prototype.start;
    window.sounds = 0;
    AudioScheduledSourceNode.prototype.start = function (...at) { sounds++; start.apply(this, at) };
}"""


async def shows_back(phone):
    return (await phone.posted("web_app_setup_back_button"))[-1]["is_visible"]


async def test_back_is_offered_only_while_it_has_a_use(stage, phone):
    ann = await phone(stage.ann)
    assert await ann.posted("web_app_request_theme") and not await shows_back(ann)
    await ann.unfold("#games")
    await ann.tap("^Showdown")
    assert await shows_back(ann)
    await ann.tap("^Show$")
    await ann.reads("#scores", "Ann")
    await ann.hears("back_button_pressed", {})
    await ann.tap("^Showdown.*202")
    await ann.reads("#step-text", " won")
    assert await shows_back(ann)
    await ann.hears("back_button_pressed", {})
    await expect(ann.page.locator("#review")).to_be_hidden()
    assert not await shows_back(ann)

    await ann.tap("^Zha Jin Hua")
    await stage.stop()
    await ann.reads("#connection", "Connection lost")
    assert not await shows_back(ann)


async def test_a_page_that_opened_at_a_table_keeps_its_close(stage, phone):
    await stage.deal("zjh")
    assert not await shows_back(await phone(stage.ann))


async def test_a_day_old_page_offers_the_chat_and_close(stage, phone):
    ann = await phone(stage.ann)
    await stage.restart(down_for=25 * 3600)
    await ann.reads("#connection", "over a day old")
    await ann.tap("^Open the chat")
    assert await ann.posted("web_app_open_tg_link") == [{"path_full": f"/{stage.sandbox.username}"}]
    await ann.tap("^Close")
    assert len(await ann.posted("web_app_close")) == 2


async def test_a_browser_that_is_too_old_is_sent_to_the_chat_and_never_connects(stage, phone):
    await stage.deal("zjh")
    ann = await phone(stage.ann)
    await ann.page.add_init_script("CSS.supports = () => false")
    sockets = []
    ann.page.on("websocket", sockets.append)
    await ann.page.reload(wait_until="networkidle")
    await expect(ann.page.get_by_text("play in the chat")).to_be_visible()
    assert sockets == []


async def test_laying_a_hand_open_asks_first(stage, phone, seeds):
    seeds.append(seed_where("ddz", 3, lambda deal: deal.drawn_seat == 0))
    await stage.choose("reveal=on")
    await stage.deal("ddz")
    ann, bo = await phone(stage.ann), await phone(stage.bo)
    await ann.tap("^Bid 3")
    await ann.tap("^Reveal", twice=True)
    assert await bo.faces("#open .card") == []
    await ann.tap("^Show everyone")
    await bo.reads("#open", "Ann's open hand")
    await bo.reads("#facts", "Open×2")


async def test_sound_starts_muted_and_the_switch_outlasts_a_reload(stage, phone):
    await stage.dm(stage.ann, "/deal showdown")
    ann = await phone(stage.ann)
    await ann.page.evaluate(COUNT_SOUNDS)
    await ann.tap("^Show$")
    await ann.tap("^Again")
    assert await ann.page.evaluate("sounds") == 0
    await ann.tap("^Sound")
    assert await ann.page.evaluate("sounds") > 0
    await ann.page.reload()
    await expect(ann.button("^Sound")).to_have_attribute("aria-pressed", "true")


async def test_a_reaction_reaches_all_but_those_who_mute_them(stage, phone):
    await stage.deal("zjh")
    ann, bo, cy = [await phone(person, size=(390, 780)) for person in stage.people]
    await cy.tap("^Hide others")
    await ann.tap("😂")
    await bo.reads("#spoken", "Ann 😂")
    await cy.tap("👍")
    await cy.reads("#spoken", "Cy 👍")
    assert "😂" not in await cy.page.locator("#spoken").text_content()


async def test_the_seal_is_behind_a_tap_and_can_be_copied_before_the_deal(stage, phone):
    await stage.say(stage.ann, "/deal zjh")
    seal = re.search("[0-9a-f]{64}", stage.table().text)[0]
    ann = await phone(stage.ann, link_on(stage.table()))
    await ann.tap("^Menu")
    await expect(ann.page.get_by_text(seal)).to_have_count(0)
    await ann.tap("Deck seal")
    await ann.tap("^Copy")
    assert await ann.page.evaluate("getSelection().toString()") == seal
    await expect(ann.button("^Copied")).to_be_visible()


async def test_each_of_telegrams_web_hosts_may_frame_it(stage):
    async with ClientSession() as session, session.get(stage.options["app_url"]) as page:
        framers = re.search("frame-ancestors ([^;]*)", page.headers["Content-Security-Policy"])[1]
    assert {f"https://{n}.telegram.org" for n in ("web", "webk", "weba", "webz")} < {
        *framers.split()
    }


def test_it_is_small_and_uses_nothing_that_came_after_ios_15_4_or_webview_105():
    assert sum(len(gzip.compress(file.read_bytes())) for file in STATIC) < 150_000
    styles = r"color-mix|\dcq[a-z]+|@container|\d[dsl]v[hw]|subgrid|oklch|text-wrap|@media \(\S+ <"
    scripts = r"\.(toSorted|toReversed|toSpliced|with|groupBy|withResolvers|union)\(|\(\?<[=!]"
    source = "".join(file.read_text("utf-8") for file in STATIC)
    assert re.findall(f"{styles}|{scripts}", source) == []
