"""The same bot, on a local chat page, with a database that is thrown away."""

import asyncio
import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import serve
from bot.chat.handlers.runner import Runner
from bot.locales.translator import language_for
from bot.runtime.errors import StartupError
from bot.runtime.loopback import LOOPBACK, free_port
from bot.sandbox import Sandbox
from bot.sandbox.page import add_page
from bot.settings import load_settings

DEFAULT_PORT = 8000
TURN_SECONDS = 120  # one person is playing every seat
SEATED = 4  # of a cast; the rest can be added
CASTS = {
    "en": ("Friday cards", "Ann Bo Cy Dee Eve Fay Gus Hal Ivy Jo"),
    "zh-hans": ("周五牌局", "小安 阿波 老陈 大刘 阿芳 小菲 老高 阿海 小艾 阿九"),
    "zh-hant": ("週五牌局", "小安 阿波 老陳 大劉 阿芳 小菲 老高 阿海 小艾 阿九"),
}


async def run_demo(
    port: int | None, language: str | None, stop: asyncio.Event, started: Callable[[], None]
) -> None:
    language = language or language_for(os.environ.get("LANG", "").partition(".")[0]).lower()
    title, cast = CASTS[language]
    names, guests = cast.split()[:SEATED], cast.split()[SEATED:]
    sandbox = Sandbox()
    # The third has not started the bot, to show how such a player gets their cards.
    players = [sandbox.add_user(name, language, started=name != names[2]) for name in names]
    group = sandbox.add_group(title, players, admins=players[:1], with_bot=False)
    page = add_page(sandbox)
    page.guests = guests
    await _listen(sandbox, port)
    page_port = free_port()
    sandbox.main_web_app = f"http://{LOOPBACK}:{page_port}/"
    sandbox.add_bot(group, by=players[0])

    def ready(runner: Runner) -> None:
        if settings.ephemeral:  # the page can change the server's version under the bot

            def probe() -> None:
                runner.background.start(runner.ephemeral.probe())

            page.on_options = probe
        started()
        print(f"The demo is at {sandbox.url} (Ctrl-C stops it)", flush=True)

    try:
        with TemporaryDirectory(prefix="fapai-demo-") as folder:
            settings = load_settings(
                TELEGRAM_BOT_TOKEN=sandbox.token,
                api_url=sandbox.url,
                database_url=f"sqlite:///{Path(folder, 'demo.db')}",
                webhook_url="",
                proxy="",
                allowed_chats="",
                app_url=sandbox.main_web_app,
                host=LOOPBACK,
                port=page_port,
            )
            if "turn_seconds" not in settings.model_fields_set:
                settings = settings.model_copy(update={"turn_seconds": TURN_SECONDS})
            sandbox.flood = settings.pacing
            await serve(settings, stop, ready=ready)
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
