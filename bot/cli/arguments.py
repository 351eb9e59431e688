"""The `fapai` command.

The bot's libraries take a second to load, so only the commands that use them import them.
"""

import argparse
import asyncio
import gc
import io
import os
import signal
import sys
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from typing import Any

from bot.cli import offline
from bot.runtime.errors import StartupError, StorageDown
from bot.runtime.logs import redact, start_logging
from core.game import Game
from core.games import GAMES, find_game

YOUNG_OBJECTS = 20_000

Service = Callable[[asyncio.Event, Callable[[], None]], Coroutine[Any, Any, None]]
"""Runs until the event is set, and calls the function once it has started."""


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # cards and names, whatever the locale
    options = _parser().parse_args(arguments)
    os.umask(0o077)  # the database holds the seeds of hands in progress
    try:
        options.command(options)
        sys.stdout.flush()
    except (StartupError, StorageDown) as error:
        print("fapai:", " ".join(redact(str(error)).split()), file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # as in `export | head`
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="fapai", description="Chinese card games for Telegram groups. For points, never money."
    )
    parser.add_argument("--version", action="version", version=f"fapai {version('fapai')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    run = commands.add_parser("run", help="serve Telegram; needs TELEGRAM_BOT_TOKEN")
    run.add_argument("--or-demo", action="store_true", help="with no token, start the demo")
    run.set_defaults(command=_run, port=None, language=None)

    demo = commands.add_parser("demo", help="serve the bot to a local chat page; needs no token")
    demo.add_argument("--port", type=_port, help="default: 8000, or any free one")
    demo.add_argument(
        "--language", type=str.lower, choices=("en", "zh-hans", "zh-hant"), help="default: $LANG"
    )
    demo.set_defaults(command=_demo)

    deal = commands.add_parser("deal", help="shuffle, deal and print the hands")
    deal.add_argument("game", type=_game, help=", ".join(GAMES))
    deal.add_argument("--players", type=int, metavar="N", help="default: 3, or the fewest")
    deal.add_argument("--show-deck", action="store_true", help="also the deck, before and after")
    deal.set_defaults(command=lambda o: offline.deal(o.game, o.players, o.show_deck))

    verify = commands.add_parser("verify", help="check a /verify record offline")
    verify.add_argument(
        "record", nargs="?", default="-", help="the record or a file; default: stdin"
    )
    verify.set_defaults(command=lambda o: offline.verify(o.record))

    export = commands.add_parser("export", help="print each finished hand as a line of JSON")
    export.set_defaults(command=_export)
    return parser


def _game(name: str) -> Game:
    if game := find_game(name):
        return game
    raise argparse.ArgumentTypeError(f"no game is called {name!r}; try {', '.join(GAMES)}")


def _port(text: str) -> int:
    if text.isdecimal() and int(text) <= 65535:
        return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")


def _run(options: argparse.Namespace) -> None:
    from bot.app import serve
    from bot.settings import load_settings

    settings = load_settings()
    token = settings.token.get_secret_value()
    if options.or_demo and not token:
        print("TELEGRAM_BOT_TOKEN is not set, so this is the demo, not Telegram.", flush=True)
        _demo(options)
    else:
        start_logging(token)
        _until_signalled(lambda stop, started: serve(settings, stop, ready=lambda _: started()))


def _demo(options: argparse.Namespace) -> None:
    from bot.cli.demo import run_demo

    start_logging("")
    _until_signalled(partial(run_demo, options.port, options.language))


def _export(_: argparse.Namespace) -> None:
    from bot.cli.export import export
    from bot.settings import load_settings

    asyncio.run(export(load_settings().database_url))


def _until_signalled(service: Service) -> None:
    async def run() -> None:
        stop, started, loop = asyncio.Event(), asyncio.Event(), asyncio.get_running_loop()

        def start() -> None:
            started.set()
            # All that is loaded stays for good, so the collector need not walk it again and again.
            gc.freeze()
            gc.set_threshold(YOUNG_OBJECTS)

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
