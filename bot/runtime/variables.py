"""Stops the start where a line of `.env`, or a variable, would be lost without a word.

No message shows a value, or a line that can't be read, as either may hold the token.
"""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from bot.runtime.errors import StartupError

# Without one of these, the bot would run with fewer limits or on another database.
_GUARDS = {f"FAPAI_{n}" for n in ("ALLOWED_CHATS", "GAMES", "DATABASE_URL", "EPHEMERAL", "HOST")}
_FOR_COMPOSE = {"FAPAI_DOMAIN", "POSTGRES_PASSWORD"}
_FROM_KUBERNETES = re.compile(r".*_(SERVICE_(HOST|PORT\w*)|PORT_\d+_\w+)")
_NAME = re.compile(r"[A-Za-z_][\w.-]*", re.ASCII)


def check_variables(known: Collection[str]) -> Iterator[str]:
    """Raise `StartupError` for what must not be lost, and give a warning for the rest."""
    outside = {name.upper(): value for name, value in os.environ.items() if value}
    in_file = _read_file(known)
    for name in sorted(_GUARDS & outside.keys()):
        if _bare(in_file.get(name, "")) not in ("", _bare(outside[name])):
            if not _bare(outside[name]):
                raise StartupError(f"{name} is blank in the environment, which hides .env's")
            yield f"{name} is set in the environment, which wins over .env"
    given = {name: value for name, value in (in_file | outside).items() if _bare(value)}
    for name in sorted(given.keys() - known - _FOR_COMPOSE):
        if name not in in_file and _is_from_kubernetes(name, given):
            continue
        is_ours, meant = name.startswith("FAPAI"), _likeliest(name, known, name in in_file)
        shown = repr(name) if _NAME.fullmatch(name) else "a variable with an odd name"
        advice = f"did you mean {meant}?" if meant else "mend it or remove it"
        # One of ours that is like no setting may be any of them.
        is_vital = is_ours and meant in (None, "TELEGRAM_BOT_TOKEN", *_GUARDS)
        if is_vital or (meant in _GUARDS and meant not in given):
            raise StartupError(f"{shown} is not a setting; {advice}")
        if meant and (is_ours or name in in_file):
            yield f"{shown} is not a setting, and is ignored; {advice}"


def _bare(value: str) -> str:
    return value.strip().strip("\"'").strip()


def _is_from_kubernetes(name: str, given: Mapping[str, str]) -> bool:
    """It sets such variables for each service, and one may be called fapai-db."""
    return bool(_FROM_KUBERNETES.fullmatch(name)) or given[name].startswith("tcp://")


def _likeliest(name: str, known: Collection[str], is_in_file: bool) -> str | None:
    short = {each.removeprefix("FAPAI_").removeprefix("TELEGRAM_BOT_"): each for each in known}
    if name.startswith("FAPAI"):
        near = get_close_matches(name.removeprefix("FAPAI").lstrip("_"), short, 1, 0.6)
    else:  # the environment's HOST or DATABASE_URL is some other program's
        near = get_close_matches(name, short if is_in_file else ["ALLOWED_CHATS"], 1, 0.9)
    return short[near[0]] if near else next(iter(get_close_matches(name, known, 1, 0.85)), None)


def _read_file(known: Collection[str]) -> dict[str, str]:
    path, values = Path(".env"), dict[str, str]()
    if not os.path.lexists(path) and Path(".env.txt").exists():  # as Notepad saves it
        raise StartupError("rename .env.txt to .env, or it is not read")
    if path.is_dir() or not os.path.lexists(path):
        return values
    for line in parse_stream(StringIO(path.read_text("utf-8-sig"))):
        if fault := _fault(line, known, values):
            text = line.original.string  # which starts with the blank lines above it
            number = line.original.line + text.removesuffix(text.lstrip()).count("\n")
            raise StartupError(f"line {number} of .env {fault}")
        if line.key:
            values[line.key.upper()] = line.value or ""
    return values


def _fault(line: Binding, known: Collection[str], above: Mapping[str, str]) -> str | None:
    if line.key is None and not line.error:
        return None
    name, value = (line.key or "").upper(), line.value or ""
    # To Docker, a name by itself passes on the environment's value.
    if not _NAME.fullmatch(line.key or "") or (line.value is None and name not in os.environ):
        return "can't be read; write it as NAME=value, or start it with #"
    if re.search(r"FAPAI_\w+\s*=", value, re.IGNORECASE):
        return "runs into another setting; close its quote, or give each a line of its own"
    if name not in known:
        return None
    if name in _GUARDS and above.get(name) and above[name] != value:
        return f"sets {name} a second time; keep one line"
    for used in re.findall(r"\$\{([^}:]*)(?::-)?\}", value):
        if name in _GUARDS and not (os.environ.get(used) or above.get(used.upper())):
            return f"builds {name} from a variable that is not set"
    if re.search(r"=\s*sqlite:[^#]*\s#\S*(/|\.db|\.sqlite)", line.original.string):
        return "has a path that is cut off at its #; put the value in quotes"
    return None
