"""A turn's time runs only while its player could see it and could be heard."""

import threading

import pytest
from aiohttp import ClientSession

from bot.runtime.loopback import LOOPBACK, free_port
from bot.sandbox import Fault
from bot.sessions import questions
from bot.sessions.refusals import Reason, Refused


@pytest.fixture(autouse=True)
def quick_probes(monkeypatch):
    for name in ("PROBE_GAP", "WATCH_IN_TROUBLE"):
        monkeypatch.setattr(f"bot.chat.intake.hearing.{name}", 0.02)


def next_after(stage, user):
    return stage.people[(stage.people.index(user) + 1) % 3]


async def get(port, path):
    async with ClientSession() as client, client.get(f"http://{LOOPBACK}:{port}{path}") as reply:
        return reply.status, await reply.text()


async def test_a_panel_that_waits_for_the_bots_budget_costs_no_time(unstarted):
    stage = unstarted
    await stage.start(pacing=True, calls_per_second=1, turn_seconds=20)
    await stage.deal("zjh")
    await stage.wait(10)
    for number in range(25):
        await stage.dm(stage.newcomer(f"N{number}"), "/start")
    follower = next_after(stage, stage.on_turn())
    await stage.dm(stage.on_turn(), "/call")
    asked_at = stage.clock.now()
    while "Your turn" not in stage.panel(follower).text:
        await stage.wait(1)
    shown = stage.panel(follower)
    assert shown.at - asked_at > 20
    assert "in 20 s" in shown.text
    await stage.wait(shown.at + 19.5 - stage.clock.now())
    assert not any("ran out" in m.text for m in stage.group.history)
    await stage.wait(15)
    assert f"{follower.name} ran out of time" in stage.table().text


async def test_a_late_panel_inside_the_group_brings_a_whole_clock(stage):
    players = [stage.newcomer(name, started=False) for name in ("Dee", "Eli", "Fay")]
    await stage.deal("zjh", players)
    for user in players:
        await stage.tap(user, stage.table(), "My cards")
    stage.sandbox.fault = lambda c: Fault(status=502) if "Ephemeral" in c.method else None
    await stage.say(stage.on_turn(), "/call")
    await stage.wait(30)
    stage.sandbox.fault, follower = None, stage.on_turn()
    await stage.wait(2)
    assert "Your turn" in stage.ephemeral(follower).text
    await stage.wait(43)
    assert stage.on_turn() is follower
    await stage.wait(2)
    assert f"{follower.name} ran out of time" in stage.table().text


async def test_a_dm_that_never_works_holds_the_table_for_two_minutes_and_no_more(stage):
    await stage.deal("zjh")
    follower = next_after(stage, stage.on_turn())
    stage.sandbox.fault = lambda c: Fault(status=500) if c.chat_id == follower.id else None
    await stage.say(stage.on_turn(), "/call")
    await stage.wait(164)
    assert stage.on_turn() is follower
    assert any(f"id={follower.id}" in message.html for message in stage.said())
    await stage.wait(1)
    assert f"{follower.name} ran out of time" in stage.table().text


@pytest.mark.parametrize("methods", [("sendPhoto",), ("sendPhoto", "editMessageMedia")])
async def test_while_pictures_fail_the_cards_come_as_text(stage, methods, caplog):
    stage.sandbox.fault = lambda c: Fault(status=500) if c.method in methods else None
    await stage.deal("ddz")
    await stage.wait(2)
    assert [len(stage.cards(user)) for user in stage.people] == [17] * 3
    assert "pictures are failing" in caplog.text
    stage.sandbox.fault = None
    await stage.wait(135)
    assert any(m.photo for user in stage.people for m in stage.said(user.dm))


async def test_a_picture_that_hangs_is_given_up_for_text(stage, monkeypatch):
    monkeypatch.setattr("bot.chat.client.CALL_SECONDS", 0.5)
    stage.sandbox.fault = lambda c: (
        Fault(status=504, hang=True) if c.method == "sendPhoto" else None
    )
    await stage.deal("showdown")
    await stage.wait(1)
    assert [len(stage.cards(user)) for user in stage.people] == [3] * 3


async def test_a_move_sent_while_a_poll_hangs_is_never_timed_out(unstarted, caplog):
    stage, port = unstarted, free_port()
    await stage.start(host=LOOPBACK, port=port)
    await stage.deal("zjh")
    user = stage.on_turn()
    await stage.wait(34)
    stage.sandbox.fault = lambda c: Fault(hang=True) if c.method == "getUpdates" else None
    stage.sandbox.inject({})
    await stage.until(lambda: stage.sandbox.calls[-1].method == "getUpdates")
    stage.sandbox.say(user, stage.group, "/call")
    stage.unheard = True
    await stage.wait(100)
    assert "getUpdates does not return them" in caplog.text
    assert (await get(port, "/readyz"))[0] == 503
    assert (await get(port, "/healthz"))[0] == 200
    assert "\nfapai_hearing 0.0" in (await get(port, "/metrics"))[1]
    stage.sandbox.fault, stage.unheard = None, False
    stage.sandbox.release()
    await stage.settle()
    assert f"{user.name} called" in stage.table().text
    assert "ran out" not in stage.table().text
    assert await get(port, "/readyz") == (200, "ok")


