"""The same bot, on a local chat page, with a database that is thrown away."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import serve
from bot.errors import StartupError
from bot.sandbox import Sandbox
from bot.sandbox.page import add_page
from bot.settings import load_settings

DEFAULT_PORT = 8000
TURN_SECONDS = 120  # one person is playing every seat


async def run_demo(port: int | None, language: str, stop: asyncio.Event) -> None:
    sandbox = Sandbox()
    names = ("小安", "阿波", "老陈") if language.startswith("zh") else ("Ann", "Bo", "Cy")
    # The third has not started the bot, to show how such a player gets their cards.
    players = [sandbox.add_user(name, language, started=name != names[-1]) for name in names]
    title = "周五牌局" if language.startswith("zh") else "Friday cards"
    group = sandbox.add_group(title, players, admins=players[:1], with_bot=False)
    add_page(sandbox)
    await _listen(sandbox, port)
    sandbox.add_bot(group, by=players[0])
    try:
        with TemporaryDirectory(prefix="fapai-demo-") as folder:
            settings = load_settings(
                TELEGRAM_BOT_TOKEN=sandbox.token,
                api_url=sandbox.url,
                database_url=f"sqlite:///{Path(folder, 'demo.db')}",
                webhook_url="",
                port=None,
            )
            if "turn_seconds" not in settings.model_fields_set:
                settings = settings.model_copy(update={"turn_seconds": TURN_SECONDS})
            address = f"The demo is at {sandbox.url} (Ctrl-C stops it)"
            await serve(settings, stop, ready=lambda _: print(address, flush=True))
    finally:
        await sandbox.stop()


async def _listen(sandbox: Sandbox, port: int | None) -> None:
    try:
        await sandbox.start(DEFAULT_PORT if port is None else port)
    except OSError as error:
        await sandbox.stop()
        if port is not None:
            raise StartupError(f"can't listen on port {port}: {error.strerror}") from None
        await sandbox.start()
