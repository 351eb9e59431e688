"""Installs the peer, and runs its server and its players as two Node processes."""

import asyncio
import os
import shutil
import subprocess
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from bot.runtime.loopback import free_port

# From 3.1.3 node-persist writes each file once a second, which would hold the peer to that rate.
PACKAGES = ("boardgame.io@0.50.2", "node-persist@3.1.0", "socket.io-client@4.8.4")
SETTLING_SECONDS = 1


@dataclass
class Peer:
    server: Process
    players: Process

    async def sit_down(self) -> None:
        await self._step("sit")
        await asyncio.sleep(SETTLING_SECONDS)  # it notes who is connected after it has answered

    async def play(self) -> int:
        """The number of moves, once every seat has seen the end of its hand."""
        return int(await self._step("play"))

    async def _step(self, name: str) -> bytes:
        assert self.players.stdin
        self.players.stdin.write(f"{name}\n".encode())
        return await _line_from(self.players)


def install(folder: Path) -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise SystemExit("This part measures boardgame.io too, so it needs node and npm.")
    (folder / "package.json").write_text('{"private": true, "type": "module"}')
    flags = ("--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
    command = ("npm", "install", *flags, *PACKAGES)
    subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)
    for script in Path(__file__).parent.glob("*.js"):  # Node looks for packages beside a script
        shutil.copy(script, folder)


@asynccontextmanager
async def running(folder: Path, tables: int, moves: int, on_disk: bool) -> AsyncIterator[Peer]:
    port, storage = str(free_port()), ["matches"] * on_disk
    async with _node(folder, "server.js", port, str(moves), *storage) as server:
        await _line_from(server)
        async with _node(folder, "load.js", port, str(tables)) as players:
            yield Peer(server, players)


@asynccontextmanager
async def _node(folder: Path, *arguments: str) -> AsyncIterator[Process]:
    environment = os.environ | {"NODE_ENV": "production"}  # which turns its own checks off
    process = await asyncio.create_subprocess_exec(
        "node", *arguments, cwd=folder, env=environment, stdin=PIPE, stdout=PIPE
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _line_from(process: Process) -> bytes:
    assert process.stdout
    if line := await process.stdout.readline():
        return line
    raise RuntimeError("one of the peer's processes has died")
