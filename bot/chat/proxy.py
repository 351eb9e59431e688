"""Which proxy reaches the Bot API server, if any, and how to connect through it."""

import ssl
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass, proxy_bypass_environment  # type: ignore[attr-defined]

import aiohttp
import certifi
from aiohttp_socks import (
    ProxyConnectionError,
    ProxyConnector,
    ProxyError,
    ProxyTimeoutError,
    ProxyType,
)
from yarl import URL

from bot.runtime.errors import StartupError
from bot.runtime.loopback import is_loopback
from bot.settings import Settings

SOCKS_ERRORS = (ProxyError, ProxyConnectionError, ProxyTimeoutError)
_SOCKS = ("socks5", "socks5h", "socks")
_SOCKS_PORT = 1080
_DOCKER_MARK = Path("/.dockerenv")


@dataclass(frozen=True, repr=False)
class Proxy:
    url: URL
    source: str  # the variable that named it

    @property
    def is_socks(self) -> bool:
        return self.url.scheme in _SOCKS

    def __str__(self) -> str:
        source = self.source
        if is_loopback(self.url.host) and _DOCKER_MARK.exists():
            source += (
                "; without `--network host` that is this container itself, "
                "and under compose the machine is host.docker.internal"
            )
        return f"the proxy {self.url.with_user(None).origin()} (from {source})"


def proxy_for(settings: Settings) -> Proxy | None:
    """`FAPAI_PROXY` always applies. The usual variables don't to loopback, or to `NO_PROXY`."""
    if settings.proxy:
        return _parsed(settings.proxy.get_secret_value(), "FAPAI_PROXY")
    parts = urlsplit(settings.api_url)
    host, scheme = parts.hostname or "", parts.scheme
    if is_loopback(host) or proxy_bypass_environment(host, {"no": settings.no_proxy}):
        return None
    by_scheme = settings.https_proxy if scheme == "https" else settings.http_proxy
    for given, source in (
        (by_scheme, f"{scheme.upper()}_PROXY"),
        (settings.all_proxy, "ALL_PROXY"),
    ):
        if given:
            return _parsed(given.get_secret_value(), source)
    system = None if proxy_bypass(host) else getproxies().get(scheme)
    return _parsed(system, "the system's settings") if system else None


def open_session(proxy: Proxy | None) -> aiohttp.ClientSession:
    trusted = _trusting(certifi.where())  # as the system may have no certificates
    if proxy and proxy.is_socks:
        url = proxy.url
        # The proxy always looks the name up, since where one is needed local DNS often lies.
        connector: aiohttp.TCPConnector = ProxyConnector(
            url.host or "",
            url.port or _SOCKS_PORT,
            ProxyType.SOCKS5,
            url.user,
            url.password,
            rdns=True,
            limit=0,
            ssl=trusted,
        )
    else:
        connector = aiohttp.TCPConnector(limit=0, ssl=trusted)
    by_http = proxy.url if proxy and not proxy.is_socks else None
    return aiohttp.ClientSession(
        connector=connector, proxy=by_http, cookie_jar=aiohttp.DummyCookieJar()
    )


@cache
def _trusting(bundle: str) -> ssl.SSLContext:
    """Loading the certificates takes a tenth of a second."""
    context = ssl.create_default_context()
    context.load_verify_locations(bundle)
    return context


def _parsed(text: str, source: str) -> Proxy:
    with suppress(ValueError):
        url = URL(text if "://" in text else f"http://{text}")
        is_bare = url.host and url.path == "/" and not (url.query or url.fragment)
        is_ascii = f"{url.user}{url.password}".isascii()  # or the libraries' errors would quote it
        if is_bare and is_ascii and url.scheme in ("http", "https", *_SOCKS):
            return Proxy(url, source)
    # It may hold a password, so it is not repeated.
    raise StartupError(
        f"{source} must be like http://HOST:PORT or socks5://USER:PASSWORD@HOST:PORT, "
        "with a password in ASCII and any / ? or # in it percent-encoded"
    )
