"""Launches of a Mini App from the page, which signs for no address but the bot's own."""

import re

from aiohttp import web

from bot.sandbox.page.screens import players
from bot.sandbox.records import Chat, Json, User
from bot.sandbox.server import Sandbox
from bot.sandbox.themes import DARK, LIGHT
from bot.sandbox.world import World

_START_PARAM = re.compile(r"[A-Za-z0-9_-]{0,64}")


def launch_from_button(sandbox: Sandbox, user: User, url: str, dark: bool) -> Json:
    if url not in _button_addresses(sandbox):
        raise web.HTTPBadRequest(text="The bot has no such Mini App.")
    return _launch_json(sandbox.launch_url(user, url, dark=dark))


def launch_from_link(
    sandbox: Sandbox, user: User, chat: Chat, start_param: str, dark: bool
) -> Json:
    if sandbox.main_web_app is None:
        raise web.HTTPBadRequest(text="The bot has no main Mini App.")
    if not _START_PARAM.fullmatch(start_param):
        raise web.HTTPBadRequest(text="A start parameter has up to 64 of A-Z, a-z, 0-9, _ and -.")
    return _launch_json(sandbox.launch_url(user, sandbox.main_web_app, start_param, dark, chat))


def _launch_json(url: str) -> Json:
    return {"url": url, "themes": {"light": LIGHT, "dark": DARK}}


def _button_addresses(world: World) -> set[str]:
    """Any player's buttons count, past ones too, as an open app follows the player switch."""
    messages = (message for user in players(world) for message in user.dm.history)
    inline = (button for message in messages for row in message.buttons for button in row)
    return {b.web_app for b in (*inline, *world.menu_buttons.values()) if b and b.web_app}
