"""A local Telegram: a strict Bot API server on loopback, and the people who chat on it.

sandbox = Sandbox()
ann = sandbox.add_user("Ann")
group = sandbox.add_group("Friday", [ann])
await sandbox.start()  # point a bot at sandbox.url, with sandbox.token
sandbox.say(ann, group, "/start")
"""

from bot.sandbox.calls import Call, Fault
from bot.sandbox.records import Button, Chat, Message, Press, User
from bot.sandbox.server import Sandbox

__all__ = [
    "Button",
    "Call",
    "Chat",
    "Fault",
    "Message",
    "Press",
    "Sandbox",
    "User",
]
