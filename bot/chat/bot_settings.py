"""The bot's switches at Telegram, which a server from Bot API 10.5 lets it change."""

import logging

from telegram import Bot
from telegram.error import EndPointNotFound, TelegramError

log = logging.getLogger(__name__)


async def change(bot: Bot, name: str, value: bool) -> None:
    """`name` is as getMe has it. Raises `TelegramError` unless getMe then shows the value."""
    try:
        await bot.do_api_request("setMySettings", {name: value})
    except EndPointNotFound:
        raise TelegramError("this server has no setMySettings") from None
    # A server answers "ok" to parameters that it does not know.
    if bool((await bot.get_me())[name]) != value:
        raise TelegramError("the server accepted the change, but does not show it")


async def allow_groups(bot: Bot) -> None:
    if bot.can_join_groups:
        return
    try:
        await change(bot, "can_join_groups", True)
        log.info("the bot could not be added to groups, and now can")
    except TelegramError as error:
        log.warning(
            "the bot can't be added to groups (%s); turn on /setjoingroups at @BotFather", error
        )
