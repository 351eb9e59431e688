"""Through real proxies on loopback: tinyproxy for HTTP, and microsocks."""

import asyncio
import shutil
import socket
import ssl
import subprocess

import pytest
import trustme
from aiohttp import web

from bot.chat.proxy import proxy_for
from bot.runtime.loopback import LOOPBACK, free_port
from bot.settings import Settings
from tools.rig.process import until

pytestmark = pytest.mark.skipif(
    not (shutil.which("tinyproxy") and shutil.which("microsocks")),
    reason="needs tinyproxy and microsocks",
)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


@pytest.fixture
async def proxies(tmp_path):
    """Each one's address. Both want the user `ann` and the password `hunter2`."""
    http, socks, config = free_port(), free_port(), tmp_path / "tinyproxy.conf"
    config.write_text(f"Listen {LOOPBACK}\nPort {http}\nBasicAuth ann hunter2\nLogLevel Critical\n")
    commands = (
        ["tinyproxy", "-d", "-c", config],
        ["microsocks", "-i", LOOPBACK, "-p", str(socks), "-u", "ann", "-P", "hunter2"],
    )
    running = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for command in commands]
    await until(lambda: is_listening(http) and is_listening(socks))
    yield {"http": f"{LOOPBACK}:{http}", "socks": f"{LOOPBACK}:{socks}"}
    for process in running:
        process.kill()
        process.wait()


@pytest.fixture
async def https_url(unstarted, tmp_path, monkeypatch):
    """The sandbox over TLS, under an authority that only the bundled list knows."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(LOOPBACK).configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "bundle.pem")
    monkeypatch.setattr("certifi.where", lambda: str(tmp_path / "bundle.pem"))
    monkeypatch.setattr("bot.chat.proxy.is_loopback", lambda _: False)
    app, port = web.Application(), free_port()
    app.add_routes(unstarted.sandbox.routes)
    await (server := web.AppRunner(app)).setup()
    await web.TCPSite(server, LOOPBACK, port, ssl_context=context).start()
    yield f"https://{LOOPBACK}:{port}"
    await server.cleanup()


@pytest.mark.parametrize(
    "line",
    [
        "FAPAI_PROXY=socks5://ann:{password}@{socks}",
        "FAPAI_PROXY='socks5h://ann:{password}@{socks}/'",
        "all_proxy=socks5://ann:{password}@{socks}",
        'HTTPS_PROXY="http://ann:{password}@{http}"',
        "HTTPS_PROXY = ann:{password}@{http}",
    ],
)
async def test_a_proxy_in_dot_env_is_used_and_named_without_its_password(
    host, proxies, https_url, tmp_path, line
):
    for password, status in (("hunter2", 0), ("hunter3", 1)):
        (tmp_path / ".env").write_text(line.format(password=password, **proxies))
        outcome = await host("check", FAPAI_API_URL=https_url)
        assert outcome.status == status, outcome
        assert f"//{proxies['socks' if 'socks' in line else 'http']} (from " in outcome.out
        assert "hunter" not in outcome.out + outcome.err


@pytest.mark.parametrize("scheme", ["http", "socks5h"])
async def test_a_hand_is_played_through_one(unstarted, proxies, scheme):
    await unstarted.start(proxy=f"{scheme}://ann:hunter2@{proxies[scheme.removesuffix('5h')]}")
    for text in ("/deal showdown", "/show"):
        await unstarted.dm(unstarted.ann, text)
    await unstarted.until(lambda: unstarted.is_over(unstarted.ann.dm))
    assert unstarted.last(unstarted.ann.dm).picture


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_start_waits_for_a_proxy_that_is_down_and_names_it(unstarted, fapai, scheme):
    address, sandbox = f"{LOOPBACK}:{free_port()}", unstarted.sandbox
    place = {"TELEGRAM_BOT_TOKEN": sandbox.token, "FAPAI_API_URL": sandbox.url}
    bot = await fapai.start("run", FAPAI_PROXY=f'"{scheme}://ann:hunter2@{address}"', **place)
    line = (await asyncio.wait_for(bot.stderr.readline(), 60)).decode()
    assert f"the proxy {scheme}://{address}" in line
    assert "hunter2" not in line
    assert not sandbox.calls


@pytest.mark.parametrize("password", ["hunter#2", "hunter密码"])
async def test_an_address_that_cannot_be_read_is_not_repeated(host, password):
    outcome = await host("check", FAPAI_PROXY=f"http://ann:{password}@{LOOPBACK}:1")
    assert "percent-encoded" in outcome.out
    assert "hunter" not in outcome.out + outcome.err


@pytest.mark.parametrize(
    ("api_url", "given", "source"),
    [
        (
            "https://api.invalid",
            {"HTTPS_PROXY": "a", "ALL_PROXY": "b", "proxy": "c"},
            "FAPAI_PROXY",
        ),
        ("https://api.invalid", {"HTTPS_PROXY": "a", "ALL_PROXY": "b"}, "HTTPS_PROXY"),
        (
            "http://api.invalid",
            {"HTTPS_PROXY": "a", "HTTP_PROXY": "", "ALL_PROXY": "b"},
            "ALL_PROXY",
        ),
        ("https://api.invalid", {"HTTPS_PROXY": "a", "NO_PROXY": "x, .invalid"}, None),
        ("https://localhost", {"HTTPS_PROXY": "a"}, None),
    ],
)
def test_which_variable_wins(api_url, given, source):
    proxy = proxy_for(Settings(_env_file=None, api_url=api_url, **given))
    assert (proxy and proxy.source) == source


@pytest.mark.parametrize("host", [LOOPBACK, "localhost", "proxy.example.org"])
def test_a_proxy_on_loopback_in_a_container_is_explained(host, tmp_path, monkeypatch):
    mark = tmp_path / ".dockerenv"
    monkeypatch.setattr("bot.chat.proxy._DOCKER_MARK", mark)
    proxy = proxy_for(Settings(_env_file=None, proxy=f"socks5://{host}:1080"))
    assert "container" not in str(proxy)
    mark.touch()
    assert ("host.docker.internal" in str(proxy)) == (host != "proxy.example.org")
