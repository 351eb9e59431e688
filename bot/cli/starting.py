"""Starts the commands that need the bot's libraries.

Those take a second to load, so each command imports only its own.
"""

import argparse
import asyncio
import logging
import signal
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from bot.runtime.logs import start_logging
from bot.runtime.tuning import tune_process

if TYPE_CHECKING:
    from bot.settings import Settings

DAY_SECONDS = 24 * 3600

Service = Callable[[asyncio.Event, Callable[[], None]], Coroutine[Any, Any, None]]
"""Runs until the event is set, and calls the function once it has started."""


def run(options: argparse.Namespace) -> None:
    from bot.app import serve

    settings = _settings()
    token = settings.token.get_secret_value()
    if options.or_demo and not token:
        print("TELEGRAM_BOT_TOKEN is not set, so this is the demo, not Telegram.", flush=True)
        demo(options)
    else:
        start_logging(token)
        _until_signalled(lambda stop, started: serve(settings, stop, ready=lambda _: started()))


def demo(options: argparse.Namespace) -> None:
    from bot.cli.demo import run_demo

    start_logging("")
    _until_signalled(partial(run_demo, options.port, options.language))


def _settings() -> "Settings":
    from bot.settings import load_settings

    return load_settings()


def run_export(options: argparse.Namespace) -> None:
    from bot.cli.export import export
    from bot.store.history import Wanted

    before = None if options.until is None else options.until + DAY_SECONDS
    asyncio.run(export(_settings().database_url, Wanted(options.chat, options.since, before)))


def run_check(options: argparse.Namespace) -> None:
    from bot.cli.check import check

    logging.getLogger("bot").addHandler(logging.NullHandler())  # it says everything itself
    asyncio.run(check(_settings(), options.chat))


def run_privacy(options: argparse.Namespace) -> None:
    from bot.cli.privacy import set_privacy

    asyncio.run(set_privacy(_settings(), options.mode))


def run_stats(options: argparse.Namespace) -> None:
    from bot.cli.reports import stats

    asyncio.run(stats(_settings().database_url, options.json))


def run_chats(_: argparse.Namespace) -> None:
    from bot.cli.reports import chats

    asyncio.run(chats(_settings().database_url))


def run_block(options: argparse.Namespace, lifts: bool) -> None:
    from bot.cli.blocking import block, unblock

    asyncio.run((unblock if lifts else block)(_settings().database_url, options.id))


def run_back_up(options: argparse.Namespace) -> None:
    from bot.store.backup import back_up
    from bot.store.connection import database_url

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the draft is removed
    back_up(database_url(_settings().database_url), file := options.file.expanduser())
    print(f"Saved {file} ({file.stat().st_size:,} bytes). It holds the cards of hands in play.")


def run_restore(options: argparse.Namespace) -> None:
    from bot.cli.restoring import restore_and_tell

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the draft is removed
    restore_and_tell(_settings().database_url, options.file.expanduser())


def _until_signalled(service: Service) -> None:
    async def run() -> None:
        stop, started, loop = asyncio.Event(), asyncio.Event(), asyncio.get_running_loop()

        def start() -> None:
            started.set()
            tune_process()

        task = asyncio.create_task(service(stop, start))

        def end() -> None:
            stop.set()
            if not started.is_set():  # it may be waiting on a server that never answers
                task.cancel()

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(end))
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(run())
