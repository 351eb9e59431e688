"""The `fapai` command, run as a host would run it."""

import asyncio
import os
import sys
from subprocess import PIPE
from typing import NamedTuple


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def complaint(self):
        assert (self.status, self.out, self.err.count("\n")) == (1, "", 1), self
        assert self.err.startswith("fapai: ")
        return self.err


class Command:
    """A process of its own, in a folder of its own, with none of the developer's settings."""

    def __init__(self, folder):
        self.folder, self.processes = folder, []
        ours = ("FAPAI_", "TELEGRAM_")
        self.env = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
        self.env = {key: value for key, value in self.env.items() if "PROXY" not in key.upper()}
        self.env["FAPAI_DATABASE_URL"] = f"sqlite:///{folder / 'fapai.db'}"

    async def start(self, *arguments, **env):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot", *arguments),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            cwd=self.folder,
            env=self.env | env,
        )
        self.processes.append(process)
        return process

    async def finish(self, process, stdin=b""):
        out, err = await asyncio.wait_for(process.communicate(stdin), 60)
        return Outcome(process.returncode, out.decode(), err.decode())

    async def __call__(self, *arguments, stdin=b"", **env):
        return await self.finish(await self.start(*arguments, **env), stdin)
