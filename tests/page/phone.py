"""The table page in real Chromium, worked by touch."""

import asyncio
import re
from pathlib import Path

from playwright.async_api import expect

DOUBLE_TAP_SECONDS = 0.46
# As Telegram's phone apps provide it.
BRIDGE = """
window.posted = [];
window.TelegramWebviewProxy = {postEvent: (name, data) => posted.push([name, JSON.parse(data)])};
"""
UNREADABLE = f"({Path(__file__).with_name('unreadable.js').read_text('utf-8')})"
# The felt is fitted once more just before a frame is painted, so nobody sees what came before.
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
AT_REST = f"""Promise.allSettled(
    document.querySelector("#table").getAnimations({{subtree: true}})
        .filter((each) => each.effect.getTiming().iterations === 1).map((each) => each.finished)
).then(() => {PAINTED})"""


class Phone:
    def __init__(self, stage, page, touch):
        self.stage, self.page, self._touch = stage, page, touch
        self.errors = []
        self._last_tap = (None, 0)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)

    @classmethod
    async def open(cls, browser, stage, user, link, size=(320, 568), dark=False, motion=False):
        page = await browser.new_page(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            has_touch=True,
            reduced_motion="no-preference" if motion else "reduce",
        )
        await page.add_init_script(BRIDGE)
        phone = cls(stage, page, await page.context.new_cdp_session(page))
        await page.goto(stage.sandbox.launch_url(user, stage.options["app_url"], link, dark))
        await expect(page.locator("main:visible"), str(phone.errors)).to_have_count(1)
        return phone

    def button(self, label):
        return self.page.get_by_role("button", name=re.compile(label)).filter(visible=True).last

    async def unfold(self, section):
        await self.tap(self.page.locator(f"{section} summary"))

    async def tap(self, target, twice=False):
        """A button's label, or a locator. Near the last tap it waits, as a person would."""
        target = self.button(target) if isinstance(target, str) else target
        await expect(target).to_be_enabled()
        x, y = await self._middle_of(target)
        loop, (place, at) = asyncio.get_running_loop(), self._last_tap
        if place and abs(place[0] - x) < 30 and abs(place[1] - y) < 30:
            await asyncio.sleep(at + DOUBLE_TAP_SECONDS - loop.time())
        await self.page.touchscreen.tap(x, y)
        if twice:
            await asyncio.sleep(0.15)
            await self.page.touchscreen.tap(x, y)
        await expect(self.page.locator("body.busy")).to_have_count(0)
        self._last_tap = ((x, y), loop.time())
        await self.stage.settle()

    async def slide(self, *faces):
        """A finger comes down on the first card, strays upwards across the rest, and lifts."""
        for number, face in enumerate(faces):
            box = await self.page.locator(f'#hand [data-face="{face}"]').bounding_box()
            point = {"x": box["x"] + 9, "y": box["y"] + 14 - 20 * number}
            await self._dispatch("touchMove" if number else "touchStart", [point])
        await self._dispatch("touchEnd", [])

    async def faces(self, selector):
        return await self.page.locator(selector).evaluate_all("all => all.map(c => c.dataset.face)")

    async def reads(self, selector, text):
        await expect(self.page.locator(selector)).to_contain_text(text, timeout=15_000)

    async def posted(self, name):
        return [data for event, data in await self.page.evaluate("posted") if event == name]

    async def hears(self, name, data):
        await self.page.evaluate("([n, d]) => Telegram.WebView.receiveEvent(n, d)", [name, data])

    async def off_screen(self):
        """Whatever should be in sight and is not, wholly."""
        await self.page.evaluate(AT_REST)
        return await self.page.evaluate(UNREADABLE)

    async def _middle_of(self, locator):
        await self.page.evaluate(AT_REST)
        await locator.scroll_into_view_if_needed()
        box = await locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def _dispatch(self, kind, points):
        await self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def _note(self, message):
        # A refused connection is the browser's own remark, while the bot is down.
        if message.type == "error" and "ERR_CONNECTION" not in message.text:
            self.errors.append(message.text)
