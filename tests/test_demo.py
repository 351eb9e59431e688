"""`fapai demo`, played in real Chromium at phone width."""

import asyncio
import os
import re
import sys
from subprocess import PIPE

import pytest
from playwright.async_api import async_playwright, expect

from tests.chromium import launch, needs_chromium

pytestmark = needs_chromium


@pytest.fixture
async def address(tmp_path):
    """What `make run` starts when there is no token."""
    env = {k: v for k, v in os.environ.items() if not k.startswith(("FAPAI_", "TELEGRAM_"))}
    env |= {"LANG": "C", "TMPDIR": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    command = (sys.executable, "-m", "bot", "run", "--or-demo")
    demo = await asyncio.create_subprocess_exec(*command, stdout=PIPE, cwd=tmp_path, env=env)
    try:
        async with asyncio.timeout(60):
            assert b"this is the demo" in await demo.stdout.readline()
            announcement = (await demo.stdout.readline()).decode()
        yield re.search(r"http://127\.0\.0\.1:\d+", announcement)[0]
    finally:
        demo.terminate()
        await demo.communicate()
    assert demo.returncode == 0
    assert list(tmp_path.iterdir()) == []


async def test_a_newcomer_plays_showdown_in_the_chat_and_dou_dizhu_in_the_page(address):
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        page = await browser.new_page(viewport={"width": 390, "height": 780})

        async def tap(player, label):
            await page.locator("#players button", has_text=player).click()
            await page.locator("#group").get_by_role("button", name=re.compile(label)).last.click()

        async def reads(chat, text):
            await expect(page.locator(f"#{chat} .messages")).to_contain_text(text, timeout=30_000)

        await page.goto(address)
        await expect(page.locator("#players button")).to_have_count(4)
        await page.get_by_role("button", name="Add a player").click()
        await expect(page.locator("#players button").nth(4)).to_contain_text("Eve")
        await page.locator("#group").get_by_role("button", name="Open the table").click()
        table = page.frame_locator("#mini-app-frame")
        await table.get_by_role("heading", name="Play computers").click()
        await table.get_by_role("button", name=re.compile("^Dou Dizhu One")).click()
        await expect(table.locator("#hand .card").nth(16)).to_be_visible()
        await page.locator("#players button", has_text="Bo").click()
        await expect(table.get_by_role("heading", name="Play computers")).to_be_visible()
        await page.locator("#mini-app .close").click()
        await tap("Ann", "🃏 Deal")
        await tap("Cy", "^Join$")
        await reads("group", "2·Cy")
        await asyncio.sleep(0.5)  # or her second tap would be taken for a double one
        await tap("Ann", "^Deal$")
        await reads("dm", "% of hands")
        await tap("Cy", "^My cards$")
        await reads("group", "Your cards")
        await tap("Cy", "^Show$")
        await tap("Ann", "^Show$")
        await reads("group", "🏆")
        await expect(page.locator("#group img:visible").last).not_to_have_js_property(
            "naturalWidth", 0
        )
        await expect(page.locator("#group .ephemeral")).to_have_count(0)
        assert await page.evaluate("document.body.scrollWidth <= innerWidth")
        await browser.close()
