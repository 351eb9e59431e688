"""compose.yaml as Compose reads it, with its proxy settings run by a real Caddy."""

import asyncio
import json
import os
import re
import shutil
import signal
import socket
import struct
import subprocess
from contextlib import AsyncExitStack, closing
from random import Random

import pytest
from aiohttp import ClientSession

from bot.runtime.loopback import LOOPBACK, free_port
from tools.rig.players import Company
from tools.rig.process import ROOT, BotProcess, until

pytestmark = pytest.mark.skipif(
    not (shutil.which("caddy") and shutil.which("docker-compose")),
    reason="needs caddy and docker-compose",
)

DOMAIN = "cards.example.org"
REPLICAS = ("127.0.0.2", "127.0.0.3")
SOCKET_FOLDER = "/var/run/postgresql"


@pytest.fixture
def compose(tmp_path):
    shutil.copy(ROOT / "compose.yaml", tmp_path)
    (tmp_path / ".env").write_text(f"TELEGRAM_BOT_TOKEN=1:a\nFAPAI_DOMAIN={DOMAIN}\n")
    command = ["docker-compose", "--profile", "admin", "config", "--format", "json"]
    bare = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
    return json.loads(subprocess.check_output(command, cwd=tmp_path, env=bare))


class Names(asyncio.DatagramProtocol):
    """Docker's DNS, in which a service has an address for each replica (RFC 1035, section 4)."""

    def connection_made(self, transport):
        self.transport = transport

    def datagram_received(self, query, asker):
        question = query[12 : query.index(0, 12) + 5]
        found = REPLICAS if question == b"\3bot\0\0\1\0\1" else ()
        head = query[:2] + struct.pack("!5H", 0x8180, 1, len(found), 0, 0)
        record = struct.pack("!3HIH", 0xC00C, 1, 1, 600, 4)
        answers = b"".join(record + socket.inet_aton(address) for address in found)
        self.transport.sendto(head + question + answers, asker)


def on_loopback(caddyfile, root, bots_port, names_port):
    """The same settings with this machine's addresses, and a shorter wait for a header."""
    for old, new in (
        (f"{DOMAIN} {{", f"{root} {{\nbind {LOOPBACK}"),
        ("bot 8080 {", f"bot {bots_port} {{\nresolvers {LOOPBACK}:{names_port}"),
        ("response_header_timeout 5s", "response_header_timeout 2s"),
    ):
        assert old in caddyfile
        caddyfile = caddyfile.replace(old, new)
    return "{\nadmin off\ndebug\n}\n" + caddyfile


class Site:
    """The replicas and their proxy."""

    def __init__(self, client, bots, port, log):
        self.client, self.bots, self.port, self._log = client, bots, port, log

    async def status(self, path):
        async with self.client.get(path) as response:
            return response.status

    def tries(self):
        """Each request that Caddy has passed on, as the replica's address and any error."""
        lines = map(json.loads, self._log.read_text().split("\n")[:-1])
        trips = (line for line in lines if line["msg"] == "upstream roundtrip")
        return [(trip["upstream"].partition(":")[0], trip.get("error")) for trip in trips]


