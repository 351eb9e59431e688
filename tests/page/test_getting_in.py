"""The ways into the page, who may sit down, and the limits on a socket."""

import asyncio
import gzip
import json
import socket
from importlib.resources import files
from random import Random
from urllib.parse import unquote

import pytest

from bot.runtime.errors import StartupError
from bot.settings import load_settings
from tests.page.visitors import link_on
from tests.stage import button, labels


async def test_a_group_opens_it_directly_or_through_the_dm_and_no_address_means_no_button(stage):
    await stage.deal("showdown")
    url, link = stage.options["app_url"], link_on(stage.table())
    assert button(stage.table(), "🎴").url == f"https://t.me/fapai_bot?startapp={link}"
    assert button(stage.panel(stage.bo), "🎴").web_app == f"{url}/?table={link}"
    assert stage.sandbox.menu_button(stage.bo).web_app == f"{url}/"

    stage.sandbox.main_web_app = None
    await stage.restart()
    await stage.say(stage.ann, "/show")
    assert button(stage.table(), "🎴").url == f"https://t.me/fapai_bot?start={link}"
    dee = stage.newcomer(started=False)
    await stage.dm(dee, f"/start {link}")
    assert button(stage.last(dee.dm), "🎴").web_app == f"{url}/?table={link}"

    await stage.restart(app_url="")
    await stage.say(stage.bo, "/show")
    assert not any("🎴" in label for label in labels(stage.table()))
    assert stage.sandbox.menu_button(stage.bo) is None


async def test_a_link_lets_anyone_watch_but_only_the_group_sit(stage, pages):
    await stage.say(stage.ann, "/deal zjh")
    link = link_on(stage.table())
    stranger = await pages.open(stage.sandbox.add_user("Eve"), link)
    assert [seat["name"] for seat in stranger.table["seats"]] == ["Ann"]
    assert stranger.labels == [] and "Only members" in stranger.table["about"]
    assert "Only members" in (await stranger.ask(do="join"))["refused"]
    for do in ("deal", "addbot", "choose", "leave", "kick", "drop", "stop", "auto", "again"):
        assert "refused" in await stranger.ask(do=do, arg="ddz")
    bo = await pages.open(stage.bo, link)
    stage.group.hides_members = True
    assert "tap Join in the group" in (await bo.tap("Join"))["refused"]
    stage.group.hides_members = False
    await bo.tap("Join")
    await bo.tap("Deal")
    await bo.tap("Fold")
    assert "Only members" in (await stranger.ask(do="again"))["refused"]
    assert [seat["name"] for seat in stranger.table["seats"]] == ["Ann", "Bo"]


async def test_an_invitation_seats_a_friend_but_watching_does_not_give_it_away(stage, pages):
    ann = await pages.open(stage.ann)
    await ann.ask(do="invite", arg="ddz")
    token = unquote(ann.table["share"]).partition("start=")[2].partition("&")[0]
    await ann.ask(do="invite", arg="ddz")
    assert len({table["id"] for table in ann.tables}) == 1
    watcher = await pages.open(stage.newcomer(), f"table-{ann.table['id']}")
    assert "takes an invitation" in (await watcher.ask(do="join"))["refused"]
    assert token not in json.dumps(watcher.frames)
    await stage.dm(stage.bo, f"/start {token}")
    for label in ("Leave", "Join"):
        assert "refused" not in await ann.tap(label)
    cy = await pages.open(stage.cy, token)
    await cy.tap("Join")
    assert len((await ann.caught_up())["cards"]) == len(stage.cards(stage.bo)) == 17


async def test_a_link_to_nothing_says_so_and_a_hand_of_another_table_is_not_shown(stage, pages):
    await stage.deal("showdown")
    hand = (await pages.open(stage.ann)).table["hand"]
    for person in stage.people:
        await stage.say(person, "/show")
    page = await pages.open(stage.newcomer(), "table-0123", hand=hand)
    assert page.frames == [{"closed": "That table is over.", "gone": True}]


