import asyncio
from collections import Counter

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram.error import BadRequest, Conflict


async def settle(sandbox, unconfirmed=0):
    async with asyncio.timeout(5):
        while sandbox.unconfirmed != unconfirmed:
            await asyncio.sleep(0.002)


async def test_updates_carry_the_secret_and_a_failure_blocks_only_its_lane(api, sandbox, ann, bo):
    attempts = Counter()

    async def receive(request):
        assert request.headers["X-Telegram-Bot-Api-Secret-Token"] == "s3cret"
        assert request.headers["Content-Type"] == "application/json"
        update = await request.json()
        text = update["message"]["text"] if "message" in update else "press"
        attempts[text] += 1
        fails = text == "poison" or (text == "flaky" and attempts[text] == 1)
        return web.Response(status=500 if fails else 204)

    poison = sandbox.say(ann, ann.dm, "poison")
    async with RawTestServer(receive) as server:
        await api.set_webhook(str(server.make_url("/hook")), secret_token="s3cret")
        sandbox.say(ann, ann.dm, "behind")
        sandbox.press(ann, poison, "go")
        sandbox.say(bo, bo.dm, "flaky")
        await settle(sandbox, unconfirmed=2)
        assert (attempts["behind"], attempts["press"], attempts["flaky"]) == (0, 1, 2)
        with pytest.raises(Conflict, match="while webhook is active"):
            await api.get_updates()
        await api.delete_webhook()
    assert [update.message.text for update in await api.get_updates()] == ["poison", "behind"]


async def test_a_webhook_must_be_on_loopback_with_a_plain_secret(api, sandbox):
    # No update is pending, so nothing would be sent anywhere even if these were accepted.
    with pytest.raises(BadRequest, match="only to loopback"):
        await api.set_webhook("https://bot.invalid/hook")
    with pytest.raises(BadRequest, match="unallowed characters"):
        await api.set_webhook(f"{sandbox.url}/hook", secret_token="no spaces")
    assert (await api.get_webhook_info()).url == ""
