"""The page's addresses: its files, its words and its socket."""

import gzip
import json
from collections.abc import Awaitable, Callable
from functools import partial
from hashlib import sha256
from urllib.parse import urlsplit

from aiohttp import web

from bot.locales.translator import LANGUAGES, Translator, language_for, messages_starting
from bot.runtime.loopback import is_loopback
from bot.runtime.packaged import content_type, web_files
from bot.web.frames import REACTIONS
from bot.web.hub import Hub
from bot.web.socket import serve_socket

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

WORD_PREFIX = "ui-"
_SYMBOLS_GO_HERE = b"<!-- symbols.svg -->"


def page_routes(app_url: str, token: str, hub: Hub) -> list[web.RouteDef]:
    path, serve = urlsplit(app_url).path, partial(_file, policy=_security_policy(app_url))
    files = web_files("web/static")
    # Inline, as Firefox takes no symbol from another file under our policy.
    files["index.html"] = files["index.html"].replace(_SYMBOLS_GO_HERE, files.pop("symbols.svg"))
    static = {name: serve(name, body) for name, body in files.items()}
    by_language = {tag: serve("words.json", _words(tag, hub.username)) for tag in LANGUAGES}

    async def words(request: web.Request) -> web.StreamResponse:
        return await by_language[language_for(request.query.get("language", ""))](request)

    async def add_slash(request: web.Request) -> web.StreamResponse:
        raise web.HTTPFound(request.rel_url.with_path(f"{path}/", keep_query=True))

    return [
        *([web.get(path, add_slash)] if path else []),
        web.get(f"{path}/", static.pop("index.html")),
        web.get(f"{path}/socket", partial(serve_socket, hub, token)),
        web.get(f"{path}/words.json", words),
        *(web.get(f"{path}/static/{name}", handler) for name, handler in static.items()),
    ]


def _words(language: str, username: str) -> bytes:
    words, names = Translator(language), messages_starting(WORD_PREFIX)
    found = {name.removeprefix(WORD_PREFIX): words.plain(name) for name in names}
    found |= {"tag": language, "bot": username, "reactions": " ".join(REACTIONS)}
    return json.dumps(found, ensure_ascii=False).encode()


def _security_policy(app_url: str) -> str:
    parts = urlsplit(app_url)
    framers = " ".join(f"https://{host}.telegram.org" for host in ("web", "webk", "weba", "webz"))
    if is_loopback(parts.hostname or ""):  # the demo
        framers += " http://127.0.0.1:* http://localhost:*"
    # Older Safari does not take a socket to be 'self'.
    socket = f"{parts.scheme.replace('http', 'ws')}://{parts.netloc}"
    return (
        f"default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self' {socket}; "
        f"base-uri 'none'; form-action 'none'; frame-ancestors {framers}; "
        "require-trusted-types-for 'script'"
    )


def _file(name: str, body: bytes, policy: str) -> Handler:
    packed, version = gzip.compress(body), f'W/"{sha256(body).hexdigest()[:16]}"'
    headers = {
        "Content-Type": f"{content_type(name)}; charset=utf-8",
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",  # so that an upgrade never mixes old files with new
        "ETag": version,
        "Vary": "Accept-Encoding",
    }

    async def handle(request: web.Request) -> web.Response:
        if request.headers.get("If-None-Match") == version:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=body, headers=headers)

    return handle
