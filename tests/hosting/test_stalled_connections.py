"""Clients that stop sending or reading, against the real server with its waits cut short."""

import asyncio
import json
import socket

import pytest
from aiohttp import ClientSession, web

from bot.chat.intake.webhook import SECRET_HEADER
from bot.runtime import metrics
from bot.runtime.loopback import LOOPBACK, free_port
from bot.web.frames import MAX_FRAME_BYTES

WAIT = 0.2
SMALL_BUFFER = 2048
UPGRADE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


def request(line, headers=""):
    return f"{line} HTTP/1.1\r\nHost: test\r\n{headers}\r\n".encode()


def text_frame(frame):
    """RFC 6455, masked with zeros."""
    body = json.dumps(frame).encode()
    size = bytes([0x80 | len(body)]) if len(body) < 126 else b"\xfe" + len(body).to_bytes(2)
    return b"\x81" + size + bytes(4) + body


def sockets_counted():
    return metrics.SOCKETS.collect()[0].samples[0].value


class Caller:
    """It reads nothing unless it is told to."""

    def __init__(self, own, transport):
        self.own, self.at_server = own, transport
        self._servers_socket = transport.get_extra_info("socket")

    async def send(self, data):
        await asyncio.get_running_loop().sock_sendall(self.own, data)

    async def read(self):
        return await asyncio.get_running_loop().sock_recv(self.own, 1024)

    def is_dropped(self):
        return self._servers_socket.fileno() == -1


@pytest.fixture
def request_seconds():
    """Long, except in the tests that are about it."""
    return 60


@pytest.fixture
async def stage(unstarted, monkeypatch, request_seconds):
    monkeypatch.setattr("bot.web.server.REQUEST_SECONDS", request_seconds)
    monkeypatch.setattr("bot.web.server.UNREAD_SECONDS", WAIT)
    port = free_port()
    root = f"http://{LOOPBACK}:{port}"
    hook = {"webhook_url": f"{root}/hook", "webhook_secret": "sesame"}
    await unstarted.start(host=LOOPBACK, port=port, app_url=f"{root}/table", **hook)
    return unstarted


@pytest.fixture
async def caller(stage, monkeypatch):
    """Both ends have small buffers, so that a few frames fill them."""
    accepted, connection_made = {}, web.RequestHandler.connection_made

    def note(handler, transport):
        accepted[transport.get_extra_info("peername")] = transport
        connection_made(handler, transport)

    monkeypatch.setattr(web.RequestHandler, "connection_made", note)
    with socket.socket() as own:
        own.setblocking(False)
        own.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, SMALL_BUFFER)
        await asyncio.get_running_loop().sock_connect(own, (LOOPBACK, stage.options["port"]))
        await stage.until(lambda: own.getsockname() in accepted)
        transport = accepted[own.getsockname()]
        servers = transport.get_extra_info("socket")
        servers.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SMALL_BUFFER)
        yield Caller(own, transport)


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        request("GET /healthz")[:-5],
        request("GET /healthz"),
        request("POST /hook", f"{SECRET_HEADER}: sesame\r\nContent-Length: 9\r\n") + b"{",
    ],
    ids=["nothing", "half its headers", "one request and no more", "half its body"],
)
@pytest.mark.parametrize("request_seconds", [WAIT])
async def test_a_connection_that_stops_sending_is_closed(stage, caller, sent):
    await caller.send(sent)
    await stage.until(caller.is_dropped)


@pytest.mark.parametrize("times", [10, 200], ids=["all written", "waiting to write"])
async def test_a_connection_that_reads_no_answers_is_closed(stage, caller, times):
    await caller.send(request("GET /table/static/table.css") * times)
    await stage.until(caller.at_server.get_write_buffer_size)
    await stage.until(caller.is_dropped)


@pytest.mark.parametrize(
    "last",
    [b"", text_frame("x" * MAX_FRAME_BYTES), b"\x88\x80" + bytes(4)],
    ids=["left open", "closed by us", "closed by them"],
)
async def test_a_socket_whose_reader_has_gone_is_closed(stage, caller, last):
    before = sockets_counted()
    await caller.send(request("GET /table/socket", UPGRADE))
    assert b" 101 " in await caller.read()
    greeting = text_frame({"auth": stage.sandbox.init_data(stage.ann, None)})
    await caller.send(greeting + text_frame({"do": "open"}) * 20)
    await stage.until(caller.at_server.get_write_buffer_size)
    await caller.send(last)
    await stage.until(caller.is_dropped)
    await stage.until(lambda: sockets_counted() == before)


@pytest.mark.parametrize("request_seconds", [5 * WAIT])
async def test_a_quiet_socket_outlasts_these_waits(stage):
    async with ClientSession() as session:
        page = await session.ws_connect(f"{stage.options['app_url']}/socket")
        await page.send_json({"auth": stage.sandbox.init_data(stage.ann, None)})
        assert "home" in await page.receive_json()
        later, writer = await asyncio.open_connection(LOOPBACK, stage.options["port"])
        assert await later.read() == b""
        writer.close()
        await page.send_json({"id": 1, "do": "ping"})
        assert await page.receive_json() == {"id": 1, "done": True}
        await page.close()