async def test_nor_is_one_that_a_dead_proxy_keeps_from_the_webhook(unstarted, caplog):
    stage, port, proxy = unstarted, free_port(), free_port()
    await stage.start(host=LOOPBACK, port=port, webhook_url=f"http://{LOOPBACK}:{port}/hook")
    await stage.deal("zjh")
    await stage.restart(webhook_url=f"http://{LOOPBACK}:{proxy}/hook")  # where nothing listens
    user, stage.unheard = stage.on_turn(), True
    await stage.say(user, "/call")
    await stage.wait(130)
    assert "Connection refused" in caplog.text
    assert (await get(port, "/readyz"))[0] == 503
    stage.unheard = False
    await stage.restart(webhook_url=f"http://{LOOPBACK}:{port}/hook")
    assert f"{user.name} called" in stage.table().text
    assert "ran out" not in stage.table().text


async def test_a_revoked_token_is_named_and_shows_at_the_route(unstarted, caplog):
    stage, port = unstarted, free_port()
    await stage.start(host=LOOPBACK, port=port)
    token, stage.sandbox.token = stage.sandbox.token, "1:another"
    stage.sandbox.inject({})
    await stage.until(lambda: "no longer accepts the token" in caplog.text)
    status, why = await get(port, "/readyz")
    assert (status, "TELEGRAM_BOT_TOKEN" in why) == (503, True)
    assert token not in caplog.text + why


async def test_nor_is_a_move_that_waits_behind_a_slow_hint(stage, monkeypatch, thinking_here):
    await stage.deal("zjh")
    user, thought = stage.on_turn(), threading.Event()
    advise = questions.advise
    monkeypatch.setattr(questions, "advise", lambda *asked: thought.wait(30) and advise(*asked))
    await stage.wait(43)
    for stage.hung_calls, text in ((1, "/hint"), (2, "/call")):
        await stage.say(user, text)
    await stage.wait(10)
    stage.hung_calls = 0
    thought.set()
    await stage.settle()
    assert f"{user.name} called" in stage.table().text


async def test_but_a_string_of_slow_hints_holds_a_clock_no_longer_than_the_first(
    stage, monkeypatch, thinking_here
):
    await stage.deal("zjh")
    user, thought = stage.on_turn(), threading.Semaphore(0)

    def slow(*asked):
        thought.acquire(timeout=30)
        raise Refused(Reason.TOO_FAST)  # so that the answer is not remembered

    monkeypatch.setattr(questions, "advise", slow)
    await stage.wait(44)
    stage.hung_calls = 1
    await stage.say(user, "/hint")
    await stage.wait(10)
    stage.hung_calls = 2
    await stage.say(user, "/hint")
    stage.hung_calls = 1
    thought.release()
    await stage.wait(4)
    assert f"{user.name} ran out of time" in stage.table().text
    thought.release()


async def test_blocking_and_unblocking_the_bot_wins_no_time(stage):
    await stage.deal("zjh")
    user = stage.on_turn()
    for _ in range(4):
        await stage.wait(11)
        stage.sandbox.block(user)
        await stage.say(user, "/hand")
        stage.sandbox.unblock(user)
        await stage.dm(user, "/hand")
    assert stage.on_turn() is user
    await stage.wait(2)
    assert f"{user.name} ran out of time" in stage.table().text


async def test_a_panel_inside_the_group_starts_no_clock_while_the_dm_is_on_its_way(stage):
    await stage.deal("zjh")
    follower = next_after(stage, stage.on_turn())
    await stage.tap(follower, stage.table(), "My cards")
    stage.sandbox.fault = lambda c: Fault(hang=True) if c.chat_id == follower.id else None
    stage.hung_calls = 1
    await stage.say(stage.on_turn(), "/call")
    await stage.wait(50)
    assert "Your turn" in stage.ephemeral(follower).text
    assert stage.on_turn() is follower


async def test_nobody_is_folded_before_the_cards_that_they_looked_at_have_come(stage):
    await stage.deal("zjh")
    player = stage.on_turn()
    stage.sandbox.fault = lambda c: Fault(status=502) if c.chat_id == player.id else None
    await stage.dm(player, "/look")
    await stage.wait(60)
    assert stage.on_turn() is player
    await stage.wait(120)
    assert f"{player.name} ran out of time" in stage.table().text
