"""`fapai privacy on|off`: whether Telegram withholds a group's ordinary messages from the bot."""

from telegram.error import TelegramError

from bot.chat import bot_settings
from bot.chat.client import connect
from bot.runtime.clock import Clock
from bot.runtime.errors import StartupError
from bot.settings import Settings


async def set_privacy(settings: Settings, mode: str) -> None:
    reads_all = mode == "off"
    try:
        async with connect(settings, Clock(), waits=False) as bot:
            if bool(bot.can_read_all_group_messages) == reads_all:
                print(f"Privacy mode is already {mode}.")
                return
            await bot_settings.change(bot, "can_read_all_group_messages", reads_all)
    except TelegramError as error:
        raise StartupError(
            f"can't turn privacy mode {mode} at {settings.api_name}: {error}. "
            "Use /setprivacy at @BotFather, and add the bot to its groups again"
        ) from None
    sent = "every message in a group" if reads_all else "only what is meant for it, unless an admin"
    print(f"Privacy mode is {mode}: the bot is sent {sent}.")
    print("Restart it. In each group that it is in already, remove it and add it again.")