@pytest.fixture
async def site(compose, postgres, telegram, tmp_path):
    port, bots_port, log = free_port(), free_port(), tmp_path / "caddy.log"
    root, name = f"http://{LOOPBACK}:{port}", postgres.new_database().rpartition("/")[2]
    given = compose["services"]["bot"]["environment"]
    database = given["FAPAI_DATABASE_URL"].replace("/fapai?", f"/{name}?port={postgres.port}&")
    settings = {
        "database_url": database.replace(SOCKET_FOLDER, str(postgres.folder)),
        "webhook_url": given["FAPAI_WEBHOOK_URL"].replace(f"https://{DOMAIN}", root),
        "app_url": given["FAPAI_APP_URL"].replace(f"https://{DOMAIN}", root),
        "port": str(bots_port),
    }
    async with AsyncExitStack() as stack:
        loop = asyncio.get_running_loop()
        names, _ = await loop.create_datagram_endpoint(Names, (LOOPBACK, 0))
        stack.callback(names.close)
        caddyfile, names_port = compose["configs"]["caddyfile"], names.get_extra_info("sockname")[1]
        text = on_loopback(caddyfile["content"], root, bots_port, names_port)
        (tmp_path / "Caddyfile").write_text(text)
        bare = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
        output = stack.enter_context(log.open("w"))
        caddy = subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=bare, stderr=output)
        stack.enter_context(caddy)
        stack.callback(caddy.kill)
        bots = [BotProcess(telegram, tmp_path, host=host, **settings) for host in REPLICAS]
        for bot in bots:
            stack.push_async_callback(bot.kill)
        await asyncio.gather(*(bot.start() for bot in bots))
        await until(lambda: "serving initial configuration" in log.read_text() or caddy.poll())
        assert caddy.poll() is None, log.read_text()
        yield Site(await stack.enter_async_context(ClientSession(root)), bots, port, log)


async def signed_in(site, telegram, name):
    page = await site.client.ws_connect("/table/socket")
    await page.send_json({"auth": telegram.init_data(telegram.add_user(name))})
    assert await page.receive_json()
    return page


async def is_answered(page):
    await page.send_json({"do": "ping"})
    return bool(await page.receive_json())


async def open_pages(site, telegram):
    for name in ("Ann", "Bo"):
        assert await is_answered(await signed_in(site, telegram, name))


async def send_updates(site, telegram):
    for number in range(2):
        company = Company(telegram, Random(number))
        company.deal("ddz")
        await until(lambda c=company: all(person.dm.history for person in c.people))


@pytest.mark.parametrize("first", [open_pages, send_updates])
async def test_a_hung_replica_delays_one_request_and_is_then_left_out(site, telegram, first):
    pages = [await signed_in(site, telegram, name) for name in ("Cy", "Dee")]
    assert {address for address, _ in site.tries()} == set(REPLICAS)
    staying = pages[[address for address, _ in site.tries()].index(REPLICAS[1])]
    os.kill(site.bots[0].pid, signal.SIGSTOP)
    async with asyncio.timeout(60):
        await first(site, telegram)
        stalled = [address for address, error in site.tries() if error]
        assert [await site.status("/table/") for _ in range(10)] == [200] * 10
        assert await is_answered(staying)  # it has been open for longer than a header may take
    assert set(stalled) == {REPLICAS[0]}
    assert [address for address, error in site.tries() if error] == stalled
    assert await site.status("/metrics") == 404
    assert site.bots[1].errors() == []


async def test_malformed_requests_do_not_close_the_site(site, telegram):
    head = f"POST /telegram HTTP/1.1\r\nHost: {LOOPBACK}\r\nTransfer-Encoding: chunked\r\n\r\n"
    async with asyncio.timeout(60):
        for _ in REPLICAS:
            reader, writer = await asyncio.open_connection(LOOPBACK, site.port)
            with closing(writer):
                writer.write(f"{head}no size\r\n".encode())
                await reader.readline()
        await until(lambda: {address for address, error in site.tries() if error} == {*REPLICAS})
        assert await site.status("/table/") == 200
        await open_pages(site, telegram)
        await send_updates(site, telegram)


def test_the_database_has_no_password_and_no_network(compose):
    services = compose["services"]
    assert "PASSWORD" not in json.dumps(services)
    assert services["db"]["network_mode"] == "none"
    mounts = {
        (name, volume["target"])
        for name, service in services.items()
        for volume in service["volumes"]
        if volume["source"] == "socket"
    }
    assert mounts == {(name, SOCKET_FOLDER) for name in ("db", "bot", "admin")}


def test_the_image_is_rebuilt_and_its_client_fits_the_server(compose):
    services = compose["services"]
    assert services["bot"]["pull_policy"] == "build"
    assert services["admin"]["image"] == "fapai-bot"
    major = re.match(r"postgres:(\d+)", services["db"]["image"])[1]
    assert f"postgresql-client-{major} " in (ROOT / "Dockerfile").read_text()
