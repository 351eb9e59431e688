import asyncio
import json

import pytest
from aiohttp import ClientSession, web

from bot.chat.intake.webhook import SECRET_HEADER
from bot.runtime.errors import StorageDown
from bot.runtime.loopback import LOOPBACK, free_port
from bot.sandbox import wire
from bot.web.server import MAX_BODY_BYTES, serving

SECRET = {SECRET_HEADER: "sesame"}


@pytest.fixture
async def client(unstarted):
    port = free_port()
    root = f"http://{LOOPBACK}:{port}"
    await unstarted.start(
        host=LOOPBACK, port=port, webhook_url=f"{root}/hook", webhook_secret="sesame"
    )
    async with ClientSession(root) as session:
        yield session


def deal_update(stage, update_id=7):
    message = wire.envelope_json(50, stage.group, stage.ann, stage.clock.now())
    return json.dumps({"update_id": update_id, "message": message | {"text": "/deal"}})


async def post(client, body, headers=SECRET):
    async with client.post("/hook", data=body, headers=headers) as response:
        return response.status


async def test_a_hand_is_played_by_webhook(client, unstarted):
    await unstarted.deal("showdown")
    for person in unstarted.people:
        await unstarted.tap(person, unstarted.table(), "Show")
    assert unstarted.is_over()


async def test_only_the_secret_opens_the_webhook(client, unstarted):
    for headers in ({}, {SECRET_HEADER: "sesam"}, {SECRET_HEADER: "芝麻"}):
        assert await post(client, deal_update(unstarted), headers) == 403
    await unstarted.settle()
    assert unstarted.said() == []
    assert await post(client, deal_update(unstarted)) == 200
    await unstarted.settle()
    assert "1·Ann" in unstarted.table().text


async def test_what_is_no_update_is_refused(client, unstarted):
    bodies = (b"", b"\xff", "[]", "{}", '{"update_id": "1"}', "[" * 100_000)
    for body in (*bodies, deal_update(unstarted, 2**70)):
        assert await post(client, body) == 400
    assert await post(client, deal_update(unstarted) + " " * MAX_BODY_BYTES) == 413


async def test_an_unreadable_update_is_confirmed_so_that_it_blocks_nothing(client):
    assert await post(client, '{"update_id": 1, "message": {"chat": 3}}') == 200


async def test_a_refused_update_asks_to_be_tried_again_soon(client, unstarted, monkeypatch):
    async def down(*_):
        raise StorageDown

    monkeypatch.setattr(unstarted.runner, "run", down)
    async with client.post("/hook", data=deal_update(unstarted), headers=SECRET) as response:
        assert (response.status, response.headers["Retry-After"]) == (503, "2")


async def test_a_flood_of_requests_leaves_room_for_other_work():
    port, answered, between = free_port(), [], []

    async def answer(_):
        answered.append(None)
        return web.Response()

    async with serving(LOOPBACK, port, [web.get("/", answer)]), asyncio.timeout(30):
        callers = [await asyncio.open_connection(LOOPBACK, port) for _ in range(100)]
        for _, writer in callers:
            writer.write(b"GET / HTTP/1.1\r\nHost: test\r\n\r\n")
        while (before := len(answered)) < len(callers):
            await asyncio.sleep(0)
            between.append(len(answered) - before)
        for _, writer in callers:
            writer.close()
    assert max(between) <= 20
