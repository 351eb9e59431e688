"""The button beside a private chat's composer, for one chat or for all."""

from bot.sandbox.calls import Call, member
from bot.sandbox.errors import bad_request
from bot.sandbox.keyboards import web_app_url
from bot.sandbox.records import Button, Json
from bot.sandbox.world import EVERY_CHAT, World

_BUTTON = "menu button"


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
