import pytest
from aiohttp import ClientSession
from playwright.async_api import async_playwright

from bot.runtime.loopback import LOOPBACK, free_port
from tests.chromium import launch
from tests.page.phone import Phone
from tests.page.visitors import Visitors


@pytest.fixture
async def stage(unstarted):
    port = free_port()
    url = unstarted.sandbox.main_web_app = f"http://{LOOPBACK}:{port}/table"
    await unstarted.start(app_url=url, host=LOOPBACK, port=port)
    return unstarted


@pytest.fixture
async def pages(stage):
    async with ClientSession() as session:
        visitors = Visitors(stage, session)
        yield visitors
        await visitors.close()


@pytest.fixture
async def phone(stage):
    """Opens the page in Chromium, for a person. The story fails if the page logs an error."""
    phones = []
    async with async_playwright() as playwright:
        browser = await launch(playwright)

        async def open_for(user, link=None, **how):
            phones.append(await Phone.open(browser, stage, user, link, **how))
            return phones[-1]

        yield open_for
        await browser.close()
    assert [error for opened in phones for error in opened.errors] == []
