"""The page as a Mini App's host, in real Chromium, with a tiny app on another port."""

from urllib.parse import urlencode

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import async_playwright, expect
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, MenuButtonWebApp, WebAppInfo

from bot.sandbox import Sandbox
from bot.sandbox.page import add_page
from tests.chromium import launch, needs_chromium

INVITATION = "https://t.me/fapai_bot?start=seat_1"
SHARE = "/share/url?" + urlencode({"url": INVITATION, "text": "Join me"})
TINY_APP = """<!doctype html><meta charset="utf-8"><h1></h1><script>
const data = new URLSearchParams(new URLSearchParams(location.hash.slice(1)).get("tgWebAppData"));
const link = `${data.get("chat_type")} ${data.get("start_param")}`;
const from = data.has("query_id") ? "button" : link;
const heard = {};
onmessage = (event) => {
  const { eventType, eventData } = JSON.parse(event.data);
  if (event.source === parent) heard[eventType] = eventData ?? {};
};
const post = (eventType, eventData) =>
  parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
const { first_name } = JSON.parse(data.get("user"));
document.querySelector("h1").textContent = `${first_name} ${location.pathname} ${from}`;
</script>"""

pytestmark = needs_chromium


@pytest.fixture
async def app_url():
    async def serve(request):
        return web.Response(text=TINY_APP, content_type="text/html")

    app = web.Application()
    app.router.add_get("/{name}", serve)
    async with TestServer(app) as server:
        yield f"http://127.0.0.1:{server.port}"


@pytest.fixture
async def sandbox(app_url):
    sandbox = Sandbox(flood=False, main_web_app=f"{app_url}/main")
    add_page(sandbox)
    await sandbox.start()
    yield sandbox
    await sandbox.stop()


@pytest.fixture
async def page(sandbox, api, app_url, group, ann):
    links = [
        InlineKeyboardButton("Table", url="https://t.me/fapai_bot?startapp=t_7"),
        InlineKeyboardButton("Invite", url=f"https://t.me{SHARE}"),
    ]
    cards = InlineKeyboardButton("Cards", web_app=WebAppInfo(f"{app_url}/cards"))
    await api.send_message(group.id, "Links", reply_markup=InlineKeyboardMarkup([links]))
    await api.send_message(ann.id, "Yours", reply_markup=InlineKeyboardMarkup([[cards]]))
    await api.set_chat_menu_button(ann.id, MenuButtonWebApp("Play", WebAppInfo(f"{app_url}/menu")))
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        page = await browser.new_page(viewport={"width": 320, "height": 640})
        page.set_default_timeout(10_000)
        problems = []
        page.on("pageerror", lambda error: problems.append(error))
        await page.goto(sandbox.url)
        yield page
        await browser.close()
    assert problems == []


async def tap(page, name):
    await page.get_by_role("button", name=name).click()


async def play_as(page, name):
    await page.locator("#players button", has_text=name).click()


async def opened(page, heading):
    """The app's frame, once it shows who opened it and how."""
    await expect(page.frame_locator("#mini-app-frame").locator("h1")).to_have_text(heading)
    return page.frames[-1]


async def post(app, event, data=None):
    await app.evaluate("([event, data]) => post(event, data)", [event, data])


async def heard(app, event):
    await app.wait_for_function("event => event in heard", arg=event)
    return await app.evaluate("event => [heard[event], delete heard[event]][0]", event)


async def test_links_and_buttons_open_the_app_for_the_chosen_player(page):
    await tap(page, "Table")
    await opened(page, "Ann /main supergroup t_7")
    await expect(page.locator(".body:visible")).to_have_count(0)
    header = await page.locator("#mini-app header").bounding_box()
    assert header["height"] <= 36 and header["width"] == 320
    await play_as(page, "Bo")
    await opened(page, "Bo /main supergroup t_7")
    await tap(page, "关闭")
    await expect(page.locator("#mini-app-frame")).to_have_count(0)

    await play_as(page, "Ann")
    await page.locator("#dm .heading").click()
    await tap(page, "Play")
    await opened(page, "Ann /menu button")
    await page.set_viewport_size({"width": 800, "height": 800})
    chat = await page.locator("#group .body").bounding_box()
    window = await page.locator("#mini-app").bounding_box()
    assert chat["width"] >= 320 and chat["x"] + chat["width"] <= window["x"]

    await page.set_viewport_size({"width": 1280, "height": 800})
    await tap(page, "Cards")
    await opened(page, "Ann /cards button")
    await play_as(page, "Bo")
    await opened(page, "Bo /cards button")
    await expect(page.locator("#mini-app-menu")).to_be_hidden()
    await tap(page, "Invite")
    await expect(page.locator("#group .own .text")).to_have_text(f"{INVITATION} Join me")


