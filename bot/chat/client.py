"""The connection to a Bot API server."""

import re
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from secrets import token_hex
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram import Bot
from telegram.error import InvalidToken, NetworkError, RetryAfter, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot.runtime.errors import StartupError
from bot.settings import Settings

# The server sleeps through flood waits of up to 8 s; giving up sooner would duplicate sends.
CALL_SECONDS = 15.0

# The busy calls are made raw: an update that the library can't parse must not block its batch,
# and building its objects from every answer would cost more than the call.
warnings.filterwarnings("ignore", message="Please use 'Bot.")
warnings.filterwarnings("ignore", message=".*`retry_after` will be of type")


class AiohttpRequest(BaseRequest):
    """The library's HTTP backend, swapped for one that costs far less CPU a call."""

    def __init__(self, proxy: str | None) -> None:
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session
        seconds = read_timeout if isinstance(read_timeout, int | float) else CALL_SECONDS
        body, content_type = _encode(request_data or RequestData())
        try:
            async with self._session.request(
                method,
                url,
                data=body,
                headers={"Content-Type": content_type},
                timeout=aiohttp.ClientTimeout(total=seconds),
                proxy=self._proxy,
            ) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(f"{type(error).__name__}: {error}") from None


def _encode(data: RequestData) -> tuple[bytes, str]:
    """A form and its content type. aiohttp's own encoders take several times as long."""
    if not data.contains_files:
        form = URL.build(query=data.json_parameters).raw_query_string
        return form.encode(), "application/x-www-form-urlencoded"
    parts = [(f'name="{name}"', text.encode()) for name, text in data.json_parameters.items()]
    for name, (filename, content, mime_type) in data.multipart_data.items():
        assert isinstance(content, bytes)
        parts.append(
            (f'name="{name}"; filename="{filename}"\r\nContent-Type: {mime_type}', content)
        )
    boundary = token_hex(16)
    body = b"".join(
        f"--{boundary}\r\nContent-Disposition: form-data; {head}\r\n\r\n".encode() + value + b"\r\n"
        for head, value in parts
    )
    return body + f"--{boundary}--\r\n".encode(), f"multipart/form-data; boundary={boundary}"


def _proxy_for(url: str) -> str | None:
    parts = urlsplit(url)
    host = parts.hostname or ""
    local = host in ("localhost", "::1") or host.startswith("127.")
    return None if local or proxy_bypass(host) else getproxies().get(parts.scheme)


def flood_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait if isinstance(wait, int | float) else wait.total_seconds()


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Bot]:
    token, root = settings.token.get_secret_value(), settings.api_url.rstrip("/")
    if not token:
        raise StartupError("TELEGRAM_BOT_TOKEN is not set; get a token from @BotFather")
    if not re.fullmatch(r"\d+:[A-Za-z0-9_-]+", token):
        raise StartupError("TELEGRAM_BOT_TOKEN is not a token; one looks like 123456:ABC-def")
    request = AiohttpRequest(_proxy_for(root))
    bot = Bot(token, f"{root}/bot", f"{root}/file/bot", request, get_updates_request=request)
    try:
        try:
            await bot.initialize()
        except InvalidToken:
            raise StartupError(f"{root} refused the token in TELEGRAM_BOT_TOKEN") from None
        except TelegramError as error:
            raise StartupError(f"can't reach a Bot API server at {root}: {error}") from None
        yield bot
    finally:
        await request.shutdown()
