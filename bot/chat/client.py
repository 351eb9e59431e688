"""The connection to a Bot API server."""

import json
import logging
import re
import warnings
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from email.utils import mktime_tz, parsedate_tz
from typing import Any

import aiohttp
from telegram import Bot
from telegram.error import (
    BadRequest,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)
from telegram.request import BaseRequest, RequestData
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception
from yarl import URL

from bot.chat.content import Button, Content
from bot.chat.proxy import SOCKS_ERRORS, Proxy, open_session, proxy_for
from bot.runtime.clock import Clock
from bot.runtime.errors import StartupError
from bot.settings import Settings

log = logging.getLogger(__name__)

LONGEST_BACKOFF = 10.0
# The server sleeps through flood waits of up to 8 s; giving up sooner would duplicate sends.
CALL_SECONDS = 15.0

# Frequent calls use plain dicts, as the library's objects cost more CPU than the HTTP does.
warnings.filterwarnings("ignore", message="Please use 'Bot.")
warnings.filterwarnings("ignore", message=".*`retry_after` will be of type")


class AiohttpRequest(BaseRequest):
    """The library's HTTP backend, swapped for one that costs far less CPU a call."""

    def __init__(self, proxy: Proxy | None, clock: Clock) -> None:
        self._proxy, self._clock = proxy, clock
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        self._session = self._session or open_session(self._proxy)

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            answer: dict[str, Any] = json.loads(payload)
        except ValueError:
            raise TelegramError("the server's answer is not JSON") from None
        return answer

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
        asked_at, through = self._clock.now(), f", through {self._proxy}" if self._proxy else ""
        try:
            async with self._session.request(
                method,
                url,
                data=_body(request_data) if request_data else None,
                timeout=aiohttp.ClientTimeout(total=seconds),
            ) as response:
                # An error may be some proxy's, with a clock of its own.
                if response.status == 200 and (date := parsedate_tz(response.headers.get("Date"))):
                    self._clock.agree_with(mktime_tz(date) + 0.5, asked_at)
                if through and not response.ok and response.content_type != "application/json":
                    raise NetworkError(f"HTTP {response.status} {response.reason}{through}")
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut(f"Timed out{through}") from None
        except aiohttp.ClientResponseError as error:  # whose own text has the proxy's password
            raise NetworkError(f"HTTP {error.status} {error.message}{through}") from None
        except (aiohttp.ClientError, OSError, EOFError, *SOCKS_ERRORS) as error:
            raise NetworkError(f"{type(error).__name__}: {error}{through}") from None


def _body(data: RequestData) -> aiohttp.Payload | aiohttp.FormData:
    if not data.contains_files:  # yarl escapes in C, where FormData does it in Python
        fields = URL.build(query=data.json_parameters).raw_query_string.encode()
        return aiohttp.BytesPayload(fields, content_type="application/x-www-form-urlencoded")
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, mime_type) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=mime_type)
    return form


def keyboard(content: Content) -> dict[str, Any] | None:
    rows = [[*map(_button, row)] for row in content.buttons]
    return {"inline_keyboard": rows} if rows else None


def _button(button: Button) -> dict[str, Any]:
    fields = {"text": button.text, "url": button.url, "callback_data": button.callback_data}
    more = {"style": button.style, "web_app": button.page and {"url": button.page}}
    return {name: value for name, value in (fields | more).items() if value}


def says(error: TelegramError, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def flood_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait if isinstance(wait, int | float) else wait.total_seconds()


def backoff(error: BaseException | None, failures: int) -> float:
    """Seconds until the next try."""
    if isinstance(error, RetryAfter):
        return flood_wait(error)
    return min(0.1 * 2.0 ** min(failures, 10), LONGEST_BACKOFF)


async def when_reachable(root: str, call: Callable[[], Awaitable[object]]) -> None:
    """At start the network may be late, so keep trying until the server says yes or no."""

    def is_passing(error: BaseException) -> bool:
        return isinstance(error, TelegramError) and not isinstance(error, BadRequest | InvalidToken)

    def wait(state: RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        log.warning("can't reach a Bot API server at %s; waiting: %s", root, error)
        return backoff(error, state.attempt_number)

    await AsyncRetrying(retry=retry_if_exception(is_passing), wait=wait)(call)


@asynccontextmanager
async def connect(settings: Settings, clock: Clock, waits: bool = True) -> AsyncIterator[Bot]:
    """Unless it `waits`, a server that can't be reached raises `TelegramError`."""
    token, root = settings.token.get_secret_value(), settings.api_url.rstrip("/")
    if not token:
        raise StartupError("TELEGRAM_BOT_TOKEN is not set; get a token from @BotFather")
    if not re.fullmatch(r"\d+:[A-Za-z0-9_-]+", token):
        raise StartupError("TELEGRAM_BOT_TOKEN is not a token; one looks like 123456:ABC-def")
    name, request = settings.api_name, AiohttpRequest(proxy_for(settings), clock)
    bot = Bot(token, f"{root}/bot", f"{root}/file/bot", request, get_updates_request=request)
    try:
        try:
            await (when_reachable(name, bot.initialize) if waits else bot.initialize())
            if not isinstance(bot.username, str):
                raise TypeError("no username")
        except InvalidToken:
            raise StartupError(f"{name} refused the token in TELEGRAM_BOT_TOKEN") from None
        except (BadRequest, TypeError, KeyError, AttributeError, RuntimeError) as error:
            raise StartupError(f"{name} did not answer getMe as Telegram does: {error}") from None
        yield bot
    finally:
        await request.shutdown()
