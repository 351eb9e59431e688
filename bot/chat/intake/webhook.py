"""The route at which Telegram delivers updates."""

import hmac
import json
import logging
from urllib.parse import urlsplit

from aiohttp import web

from bot.chat.intake.hearing import Hearing
from bot.chat.intake.receiver import Receiver
from bot.chat.intake.updates import has_id
from bot.runtime.errors import StorageDown
from bot.settings import Settings

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
SOON = {"Retry-After": "2"}  # or Telegram's gaps between tries grow to two minutes


def webhook_route(settings: Settings, receiver: Receiver, hearing: Hearing) -> web.RouteDef:
    secret = settings.secret.encode()

    async def take(request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, secret):
            raise web.HTTPForbidden(text="wrong secret")
        try:
            raw = json.loads(await request.read())
        except (ValueError, RecursionError):
            raw = None
        if not has_id(raw):
            raise web.HTTPBadRequest(text="not an update")
        try:
            await receiver.take(raw)
        except StorageDown as error:
            log.warning("updates are waiting: %s", error)
            raise web.HTTPServiceUnavailable(text="database unavailable", headers=SOON) from None
        hearing.arrived()
        return web.Response()

    return web.post(urlsplit(settings.webhook_url).path or "/", take)
