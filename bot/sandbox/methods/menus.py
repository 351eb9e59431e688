"""The command menu, by scope and language, and the button beside a private chat's composer."""

import re

from bot.sandbox.calls import Call, member
from bot.sandbox.errors import bad_request
from bot.sandbox.keyboards import web_app_url
from bot.sandbox.records import Button, Command, Json
from bot.sandbox.world import EVERY_CHAT, MenuKey, World

MAX_COMMANDS = 100
MAX_DESCRIPTION = 256

_SCOPE, _BUTTON = "BotCommandScope", "menu button"


def set_my_commands(world: World, call: Call) -> bool:
    commands = tuple(_command(world, item) for item in call.array("commands", "commands"))
    if len(commands) > MAX_COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    world.menus[_menu_key(world, call)] = commands
    world.on_change()
    return True


def _command(world: World, item: object) -> Command:
    name = member(item, "command", str, "BotCommand")
    description = member(item, "description", str, "BotCommand").strip()
    if not re.fullmatch(r"[a-z0-9_]{1,32}", name):
        raise bad_request("BOT_COMMAND_INVALID")
    if not description:
        raise bad_request("command description must be non-empty")
    if len(description) > MAX_DESCRIPTION:
        raise bad_request(f"command description length must not exceed {MAX_DESCRIPTION}")
    ephemeral = world.version != "10.0" and member(item, "is_ephemeral", bool, "BotCommand")
    return Command(name, description, ephemeral)


def _menu_key(world: World, call: Call) -> MenuKey:
    language = call.text("language_code")
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    scope = call.object("scope", _SCOPE)
    kind = member(scope, "type", str, _SCOPE) or "default"
    if kind in ("default", "all_group_chats"):
        return kind, 0, language
    if kind != "chat":
        raise bad_request(f"can't parse {_SCOPE}: Unsupported type specified")
    if (chat_id := member(scope, "chat_id", int, _SCOPE)) not in world.chats:
        raise bad_request("chat not found")
    return kind, chat_id, language


def set_chat_menu_button(world: World, call: Call) -> bool:
    chat_id = _chat_id(world, call)
    given = call.object("menu_button", _BUTTON) or {"type": "default"}
    match member(given, "type", str, _BUTTON):
        case "default":
            world.menu_buttons.pop(chat_id, None)
        case "commands":
            world.menu_buttons[chat_id] = None
        case "web_app":
            text, url = member(given, "text", str, _BUTTON), web_app_url(given, _BUTTON)
            if not (text and url):
                raise bad_request(f'can\'t parse {_BUTTON}: it needs "text" and "web_app"')
            world.menu_buttons[chat_id] = Button(text, web_app=url)
        case _:
            raise bad_request(f"can't parse {_BUTTON}: MenuButton has unsupported type")
    world.on_change()
    return True


def get_chat_menu_button(world: World, call: Call) -> Json:
    chat_id = _chat_id(world, call)
    button = world.menu_buttons.get(chat_id, world.menu_buttons.get(EVERY_CHAT))
    if button is None:
        return {"type": "commands"}
    return {"type": "web_app", "text": button.text, "web_app": {"url": button.web_app}}


def _chat_id(world: World, call: Call) -> int:
    if not call.text("chat_id"):
        return EVERY_CHAT
    if (chat_id := call.integer("chat_id")) <= 0:
        raise bad_request("invalid chat_id specified")
    if chat_id not in world.users:
        raise bad_request("user not found")
    return chat_id
