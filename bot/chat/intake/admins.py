"""Asks Telegram whether the sender of an admin's command is one."""

from telegram import Bot, ChatMember
from telegram.error import TelegramError

from bot.chat.intents import Intent

ADMIN_VERBS = ("cancel", "settings", "set")
ADMIN_CHECK_SECONDS = 2


def needs_admin(intent: Intent) -> bool:
    return intent.sender is not None and intent.action.verb in ADMIN_VERBS


async def is_admin(bot: Bot, intent: Intent) -> bool | None:
    """None where Telegram would not say."""
    assert intent.sender
    if intent.is_private:
        return True
    try:
        member = await bot.get_chat_member(
            intent.chat_id, intent.sender.id, read_timeout=ADMIN_CHECK_SECONDS
        )
    except TelegramError:
        return None
    return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
