"""No name, card index, clock, score or button is clipped or covered, on any screen.

With SCREENSHOTS=FOLDER it also saves a picture of each.
"""

import os

import pytest
from playwright.async_api import async_playwright

from bot.locales.translator import LANGUAGES
from core.games import GAMES
from tests.chromium import launch, needs_chromium
from tests.page.phone import BRIDGE, PAINTED, UNREADABLE
from tests.page.screens import screens

pytestmark = needs_chromium

# The web view's size, and how much of its height Telegram says is in sight.
SIZES = {
    "small": (320, 568, 568),
    "android": (360, 780, 600),
    "tall": (390, 780, 780),
    "sideways": (568, 320, 320),
    "wide-sideways": (844, 390, 390),
    "desktop": (1280, 800, 800),
}
# In place of the socket, so that the test is the server.
SOCKET = """
window.WebSocket = class { constructor() { window.socket = this } send() {} close() {} };
window.setInterval = () => {};
"""
SHOW = f"""async (frame) => {{
    document.querySelector("#review").close();
    socket.onmessage({{data: JSON.stringify(frame)}});
    const isShown = () => frame.review || document.documentElement.lang === frame.language;
    while (!isShown()) await new Promise((done) => setTimeout(done));
    await {PAINTED};
}}"""


def tables_for(language, size):
    """Where a game has many counts of seats, those between take the languages in turn."""
    turn = LANGUAGES.index(language) + [*SIZES].index(size)
    for key, game in GAMES.items():
        for count in game.seats:
            if count in (game.seats[0], game.seats[-1]) or (count + turn) % len(LANGUAGES) == 0:
                yield key, count


@pytest.mark.parametrize("size", SIZES)
async def test_everything_is_in_sight(stage, size):
    width, height, in_sight = SIZES[size]
    faults, errors = [], []
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        viewport = {"width": width, "height": height}
        page = await browser.new_page(viewport=viewport, reduced_motion="reduce")
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda message: errors.append(message.text))
        await page.add_init_script(BRIDGE + SOCKET)
        await page.goto(stage.sandbox.launch_url(stage.ann, stage.options["app_url"]))
        await page.wait_for_function("() => window.socket")
        changed = ["viewport_changed", {"height": in_sight, "is_state_stable": True}]
        await page.evaluate("(event) => Telegram.WebView.receiveEvent(...event)", changed)

        async def look(name):
            faults.extend(f"{name}: {fault}" for fault in await page.evaluate(UNREADABLE))
            if folder := os.environ.get("SCREENSHOTS"):
                await page.evaluate("document.querySelector('#effects').replaceChildren()")
                await page.screenshot(path=f"{folder}/{size}-{name}.png")

        for language in LANGUAGES:
            for key, count in tables_for(language, size):
                for phase, frame in screens(key, count, language).items():
                    await page.evaluate(SHOW, frame)
                    await look(f"{language}-{key}-{count}-{phase}")
        await browser.close()
    assert (faults[:40], errors) == ([], [])