async def test_nothing_is_sent_without_fresh_signed_data(stage, pages):
    await stage.deal("showdown")
    good = stage.sandbox.init_data(stage.ann)
    old = stage.sandbox.init_data(stage.ann, at=stage.clock.time - 24 * 3600 - 1)
    forged = good.replace(str(stage.ann.id), str(stage.bo.id))
    for first, code in (({"auth": forged}, 4001), ({"move": "show"}, 4001), ({"auth": old}, 4002)):
        page = await pages.connect()
        await page.socket.send_json(first)
        await page.reading
        assert (page.frames, page.closed_with) == ([], code)


async def test_malformed_frames_are_named_and_change_nothing(stage, pages):
    await stage.deal("ddz")
    page, rng = await pages.open(stage.on_turn()), Random(0)
    assert "revision" in (await page.ask(move="bid 1", revision="7"))["refused"]
    assert "“do”" in (await page.ask(do="cheat"))["refused"]
    assert "move" in (await page.ask(move="3" * 201))["refused"]
    await page.socket.send_str("[" * 5000)
    await page.socket.send_bytes(b"{}")
    odd = (None, -1, 2**70, 1.5, True, "", "\x00", "²", "٣", "♠A", [], ["♠A", 1], ["\x00"], {})
    for _ in range(150):
        do = rng.choice(("move", "check", "hint", "rules", "kick", "choose", "again", "join"))
        fields = {name: rng.choice(odd) for name in rng.sample(("arg", "move", "cards", "hand"), 2)}
        assert "went wrong" not in (await page.ask(do=do, **fields)).get("refused", "")
    assert len(page.tables) == 1
    await page.socket.send_str("x" * 8193)
    await page.reading
    assert page.closed_with == 1009


async def test_a_person_has_four_sockets_and_a_share_of_frames(stage, pages):
    await stage.restart(pacing=True)
    oldest, *others = [await pages.open(stage.ann) for _ in range(5)]
    await oldest.reading
    assert [page.closed_with for page in (oldest, *others)] == [4003, None, None, None, None]
    for number in range(100):
        await others[0].socket.send_json({"id": number, "do": "ping"})
    await others[0].reading
    assert sum("done" in frame for frame in others[0].frames) == 60 - 5
    assert others[0].closed_with == 4004
    assert "done" in await (await pages.open(stage.bo)).ask(do="ping")
    await stage.wait(1)
    assert "done" in await others[1].ask(do="ping")


async def test_a_reader_that_falls_behind_is_dropped_and_holds_up_nobody(stage, pages):
    await stage.deal("zjh")
    slow, quick = await pages.open(stage.ann), await pages.open(stage.bo)
    transport = slow.socket._response.connection.transport
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    transport.pause_reading()
    with pytest.raises(ConnectionError):
        for _ in range(40):
            stage.clock.time += 6  # a fresh share
            for _ in range(500):
                await slow.socket.send_json({"do": "rules"})
            assert "done" in await quick.ask(do="ping")
            await asyncio.sleep(0.3)
    transport.abort()


async def test_its_files_are_small_and_come_under_a_strict_policy(stage, pages):
    size = 0
    for path in ("", "/words.json", *(f"/static/{f.name}" for f in static_files())):
        async with pages.session.get(pages.url + path, auto_decompress=False) as response:
            body, policy = await response.read(), response.headers["Content-Security-Policy"]
        assert response.status == 200
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert b"//" not in gzip.decompress(body).replace(b"// ", b"").replace(b"//www.w3.org", b"")
        size += len(body)
    assert size < 150_000


def static_files():
    found = (files("bot.web") / "static").iterdir()
    return [file for file in found if file.name not in ("index.html", "symbols.svg")]


@pytest.mark.parametrize("url", ["http://example.org", "example.org", "https://example.org/?a=1"])
def test_an_address_that_telegram_would_not_open_stops_the_start(url):
    with pytest.raises(StartupError, match="FAPAI_APP_URL: must"):
        load_settings(_env_file=None, app_url=url)
