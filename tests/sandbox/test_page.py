"""The page in real Chromium, at phone width, against a tiny bot."""

import asyncio
import time
from contextlib import asynccontextmanager
from io import BytesIO

import pytest
from PIL import Image
from playwright.async_api import async_playwright, expect
from telegram import Bot, BotCommand, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.request import HTTPXRequest

from bot.sandbox import Sandbox
from bot.sandbox.page import add_page
from tests.chromium import launch, needs_chromium

MARKUP = '<img src=x onerror="document.title=1"><b>hi</b>'
KEYBOARD = InlineKeyboardMarkup(
    [
        [
            InlineKeyboardButton("Toast", callback_data="toast", style="success"),
            InlineKeyboardButton("Alert", callback_data="alert", style="danger"),
            InlineKeyboardButton("Secret", callback_data="secret"),
        ],
        [InlineKeyboardButton("Open", url="https://t.me/fapai_bot?start=table_7")],
    ]
)

pytestmark = needs_chromium


async def respond(api, update):
    if query := update.callback_query:
        await query.answer(f"{query.data} for {query.from_user.first_name}", query.data == "alert")
        if query.data == "toast":
            await query.edit_message_caption("Edited", KEYBOARD)
            await api.send_message(query.from_user.id, "Psst")
        if query.data == "secret":
            private = {"receiver_user_id": query.from_user.id, "callback_query_id": query.id}
            await api.send_message(query.message.chat.id, "Your cards", api_kwargs=private)
    elif update.message.text.startswith("/table"):
        Image.new("RGB", (600, 200), "green").save(photo := BytesIO(), "PNG")
        clock = f'<tg-time unix="{int(time.time()) + 40}" format="r">soon</tg-time>'
        caption = f"🃏 <b>Table</b> closes {clock}. See /help"
        await update.effective_chat.send_photo(
            photo.getvalue(), caption, parse_mode="HTML", reply_markup=KEYBOARD
        )
    else:
        await update.effective_chat.send_message(f"Heard {update.message.text}")


async def serve(api):
    offset = 0
    while True:
        for update in await api.get_updates(offset, timeout=30):
            offset = update.update_id + 1
            await respond(api, update)


@asynccontextmanager
async def tiny_bot(sandbox):
    request = HTTPXRequest(httpx_kwargs={"verify": False, "trust_env": False})
    base_url = f"{sandbox.url}/bot"
    async with Bot(sandbox.token, base_url, request=request, get_updates_request=request) as api:
        await api.set_my_commands([BotCommand("table", "Show it"), BotCommand("help", "Help")])
        serving = asyncio.create_task(serve(api))
        yield
        serving.cancel()


@pytest.fixture
async def sandbox():
    sandbox = Sandbox(flood=False)
    names = [("Ann", True), ("Bo", False), (MARKUP, True)]
    sandbox.add_group("Friday", [sandbox.add_user(name, started=s) for name, s in names])
    add_page(sandbox)
    await sandbox.start()
    async with tiny_bot(sandbox):
        yield sandbox
    await sandbox.stop()


@pytest.fixture
async def page(sandbox):
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        page = await browser.new_page(viewport={"width": 390, "height": 780})
        page.set_default_timeout(10_000)
        problems, requests = [], []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda request: requests.append(request.url))
        await page.goto(sandbox.url)
        await expect(page.locator("#group .title")).to_have_text("Friday")
        yield page
        assert await page.evaluate("document.body.scrollWidth <= innerWidth")
        await browser.close()
    assert problems == []
    assert all(url.startswith(sandbox.url) for url in requests)


async def tap(page, name):
    await page.get_by_role("button", name=name, exact=True).click()


async def play_as(page, name):
    await page.locator("#players button", has_text=name).click()


async def send(page, text):
    await page.locator(".selected .composer input").fill(text)
    await page.keyboard.press("Enter")


def last_text(page, chat):
    return page.locator(f"#{chat} .text").last


async def test_a_table_with_a_picture_a_clock_and_buttons(page):
    await page.locator("#group .composer input").fill("/ta")
    await expect(page.locator("#group .menu button")).to_have_text(["/tableShow it"])
    await page.locator("#group .menu button").click()
    await expect(page.locator("#group .own .text")).to_have_text("/table@fapai_bot")
    await expect(page.locator("#group img:visible")).to_have_js_property("naturalWidth", 600)
    await expect(page.locator("#group .text b")).to_have_text("Table")
    clock = page.locator("#group .text time")
    first_reading = await clock.inner_text()
    assert first_reading.startswith("in ") and first_reading.endswith(" seconds")
    await page.get_by_role("link", name="/help").click()
    await expect(last_text(page, "group")).to_have_text("Heard /help@fapai_bot")

    await tap(page, "Alert")
    await expect(page.get_by_role("dialog")).to_contain_text("alert for Ann")
    await tap(page, "OK")
    await expect(clock).not_to_have_text(first_reading)
    await tap(page, "Toast")
    await expect(page.get_by_role("status")).to_have_text("toast for Ann")
    await expect(page.locator("#group .wide .text")).to_have_text("Edited")
    await expect(page.locator("#dm .unread")).to_have_text("1")

    await tap(page, "Secret")
    await expect(page.locator(".ephemeral")).to_contain_text("Only you see this")
    await play_as(page, "Bo")
    await expect(page.get_by_text("Your cards")).to_have_count(0)
    await expect(page.locator("#players .unread:visible")).to_have_text("1")

    await tap(page, "Open ↗")
    await tap(page, "Start")
    await expect(last_text(page, "dm")).to_have_text("Heard /start table_7")
    await expect(page.get_by_text("Psst")).to_have_count(0)


async def test_replies_markup_options_and_a_wide_screen(page, sandbox):
    await play_as(page, "onerror")
    await send(page, "/help")
    await expect(last_text(page, "group")).to_have_text("Heard /help")
    await page.get_by_role("button", name="Reply", exact=True).last.click()
    await send(page, MARKUP)
    await expect(last_text(page, "group")).to_have_text(f"Heard {MARKUP}")
    await expect(page.locator(".own .quote").last).to_contain_text("Heard /help")
    await expect(page.locator(".text img, .text b, .sender *, #players img")).to_have_count(0)

    await tap(page, "Options")
    await page.get_by_label("10.0").check()
    await page.get_by_role("checkbox").uncheck()
    await page.get_by_label("繁體中文").check()
    await tap(page, "完成")
    assert (sandbox.version, sandbox.ephemeral_spends_budget) == ("10.0", False)
    await play_as(page, "Ann")
    await expect(page.locator(".playing-as")).to_have_text("Playing as")

    await expect(page.locator(".body:visible")).to_have_count(1)
    await page.set_viewport_size({"width": 1280, "height": 800})
    await expect(page.locator(".body:visible")).to_have_count(2)
    await sandbox.stop()
    await expect(page.get_by_role("alert")).to_contain_text("has stopped")
