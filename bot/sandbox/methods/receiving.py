"""How the bot gets its updates: by long polling or by webhook."""

import re

from yarl import URL

from bot.runtime.loopback import is_loopback
from bot.sandbox.calls import Call
from bot.sandbox.errors import bad_request, conflict
from bot.sandbox.records import Json
from bot.sandbox.updates import MAX_BATCH
from bot.sandbox.webhook import Webhook
from bot.sandbox.world import World


async def get_updates(world: World, call: Call) -> list[Json]:
    if world.webhook:
        raise conflict(
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first"
        )
    _read_allowed_updates(world, call)
    return await world.updates.poll(
        call.integer("offset"), call.integer("limit", MAX_BATCH), call.integer("timeout")
    )


async def set_webhook(world: World, call: Call) -> bool:
    url, secret = call.text("url"), call.text("secret_token")
    if not url:
        return await delete_webhook(world, call)
    _check_url(url)
    if len(secret) > 256:
        raise bad_request("secret token is too long")
    if not re.fullmatch(r"[A-Za-z0-9_-]*", secret):
        raise bad_request("secret token contains unallowed characters")
    _read_allowed_updates(world, call)
    connections = min(max(call.integer("max_connections", 40), 1), 100)
    world.updates.end_poll(conflict("terminated by setWebhook request"))
    await _switch(world, call, Webhook(world.updates, url, secret, connections))
    return True


async def delete_webhook(world: World, call: Call) -> bool:
    await _switch(world, call, None)
    return True


def get_webhook_info(world: World, call: Call) -> Json:
    info = {"url": "", "has_custom_certificate": False, "pending_update_count": world.unconfirmed}
    if world.webhook:
        info |= {"url": world.webhook.url, "max_connections": world.webhook.connections}
        info |= world.webhook.last_error
    return info


async def _switch(world: World, call: Call, webhook: Webhook | None) -> None:
    # Swapped before anything is awaited, since replicas that start together all call at once.
    old, world.webhook = world.webhook, webhook
    if call.flag("drop_pending_updates"):
        world.updates.pending.clear()
    if webhook:
        webhook.start()
    if old:
        await old.stop()


def _check_url(text: str) -> None:
    try:
        url = URL(text)
    except ValueError:
        raise bad_request("invalid webhook URL specified") from None
    if url.scheme not in ("http", "https") or not is_loopback(url.host):
        raise bad_request("bad webhook: the sandbox delivers only to loopback addresses")


def _read_allowed_updates(world: World, call: Call) -> None:
    if call.text("allowed_updates"):
        world.updates.allow([str(kind) for kind in call.array("allowed_updates", "update types")])