async def test_the_app_and_the_page_exchange_events(page, api, ann, bo):
    await play_as(page, "Bo")
    await tap(page, "Table")
    app = await opened(page, "Bo /main supergroup t_7")
    await page.evaluate("postMessage(JSON.stringify({ eventType: 'web_app_close' }))")
    await app.evaluate("['{', 'null', 7].forEach((junk) => parent.postMessage(junk, '*'))")
    for event in ("web_app_unknown", "web_app_open_tg_link", "web_app_trigger_haptic_feedback"):
        await post(app, event)

    await post(app, "web_app_request_viewport")
    viewport = await heard(app, "viewport_changed")
    assert viewport["height"] == await app.evaluate("innerHeight") and viewport["is_expanded"]
    for area in ("safe_area", "content_safe_area"):
        await post(app, f"web_app_request_{area}")
        assert (await heard(app, f"{area}_changed")).keys() == {"top", "bottom", "left", "right"}
    await post(app, "web_app_request_theme")
    assert (await heard(app, "theme_changed"))["theme_params"]["bg_color"] > "#808080"
    await page.emulate_media(color_scheme="dark")
    assert (await heard(app, "theme_changed"))["theme_params"]["bg_color"] < "#808080"

    await expect(page.locator("#mini-app .back")).to_be_hidden()
    await post(app, "web_app_setup_back_button", {"is_visible": True})
    await tap(page, "返回")
    await heard(app, "back_button_pressed")

    await post(app, "web_app_request_write_access")
    assert await heard(app, "write_access_requested") == {"status": "allowed"}
    [granted] = await api.get_updates()
    assert granted.message.write_access_allowed and granted.message.chat.id == bo.id

    await post(app, "web_app_open_tg_link", {"path_full": SHARE})
    await expect(page.get_by_role("status")).to_have_text("已发到群里。")
    await app.evaluate("setTimeout(post, 0, 'web_app_close')")
    await expect(page.locator("#mini-app")).to_be_hidden()
    await play_as(page, "Ann")
    await page.get_by_role("link", name=INVITATION).click()
    await expect(page.locator("#dm .own .text")).to_have_text("/start seat_1")
    assert ann.dm.messages[-1].text == "/start seat_1"


async def open_as(page, client):
    await tap(page, "Options")
    await page.get_by_text(client, exact=True).click()
    await tap(page, "Done")
    await tap(page, "Table")
    return await opened(page, "Ann /main supergroup t_7")


async def test_on_an_iphone_back_takes_closes_place_and_a_plus_is_kept(page):
    app = await open_as(page, "iPhone")
    await post(app, "web_app_setup_back_button", {"is_visible": True})
    await expect(page.locator("#mini-app .close")).to_be_hidden()
    await post(app, "web_app_open_tg_link", {"path_full": SHARE})
    await expect(page.locator("#group .own .text")).to_contain_text("Join+me")


async def test_android_hides_the_bottom_and_a_minimised_page_is_resumed(page):
    app = await open_as(page, "Android")
    await post(app, "web_app_request_viewport")
    assert (await heard(app, "viewport_changed"))["height"] < await app.evaluate("innerHeight")
    await tap(page, "Minimise")
    await app.wait_for_function("heard.visibility_changed?.is_visible === false", polling=50)
    await page.locator("#dm .heading").click()
    await tap(page, "Play")
    await app.wait_for_function("heard.visibility_changed.is_visible", polling=50)
    await page.keyboard.press("Escape")
    await expect(page.locator("#mini-app-frame")).to_have_count(0)


async def test_web_k_says_nothing_of_its_size_and_a_reload_keeps_the_launch(page):
    app = await open_as(page, "Web K")
    for request in ("viewport", "safe_area", "theme"):
        await post(app, f"web_app_request_{request}")
    await heard(app, "theme_changed")
    assert await app.evaluate("heard") == {}
    launched = app.url
    await page.emulate_media(color_scheme="dark")
    await tap(page, "Reload")
    assert (await opened(page, "Ann /main supergroup t_7")).url == launched
