"""The `fapai` command: its arguments, and how it ends."""

import argparse
import io
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from pathlib import Path

from bot.cli import offline, starting
from bot.runtime.errors import StartupError, StorageDown
from bot.runtime.logs import redact
from core.game import Game
from core.games import GAMES, find_game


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
    run.set_defaults(command=starting.run, port=None, language=None)

    demo = commands.add_parser("demo", help="serve the bot to a local chat page; needs no token")
    demo.add_argument("--port", type=_port, help="default: 8000, or any free one")
    demo.add_argument(
        "--language", type=str.lower, choices=("en", "zh-hans", "zh-hant"), help="default: $LANG"
    )
    demo.set_defaults(command=starting.demo)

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

    _add_host_commands(commands.add_parser)
    return parser


def _add_host_commands(add: Callable[..., argparse.ArgumentParser]) -> None:
    export = add("export", help="print each finished hand as a line of JSON")
    export.add_argument("--chat", type=_id, metavar="ID", help="only this chat's")
    export.add_argument("--since", type=_day, metavar="DAY", help="from this day, in UTC")
    export.add_argument("--until", type=_day, metavar="DAY", help="up to the end of this day")
    export.set_defaults(command=starting.run_export)

    check = add("check", help="try the set-up, and say what to mend")
    check.add_argument("--chat", type=_id, metavar="ID", help="also post test messages there")
    check.set_defaults(command=starting.run_check)

    privacy = add("privacy", help="with it off, the bot is sent every message in its groups")
    privacy.add_argument("mode", type=str.lower, choices=("on", "off"))
    privacy.set_defaults(command=starting.run_privacy)

    stats = add("stats", help="hands, players and groups, by day and game")
    stats.add_argument("--json", action="store_true")
    stats.set_defaults(command=starting.run_stats)
    add("chats", help="the groups, by title and activity").set_defaults(command=starting.run_chats)

    for name, about in (("block", "bar a group or a person"), ("unblock", "lift a block")):
        blocking = add(name, help=about)
        blocking.add_argument(
            "id", type=_id, metavar="ID", help="as in `fapai chats` or the export"
        )
        blocking.set_defaults(command=partial(starting.run_block, lifts=name == "unblock"))

    backup = add("backup", help="copy the database, beside a running bot")
    backup.add_argument("file", type=Path, metavar="FILE")
    backup.set_defaults(command=starting.run_back_up)

    restore = add("restore", help="put a backup in the database's place; stop the bot first")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.set_defaults(command=starting.run_restore)


def _id(text: str) -> int:
    plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-")
    if re.fullmatch(r"-?[1-9][0-9]{0,17}", plain):
        return int(plain)
    raise argparse.ArgumentTypeError(
        f"{text[:40]!r} is not an id; a group's is like -1001234567890"
    )


def _day(text: str) -> float:
    """When it begins."""
    plain = re.sub("[/.]", "-", unicodedata.normalize("NFKC", text).strip())
    for form in ("%Y-%m-%d", "%Y%m%d"):
        with suppress(ValueError):
            return datetime.strptime(plain, form).replace(tzinfo=UTC).timestamp()
    raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a day like 2026-12-31")


def _game(name: str) -> Game:
    if game := find_game(name):
        return game
    raise argparse.ArgumentTypeError(f"no game is called {name!r}; try {', '.join(GAMES)}")


def _port(text: str) -> int:
    if text.isdecimal() and int(text) <= 65535:
        return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
