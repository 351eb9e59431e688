"""One call to the Bot API: its parameters, its outcome, and how to make it go wrong."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from aiohttp import web

from bot.sandbox.errors import ApiError, bad_request, too_many_requests
from bot.sandbox.records import Json

Shape = TypeVar("Shape")

_ALWAYS_TEXT = frozenset({"text", "caption", "callback_query_id", "secret_token", "photo"})
_BOUNDARY = re.compile(r'boundary="?([^";]+)')
_PART_NAME = re.compile(rb'[; ]name="?([^";\r\n]*)')


@dataclass(frozen=True, slots=True)
class Fault:
    """What goes wrong with one call.

    The call first waits: `delay` real seconds and, with `hang`, until `Sandbox.release()`. Then it
    fails (`status`, `retry_after` or `drop`) or, if no failure is named, goes ahead.

    With `after`, the call takes effect before all that, and only its answer suffers.
    With `late`, it fails at once, yet takes effect when the wait is over.
    """

    status: int | None = None
    description: str = ""
    retry_after: int | None = None
    drop: bool = False
    hang: bool = False
    delay: float = 0.0
    after: bool = False
    late: bool = False

    @property
    def error(self) -> ApiError | None:
        if self.retry_after is not None:
            return too_many_requests(self.retry_after)
        if self.status is not None:
            return ApiError(self.status, self.description or f"Error {self.status}")
        return None


@dataclass(eq=False, slots=True)
class Call:
    method: str
    fields: dict[str, str]
    """The parameters as the server takes them: all text, whatever the body's format."""
    at: float
    uploads: dict[str, bytes] = field(default_factory=dict, repr=False)
    status: int = 0
    """The HTTP status answered; 0 while the call is open, or if its connection was dropped."""
    description: str = ""

    @property
    def params(self) -> Json:
        """The parameters with their numbers, booleans and objects decoded."""
        params: Json = dict(self.fields)
        for name in params.keys() - _ALWAYS_TEXT:
            with suppress(ValueError):
                params[name] = json.loads(params[name])
        return params

    @property
    def chat_id(self) -> int | None:
        return self.integer("chat_id") or None

    def text(self, name: str) -> str:
        return self.fields.get(name, "")

    def integer(self, name: str, default: int = 0) -> int:
        try:
            return int(self.fields[name])
        except (KeyError, ValueError):
            return default

    def flag(self, name: str) -> bool:
        return self.text(name).strip().lower() in ("true", "yes", "1")

    def object(self, name: str, described_as: str) -> Json:
        return parse_json(self.text(name), dict, described_as)

    def array(self, name: str, described_as: str) -> list[Any]:
        return parse_json(self.text(name), list, described_as)


def parse_json(source: str, shape: type[Shape], described_as: str) -> Shape:
    if not source:
        return shape()
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(source), shape):
            return value
    raise bad_request(f"can't parse {described_as} JSON object")


def member(owner: object, name: str, kind: type[Shape], described_as: str) -> Shape:
    """One optional field of a JSON object, empty when absent, refused when of the wrong type."""
    if not isinstance(owner, dict):
        raise bad_request(f"can't parse {described_as}: expected an Object")
    value = owner.get(name)
    if value is None:
        return kind()
    if kind is int and isinstance(value, str):
        with suppress(ValueError):
            value = int(value)
    if not isinstance(value, kind):
        raise bad_request(f'can\'t parse {described_as}: Field "{name}" has the wrong type')
    return value


async def read_call(request: web.Request, at: float) -> Call:
    call = Call(request.match_info["method"], dict(request.query), at)
    body = await request.read()
    content_type = request.headers.get("Content-Type", "")
    try:
        if content_type.startswith("multipart/form-data"):
            _read_multipart(call, body, content_type)
        elif content_type.startswith("application/json"):
            for name, value in parse_json(body.decode(), dict, "request").items():
                if value is not None:
                    call.fields[name] = value if isinstance(value, str) else json.dumps(value)
        else:
            call.fields.update(parse_qsl(body.decode(), keep_blank_values=True, errors="strict"))
    except UnicodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    return call


def _read_multipart(call: Call, body: bytes, content_type: str) -> None:
    # aiohttp's own reader spools every upload to disk through a thread, at many times the cost.
    boundary = _BOUNDARY.search(content_type)
    if boundary is None:
        raise bad_request("boundary not found")
    for part in (b"\r\n" + body).split(b"\r\n--" + boundary[1].encode())[1:-1]:
        headers, _, content = part.partition(b"\r\n\r\n")
        if name := _PART_NAME.search(headers):
            if b"filename=" in headers:
                call.uploads[name[1].decode()] = content
            else:
                call.fields[name[1].decode()] = content.decode()
