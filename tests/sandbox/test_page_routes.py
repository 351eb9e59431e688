import pytest
from aiohttp import ClientSession

from bot.sandbox.page import add_page


@pytest.fixture
async def http(sandbox, group):
    await sandbox.stop()
    add_page(sandbox)
    await sandbox.start()
    async with ClientSession(sandbox.url) as http:
        yield http


async def test_foreign_hosts_and_origins_are_refused(http, sandbox, group, ann):
    message = {"player": ann.id, "chat": "group", "text": "hi"}
    for headers in [
        {"Host": "elsewhere.invalid"},
        {"Host": "localhost.elsewhere.invalid"},
        {"Origin": "http://elsewhere.invalid"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
    ]:
        assert (await http.get("/", headers=headers)).status == 403
        assert (await http.get("/screens", headers=headers)).status == 403
        assert (await http.post("/say", json=message, headers=headers)).status == 403
    assert (await http.post("/say", data=message)).status == 415
    assert group.messages == []
    assert (await http.post("/say", json=message, headers={"Origin": sandbox.url})).status == 200
    assert (await http.get("/", headers={"Host": "localhost:8080"})).status == 200


async def test_bad_input_is_refused_and_posts_nothing(http, sandbox, group, ann, bo):
    secret = sandbox.say(bo, group, "/hand", ephemeral=True)
    good = {"player": ann.id, "chat": "group", "text": "hi", "message": secret.id, "data": "go"}
    options = {"version": "10.3", "language": "fr", "ephemeralSpendsBudget": True}
    for path, change, status in [
        ("/say", {"text": "a" * 40_000}, 413),
        ("/say", {"text": "a" * 4097}, 400),
        ("/say", {"text": " "}, 400),
        ("/say", {"text": ["hi"]}, 400),
        ("/say", {"player": sandbox.bot.id}, 400),
        ("/say", {"chat": "other"}, 400),
        ("/press", {"data": "a" * 65}, 400),
        ("/press", {}, 404),
        ("/options", options, 400),
    ]:
        assert (await http.post(path, json=good | change)).status == status, change
    assert (await http.post("/say", json=[])).status == 400
    assert (await http.get("/static/routes.py")).status == 404
    assert (await http.get("/photos/none")).status == 404
    assert group.messages == [secret]
    assert sandbox.unconfirmed == 1
