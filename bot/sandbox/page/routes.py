"""The page's files, and the few requests that its script makes."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from aiohttp import web

from bot.runtime.packaged import content_type, web_files
from bot.sandbox.formatting import MAX_TEXT
from bot.sandbox.keyboards import MAX_DATA_BYTES
from bot.sandbox.methods.queries import ANSWER_SECONDS
from bot.sandbox.page.guard import guarded
from bot.sandbox.page.mini_apps import launch_from_button, launch_from_link
from bot.sandbox.page.screens import first_group, players, screens
from bot.sandbox.records import Chat, Json, User
from bot.sandbox.server import Sandbox

POLL_SECONDS = 25
LANGUAGES = ("en", "zh-hans", "zh-hant")

Value = TypeVar("Value")


class Page:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self.on_options: Callable[[], None] = lambda: None
        self.guests: list[str] = []
        """The names of the players that can yet be added."""
        self._revision = 1
        self._changed = asyncio.Event()
        self._files = web_files("sandbox/page/static")

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", guarded(self._file)),
            web.get("/static/{name}", guarded(self._file)),
            web.get("/photos/{id}", guarded(self._photo)),
            web.get("/screens", guarded(self._screens)),
            web.post("/say", guarded(self._say)),
            web.post("/press", guarded(self._press)),
            web.post("/launch", guarded(self._launch)),
            web.post("/allow-writing", guarded(self._allow_writing)),
            web.post("/add-player", guarded(self._add_player)),
            web.post("/options", guarded(self._options)),
        ]

    def note_change(self) -> None:
        self._revision += 1
        self._changed.set()
        self._changed = asyncio.Event()

    async def _wait(self, until: Callable[[], bool], seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not until():
                    await self._changed.wait()

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        if name not in self._files:
            raise web.HTTPNotFound
        return web.Response(
            body=self._files[name], content_type=content_type(name), charset="utf-8"
        )

    async def _photo(self, request: web.Request) -> web.Response:
        photo = self._sandbox.photos.by_id.get(request.match_info["id"])
        if photo is None or not photo.data:
            raise web.HTTPNotFound
        return web.Response(body=photo.data, content_type=photo.content_type)

    async def _screens(self, request: web.Request) -> web.Response:
        """Answers once something has changed since the revision that the page has."""
        await self._wait(lambda: str(self._revision) != request.query.get("after"), POLL_SECONDS)
        more = {"revision": self._revision, "hasGuests": bool(self.guests)}
        return web.json_response(screens(self._sandbox) | more)

    async def _say(self, request: web.Request) -> web.Response:
        form = await _read(request)
        user = self._player(form)
        chat = self._chat(form, user)
        text = _field(form, "text", str).strip()
        if not 0 < len(text) <= MAX_TEXT:
            raise web.HTTPBadRequest(text=f"A message has 1 to {MAX_TEXT} characters.")
        reply_id = _field(form, "replyTo", int) if form.get("replyTo") else None
        reply_to = next((m for m in chat.seen_by(user) if m.id == reply_id), None)
        self._sandbox.say(user, chat, text, reply_to)
        return web.json_response({})

    async def _press(self, request: web.Request) -> web.Response:
        """Answers with the bot's answer, as the spinner on a real button waits for it."""
        form = await _read(request)
        user = self._player(form)
        message_id, data = _field(form, "message", int), _field(form, "data", str)
        if not 0 < len(data.encode()) <= MAX_DATA_BYTES:
            raise web.HTTPBadRequest(text=f"A button has 1 to {MAX_DATA_BYTES} bytes of data.")
        seen = self._chat(form, user).seen_by(user)
        message = next((m for m in seen if m.id == message_id), None)
        if message is None:
            raise web.HTTPNotFound(text="That message is gone.")
        press = self._sandbox.press(user, message, data)
        await self._wait(lambda: press.answered, ANSWER_SECONDS)
        return web.json_response(
            {"answered": press.answered, "text": press.text, "alert": press.alert, "url": press.url}
        )

    async def _launch(self, request: web.Request) -> web.Response:
        form = await _read(request)
        user, dark = self._player(form), _field(form, "dark", bool)
        if "url" in form:
            launch = launch_from_button(self._sandbox, user, _field(form, "url", str), dark)
        else:
            chat, start_param = self._chat(form, user), _field(form, "startParam", str)
            launch = launch_from_link(self._sandbox, user, chat, start_param, dark)
        return web.json_response(launch)

    async def _allow_writing(self, request: web.Request) -> web.Response:
        self._sandbox.allow_writing(self._player(await _read(request)))
        return web.json_response({})

    async def _add_player(self, request: web.Request) -> web.Response:
        host, group = self._player(await _read(request)), first_group(self._sandbox)
        if not (self.guests and group):
            raise web.HTTPBadRequest(text="There is nobody left to add.")
        guest = self._sandbox.add_user(self.guests.pop(0), host.language)
        group.members[guest.id] = guest
        self.note_change()
        return web.json_response({})

    async def _options(self, request: web.Request) -> web.Response:
        form = await _read(request)
        user = self._player(form)
        version, language = _field(form, "version", str), _field(form, "language", str)
        spends_budget = _field(form, "ephemeralSpendsBudget", bool)
        if version not in ("10.0", "10.3") or language not in LANGUAGES:
            raise web.HTTPBadRequest(text="There is no such version or language.")
        self._sandbox.version = "10.0" if version == "10.0" else "10.3"
        self._sandbox.ephemeral_spends_budget = spends_budget
        user.language = language
        self.on_options()
        self.note_change()
        return web.json_response({})

    def _player(self, form: Json) -> User:
        user_id = _field(form, "player", int)
        for user in players(self._sandbox):
            if user.id == user_id:
                return user
        raise web.HTTPBadRequest(text="There is no such player.")

    def _chat(self, form: Json, user: User) -> Chat:
        chat = {"dm": user.dm, "group": first_group(self._sandbox)}.get(_field(form, "chat", str))
        if chat is None:
            raise web.HTTPBadRequest(text="There is no such chat.")
        return chat


async def _read(request: web.Request) -> Json:
    with suppress(ValueError, LookupError, RecursionError):
        if isinstance(form := await request.json(), dict):
            return form
    raise web.HTTPBadRequest(text="The body must be a JSON object.")


def _field(form: Json, name: str, kind: type[Value]) -> Value:
    value = form.get(name)
    if isinstance(value, str):
        value = value.encode(errors="replace").decode()  # JSON can carry half a character
    if not isinstance(value, kind):
        raise web.HTTPBadRequest(text=f"{name} is missing or of the wrong type.")
    return value
