"""The commands, and the menu that offers them."""

import logging

from telegram import (
    Bot,
    BotCommand,
    BotCommandScope,
    BotCommandScopeAllGroupChats,
    BotCommandScopeChat,
    BotCommandScopeDefault,
    MenuButtonDefault,
    MenuButtonWebApp,
    WebAppInfo,
)
from telegram.error import TelegramError

from bot.chat.links import Links
from bot.locales.translator import Translator
from bot.store.chats import is_group
from core.games import MOVE_VERBS

log = logging.getLogger(__name__)

COMMANDS = (
    *("deal", "join", "hand", "hint", *MOVE_VERBS, "auto", "addbot", "leave", "table", "cancel"),
    *("rules", "score", "top", "settings", "cut", "verify", "forget", "help", "start"),
    *("invite", "kick", "stop", "autopass", "review", "partner", "fill"),
    *("daily", "challenge", "event", "notify", "practice", "puzzle", "learn"),
)
# A menu is read at a glance. Every other command works too, and each has a button.
GROUP_MENU = (
    *("deal", "daily", "event", "hand", "hint", "play", "rules", "top", "settings", "help"),
)
PRIVATE_MENU = (
    *("deal", "daily", "learn", "puzzle", "invite", "hand", "rules", "score", "settings"),
    *("forget", "help"),
)
EPHEMERAL_COMMANDS = ("hand", "hint", "play")
MENU_BUTTON = "牌桌 Table"


async def register_menus(bot: Bot, links: Links, ephemeral: bool) -> None:
    await _set_menu_button(bot, links)
    # A menu's language is two letters, so Traditional Chinese can only be set chat by chat.
    for code, language in (("", "en"), ("zh", "zh-Hans")):
        await _register(bot, BotCommandScopeDefault(), PRIVATE_MENU, language, False, code)
        await _register(bot, BotCommandScopeAllGroupChats(), GROUP_MENU, language, ephemeral, code)


async def register_chat_menu(bot: Bot, chat_id: int, language: str, ephemeral: bool) -> None:
    names = GROUP_MENU if is_group(chat_id) else PRIVATE_MENU
    await _register(
        bot, BotCommandScopeChat(chat_id), names, language, ephemeral and is_group(chat_id), ""
    )


async def _set_menu_button(bot: Bot, links: Links) -> None:
    """One for every DM, so that none is left pointing at an old address. It takes no language."""
    try:
        if links.page_url:
            button = MenuButtonWebApp(MENU_BUTTON, WebAppInfo(f"{links.page_url}/"))
            await bot.set_chat_menu_button(menu_button=button)
        elif getattr(await bot.get_chat_menu_button(), "text", None) == MENU_BUTTON:
            await bot.set_chat_menu_button(menu_button=MenuButtonDefault())
    except TelegramError as error:
        log.warning("the menu button was not set: %s", error)


async def _register(
    bot: Bot,
    scope: BotCommandScope,
    names: tuple[str, ...],
    language: str,
    ephemeral: bool,
    code: str,
) -> None:
    words = Translator(language)
    menu = [
        BotCommand(
            name,
            words.plain(f"command-{name}"),
            api_kwargs={"is_ephemeral": True} if ephemeral and name in EPHEMERAL_COMMANDS else None,
        )
        for name in names
    ]
    try:
        await bot.set_my_commands(menu, scope, code or None)
    except TelegramError as error:
        log.warning("the command menu was not set; commands still work: %s", error)
