import pytest
from aiohttp import ClientSession

from bot.sandbox import Button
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


async def test_only_the_bots_own_mini_apps_are_signed_and_only_for_players(http, sandbox, ann):
    app, other = "http://127.0.0.1:8001/app", "http://127.0.0.1:8001/other"
    outsider = sandbox.add_user("Di")
    link = {"player": ann.id, "dark": False, "chat": "group", "startParam": "t_7"}
    assert (await http.post("/launch", json=link)).status == 400

    sandbox.main_web_app = app
    sandbox.menu_buttons[ann.id] = Button("Play", web_app=app)
    for change, status in [
        ({}, 200),
        ({"startParam": ""}, 200),
        ({"url": app}, 200),
        ({"url": other}, 400),
        ({"url": f"{app}?more"}, 400),
        ({"url": None}, 400),
        ({"startParam": "a&b"}, 400),
        ({"startParam": "a" * 65}, 400),
        ({"player": outsider.id}, 400),
        ({"player": sandbox.bot.id, "url": app}, 400),
    ]:
        assert (await http.post("/launch", json=link | change)).status == status, change
    assert (await http.post("/allow-writing", json={"player": outsider.id})).status == 400
    for path in ("/launch", "/allow-writing"):
        from_the_app = {"Origin": "http://127.0.0.1:8001"}
        assert (await http.post(path, json=link, headers=from_the_app)).status == 403
    assert sandbox.unconfirmed == 0
