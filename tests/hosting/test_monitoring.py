"""What the host's monitor is told, and what a stranger is not."""

import asyncio
from unittest.mock import patch

import pytest
from aiohttp import request, web

from bot.runtime.loopback import LOOPBACK, free_port
from bot.store import uptime

BEARER = {"Authorization": "Bearer sesame"}


async def start(stage, public=None, **options):
    port = free_port()
    address = {public: f"http://{LOOPBACK}:{port}/public"} if public else {}
    await stage.start(host=LOOPBACK, port=port, **address, **options)


async def get(stage, path, headers=None):
    url = f"http://{LOOPBACK}:{stage.options['port']}{path}"
    async with request("GET", url, headers=headers) as response:
        return response.status, await response.text()


@pytest.mark.parametrize("public", ["app_url", "webhook_url"])
async def test_a_tunnel_that_looks_like_this_machine_gets_no_metrics(unstarted, public):
    await start(unstarted, public)
    for headers in ({}, {"Authorization": "Bearer "}, BEARER):
        status, text = await get(unstarted, "/metrics", headers)
        assert (status, "FAPAI_METRICS_TOKEN" in text, "fapai_" in text) == (401, True, False)
    assert await get(unstarted, "/healthz") == await get(unstarted, "/readyz") == (200, "ok")


async def test_a_port_for_monitoring_alone_serves_metrics_to_this_machine(unstarted):
    await start(unstarted)
    assert (await get(unstarted, "/metrics"))[0] == 200
    for headers in ({"X-Forwarded-For": LOOPBACK}, {"Forwarded": "for=192.0.2.1"}):
        assert (await get(unstarted, "/metrics", headers))[0] == 401
    with patch.object(web.Request, "remote", "192.0.2.1"):
        assert (await get(unstarted, "/metrics"))[0] == 401
        assert await get(unstarted, "/healthz") == (200, "ok")


@pytest.mark.parametrize("public", [None, "webhook_url"])
async def test_once_there_is_a_token_it_alone_opens_the_metrics(unstarted, public):
    await start(unstarted, public, metrics_token="sesame")
    await unstarted.say(unstarted.ann, "/deal")
    for wrong in ("", "sesame", "Bearer sesam", "Basic sesame", "Bearer 芝麻"):
        assert (await get(unstarted, "/metrics", {"Authorization": wrong}))[0] == 401
    assert (await get(unstarted, "/metrics", {"authorization": "bearer  sesame"}))[0] == 200
    _, text = await get(unstarted, "/metrics", BEARER)
    assert "\nfapai_open_tables 1.0\n" in text
    assert "\nfapai_outbox_pending 0.0\n" in text
    assert 'fapai_updates_total{outcome="handled"}' in text
    assert unstarted.sandbox.token not in text


async def test_only_the_host_is_told_why_the_bot_is_not_ready(unstarted, caplog):
    await start(unstarted, "app_url", metrics_token="sesame")
    unstarted.sandbox.token = "1:another"
    unstarted.sandbox.inject({})
    await unstarted.until(lambda: "no longer accepts the token" in caplog.text)
    for headers, is_told in (({}, False), (BEARER, True)):
        status, why = await get(unstarted, "/readyz", headers)
        assert (status, "TELEGRAM_BOT_TOKEN" in why) == (503, is_told)


async def test_asking_after_health_writes_nothing(unstarted, monkeypatch):
    monkeypatch.setattr("bot.web.monitoring.CHECK_SECONDS", 3600)
    await start(unstarted)
    with patch.object(uptime, "check_writable") as write:
        for path in ("/healthz", "/readyz"):
            assert await get(unstarted, path) == (200, "ok")
    write.assert_not_called()


async def test_a_database_that_hangs_is_unhealthy_until_it_answers(unstarted, monkeypatch):
    async def until_health_is(status):
        async with asyncio.timeout(20):
            while (await get(unstarted, "/healthz"))[0] != status:
                await asyncio.sleep(0.01)

    async def hang(*_, **__):
        await asyncio.Event().wait()

    monkeypatch.setattr("bot.web.monitoring.CHECK_SECONDS", 0.01)
    monkeypatch.setattr("bot.web.monitoring.ANSWER_SECONDS", 0.2)
    await start(unstarted)
    with patch.object(unstarted.runner.service.db, "write", hang):
        await until_health_is(503)
        assert await get(unstarted, "/readyz") == (503, "database unavailable")
    await until_health_is(200)
