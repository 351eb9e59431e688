"""`fapai run` in a process of its own."""

import asyncio
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from bot.runtime.loopback import LOOPBACK, free_port
from bot.sandbox import Sandbox

FAPAI = ("-m", "bot")
START_SECONDS = 60
_RECORD_START = re.compile(r"^(?=\d{4}-\d\d-\d\d )", re.MULTILINE)
ROOT = Path(__file__).parents[2]


def page_settings() -> dict[str, str]:
    """Those of a bot that serves the table page on a port of its own."""
    port = str(free_port())
    return {"port": port, "app_url": f"http://{LOOPBACK}:{port}"}


async def until(condition: Callable[[], object], seconds: float = START_SECONDS) -> None:
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.01)


class BotProcess:
    """It works in `folder`, so that it reads no one's `.env`."""

    def __init__(
        self, sandbox: Sandbox, folder: Path, source: Path = ROOT, /, deals: str = "", **given: str
    ) -> None:
        """`given` holds settings by their names without FAPAI_, such as `pacing="on"`.

        Any text for `deals` makes them repeat from run to run.
        """
        self._command = ("-m", "tools.rig.seeded", deals) if deals else (*FAPAI, "run")
        settings = {
            "api_url": sandbox.url,
            "database_url": f"sqlite:///{folder / 'fapai.db'}",
            "host": LOOPBACK,
            "pacing": "off",
            "turn_seconds": "3600",  # so that every person's move is one that we made
            **given,
        }
        self.database_url = settings["database_url"]
        self.address = settings.get("app_url", "")  # of its table page
        self._environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("FAPAI_")},
            **{f"FAPAI_{name.upper()}": value for name, value in settings.items()},
            "TELEGRAM_BOT_TOKEN": sandbox.token,
            "PYTHONPATH": str(source),
        }
        self._folder = folder
        self._process: asyncio.subprocess.Process | None = None
        self._reading: asyncio.Task[None] | None = None
        self.log: list[str] = []

    async def __aenter__(self) -> Self:
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    async def start(self) -> None:
        """Return once it says that it is ready."""
        self._process = await self._spawn(self._command, stderr=asyncio.subprocess.PIPE)
        assert self._process.stderr
        async with asyncio.timeout(START_SECONDS):
            async for line in self._process.stderr:
                self.log.append(line.decode())
                if b"is ready" in line:
                    self._reading = asyncio.create_task(self._keep_log(self._process.stderr))
                    return
        raise RuntimeError(f"the bot did not start:\n{''.join(self.log[-30:])}")

    async def kill(self) -> None:
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.wait()
        if self._reading:
            await self._reading

    async def export(self) -> list[dict[str, Any]]:
        process = await self._spawn((*FAPAI, "export"), stdout=asyncio.subprocess.PIPE)
        output, _ = await process.communicate()
        if process.returncode:
            raise RuntimeError("fapai export failed")
        return [json.loads(line) for line in output.splitlines()]

    def errors(self) -> list[str]:
        """Each record whole, with its traceback: a rare fault may not come again."""
        records = _RECORD_START.split("".join(self.log))
        return [record for record in records if " ERROR " in record or "Traceback" in record]

    async def _keep_log(self, stream: asyncio.StreamReader) -> None:
        async for line in stream:
            self.log.append(line.decode())

    async def _spawn(self, arguments: Sequence[str], **pipes: Any) -> asyncio.subprocess.Process:
        return await asyncio.create_subprocess_exec(
            sys.executable, *arguments, cwd=self._folder, env=self._environment, **pipes
        )
