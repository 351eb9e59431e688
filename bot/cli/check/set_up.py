"""The database, the page's address, and what the Bot API server says of the ways to the bot."""

import asyncio
import os
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
from sqlalchemy.exc import DBAPIError
from telegram import Bot
from telegram.error import TelegramError

from bot.chat.client import connect
from bot.chat.delivery.ephemeral import Ephemeral
from bot.chat.proxy import open_session, proxy_for
from bot.cli.check.findings import Findings
from bot.runtime.clock import TOLERANCE_SECONDS, Clock
from bot.runtime.errors import StartupError, StorageDown
from bot.settings import USUAL_PORT, Settings
from bot.store import tables
from bot.store.connection import first_line
from bot.store.database import Database

PAGE_SECONDS = 10
WEBHOOK_PORTS = (443, 80, 88, 8443)


async def check_database(settings: Settings, findings: Findings) -> set[int]:
    """Returns the groups that have a table open."""
    try:
        db = Database(settings.database_url)
        if db.is_sqlite and not (path := Path(db.name)).exists():
            if not (path.parent.is_dir() and os.access(path.parent, os.W_OK | os.X_OK)):
                raise StartupError(f"can't make {path}: its folder is missing or read-only")
            findings.ok("database", f"{path} will be made at the first start")
            return set()
        try:
            if not await db.try_writing():
                findings.ok(
                    "database", f"{db.name} can be written, and is migrated at the next start"
                )
                return set()
            findings.ok("database", f"{db.name} can be written, and is up to date")
            return set(await db.read(tables.groups))
        finally:
            await db.close()
    except StartupError as error:
        findings.fail("database", str(error))
    except (StorageDown, DBAPIError) as error:
        findings.fail("database", f"can't read {db.name}: {first_line(error)}")
    return set()


async def check_page(settings: Settings, findings: Findings) -> None:
    """As a phone would reach it, and so not through the proxy."""
    if not (url := settings.app_url):
        findings.ok("page", f"none, as FAPAI_APP_URL is not set. {way_to_a_page(settings)}")
        return
    wanted, timeout = "the page", aiohttp.ClientTimeout(total=PAGE_SECONDS)
    try:
        async with open_session(None) as session:
            async with session.get(f"{url}/words.json", timeout=timeout) as answer:
                answer.raise_for_status()
                await answer.json()
            wanted = "a WebSocket"
            async with asyncio.timeout(PAGE_SECONDS), session.ws_connect(f"{url}/socket"):
                findings.ok("page", f"{url} serves the page and its socket")
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        mend = f"pass that path, with WebSockets, to port {settings.listen_port}"
        why = str(error) or "no answer"
        findings.warn("page", f"{url} did not give {wanted} ({why}). If the bot is running, {mend}")


@asynccontextmanager
async def check_server(settings: Settings, findings: Findings) -> AsyncIterator[Bot | None]:
    """Gives the bot, if the server can be reached and takes its token."""
    async with AsyncExitStack() as stack:
        clock, subject, bot = Clock(), "proxy", None
        try:
            proxy, subject = proxy_for(settings), "token"
            bot = await stack.enter_async_context(connect(settings, clock, waits=False))
            findings.ok("proxy", str(proxy or "none"))
            findings.ok("token", f"{settings.api_name} knows it as @{bot.username}")
            _check_clock(time.time() - clock.now(), findings)
            check_groups(bot, findings)
            check_main_app(bot, settings, findings)
            await _check_ephemeral(Ephemeral(bot, clock), findings)
            await _check_webhook(bot, settings, findings)
        except StartupError as error:
            findings.fail(subject, str(error))
        except TelegramError as error:
            mend = "Check the proxy" if proxy else "If it is blocked here, set FAPAI_PROXY"
            findings.fail("network", f"can't reach {settings.api_name}: {error}. {mend}")
        yield bot


def _check_clock(ahead: float, findings: Findings) -> None:
    if abs(ahead) < TOLERANCE_SECONDS:
        findings.ok("clock", f"within {TOLERANCE_SECONDS} s of the server's")
    else:
        mend = "The bot uses the server's; turn on NTP to mend this machine's"
        findings.warn("clock", f"{ahead:+.0f} s from the server's. {mend}")


async def _check_ephemeral(ephemeral: Ephemeral, findings: Findings) -> None:
    await ephemeral.probe()
    if ephemeral.available:
        findings.ok("ephemeral messages", "the server has them")
    else:
        findings.warn("ephemeral messages", "the server has none, so cards go by DM or alert")


async def _check_webhook(bot: Bot, settings: Settings, findings: Findings) -> None:
    info, wanted = await bot.get_webhook_info(), urlsplit(settings.webhook_url)
    is_official = settings.api_url == Settings.model_fields["api_url"].default
    # A webhook's path may be a secret, so only its host is named.
    now = f"a webhook at {urlsplit(info.url).hostname}" if info.url else "long polling"
    is_accepted = wanted.scheme == "https" and (wanted.port or 443) in WEBHOOK_PORTS
    if settings.webhook_url and is_official and not is_accepted:
        ports = ", ".join(map(str, WEBHOOK_PORTS))
        findings.fail("webhook", f"Telegram takes only https://, on one of the ports {ports}")
    elif (info.url or "") != settings.webhook_url:
        then = "FAPAI_WEBHOOK_URL" if settings.webhook_url else "long polling"
        findings.warn("webhook", f"updates now go by {now}; starting the bot moves them to {then}")
    elif info.pending_update_count and info.last_error_message:
        mend = f"If the bot is running, pass that address to port {settings.listen_port}"
        stuck = f"{info.pending_update_count} updates wait: {info.last_error_message}"
        findings.warn("webhook", f"{stuck}. {mend}")
    else:
        findings.ok("webhook", f"updates go by {now}")


def check_groups(bot: Bot, findings: Findings) -> None:
    if not bot.can_join_groups:
        mend = "`fapai run` allows it; before Bot API 10.5, turn on /setjoingroups at @BotFather"
        findings.warn("groups", f"the bot can't be added to any. {mend}")
    if bot.can_read_all_group_messages:
        findings.ok("privacy mode", "off, so a bare /deal always arrives")
    else:
        mend = (
            "Make the bot an admin there, or have it sent every message with `fapai privacy off` "
            "(before Bot API 10.5, /setprivacy at @BotFather) and add it again"
        )
        findings.warn("privacy mode", f"on, so a group's bare /deal may not arrive. {mend}")


def check_main_app(bot: Bot, settings: Settings, findings: Findings) -> None:
    """Telegram says whether the bot has one, but not at what address."""
    subject = "main Mini App"
    if not bot.bot.has_main_web_app:
        if settings.main_app_url:
            findings.warn(subject, "FAPAI_MAIN_APP_URL is set, but @BotFather has none")
    elif settings.app_url and settings.main_app_url in ("", settings.app_url):
        findings.ok(subject, f"Telegram does not give its address; it must be {settings.app_url}")
    else:
        mend = "Remove it at @BotFather"
        if settings.app_url:
            mend += f", or give it {settings.app_url} there and in FAPAI_MAIN_APP_URL"
        findings.warn(subject, f"the bot's profile may open an address that is not yours. {mend}")


def way_to_a_page(settings: Settings) -> str:
    port = settings.port or USUAL_PORT
    return (
        f"With no domain, run `tailscale funnel --bg {port}` or `cloudflared tunnel --url "
        f"http://127.0.0.1:{port}`, set it to the https:// address that is printed, and restart"
    )
