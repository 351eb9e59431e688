"""A hand of Guandan in WebKit and in Firefox, by plain WebDriver."""

import asyncio
import os
import shutil
import signal
from contextlib import asynccontextmanager
from subprocess import DEVNULL

import pytest
from aiohttp import ClientError, ClientSession
from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_delay, wait_fixed

from bot.runtime.loopback import LOOPBACK, free_port
from tests.deals import guandan_seed
from tests.page.phone import AT_REST, DOUBLE_TAP_SECONDS, UNREADABLE

FIREFOX = {"binary": shutil.which("firefox-esr"), "args": ["-headless"]}
DRIVERS = {
    "webkit": (("xvfb-run", "-a", "WebKitWebDriver"), {}),
    "firefox": (("geckodriver",), {"moz:firefoxOptions": FIREFOX}),
}


def patiently(error):
    waits = {"stop": stop_after_delay(60), "wait": wait_fixed(0.1)}
    return AsyncRetrying(retry=retry_if_exception_type(error), reraise=True, **waits)


class Browser:
    def __init__(self, http, address):
        self._http, self.address = http, address

    async def call(self, path, **body):
        async with self._http.post(self.address + path, json=body) as response:
            answer = await response.json()
        assert response.ok, answer
        return answer["value"]

    async def value(self, expression):
        return await self.call("/execute/sync", script=f"return ({expression}\n)", args=[])

    async def shows(self, selector):
        async def look():
            assert await self.value(f"!!document.querySelector({selector!r})"), selector

        await patiently(AssertionError)(look)

    async def click(self, selector):
        await self.shows(selector)
        found = await self.call("/element", using="css selector", value=selector)
        await self.call(f"/element/{next(iter(found.values()))}/click")
        await asyncio.sleep(DOUBLE_TAP_SECONDS)

    async def unreadable(self):
        await self.value(f"{AT_REST}.then(() => null)")
        return await self.value(f"{UNREADABLE}()")


@asynccontextmanager
async def started(command, wishes):
    port = free_port()
    driver = await asyncio.create_subprocess_exec(
        *command, f"--port={port}", stdout=DEVNULL, stderr=DEVNULL, start_new_session=True
    )
    try:
        async with ClientSession() as http:
            browser = Browser(http, f"http://{LOOPBACK}:{port}/session")
            made = await patiently(ClientError)(
                browser.call, "", capabilities={"alwaysMatch": wishes}
            )
            browser.address += f"/{made['sessionId']}"
            yield browser
            await http.delete(browser.address)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        await driver.wait()


@pytest.mark.parametrize("name", DRIVERS)
async def test_a_hand_of_guandan(stage, seeds, name):
    command, wishes = DRIVERS[name]
    if not shutil.which(command[-1]):
        pytest.skip(f"{command[-1]} is not on PATH")
    seeds.append(guandan_seed(""))
    await stage.dm(stage.ann, "/deal guandan")
    async with started(command, wishes) as browser:
        await browser.call("/window/rect", width=500, height=800)
        await browser.call(
            "/url", url=stage.sandbox.launch_url(stage.ann, stage.options["app_url"])
        )
        await browser.shows("#hand .card:nth-child(27)")
        assert await browser.unreadable() == []
        await browser.click("#toggle-sound")
        await browser.click("#arrange")
        await browser.shows("#hand [data-group]")
        assert await browser.unreadable() == []
        await browser.click("#hand .card:last-child")
        await browser.click('.play[aria-disabled="false"]')
        await stage.until(lambda: stage.stored(stage.panel(stage.ann)).hand.moves)
        await browser.click("#open-menu")
        assert await browser.unreadable() == []
        await browser.click("#sheet-body button:nth-child(2)")  # auto-play
        await browser.shows("#result:not([hidden]) .score-row:nth-child(4)")
        assert await browser.unreadable() == []
        await browser.click("#actions button")
        await browser.shows("#review[open] .held .card")
        assert await browser.unreadable() == []
