"""The files that ship inside the package, without what a desktop or an editor left among them."""

import re
from collections.abc import Collection
from importlib.resources import files
from importlib.resources.abc import Traversable

# Spelt out because some systems' own tables call a script plain text, which browsers refuse.
_CONTENT_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "json": "application/json",
    "svg": "image/svg+xml",
}


def packaged_files(folder: str, endings: Collection[str]) -> list[Traversable]:
    """List the plainly named files of a folder under `bot`: not `._a.js`, `a 2.js` or `a.js~`."""
    plain = re.compile(rf"[a-z0-9][\w-]*\.({'|'.join(endings)})", re.ASCII)
    found = files("bot").joinpath(folder).iterdir()
    return [file for file in found if plain.fullmatch(file.name) and file.is_file()]


def web_files(folder: str) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in packaged_files(folder, _CONTENT_TYPES)}


def content_type(name: str) -> str:
    return _CONTENT_TYPES[name.rpartition(".")[2]]
