"""A message's text, as an action."""

import re
import unicodedata

from bot.chat.intents import MAX_INPUT, Action, Signal, tidy
from bot.chat.menus import COMMANDS

# Telegram marks no command in "/play斗地主" or "／deal", so we find it ourselves.
_COMMAND = re.compile(r"/(play(?=[AJQKTBR])|[A-Za-z_]+|发牌|發牌)(.*)")
# The name follows the whole first word, as in "/bid3@ourbot".
_ADDRESSED = re.compile(r"(/[^\s@]+)@([A-Za-z0-9_]+)(.*)")
_ALIASES = {"发牌": "deal", "發牌": "deal"}
_LONGEST_COMMAND = 64


def read_text(text: str, username: str, is_private: bool, is_reply: bool) -> Action | None:
    """None for whatever is not meant for us. `is_reply`: to one of our messages."""
    head = text[: MAX_INPUT + _LONGEST_COMMAND]
    line = tidy(unicodedata.normalize("NFKC", head))
    addressee = ""
    if addressed := _ADDRESSED.fullmatch(line):
        line, addressee = f"{addressed[1]} {addressed[3]}", addressed[2]
        if addressee.lower() != username.lower():
            return None
    command = _COMMAND.fullmatch(line)
    if command is None:
        if len(text) > MAX_INPUT:
            return Action(Signal.TOO_LONG) if is_private else None
        return Action(Signal.TEXT, line) if is_private or is_reply else None
    name, arg = command[1].lower(), " ".join(command[2].split())
    verb = _ALIASES.get(name, name)
    if verb not in COMMANDS:
        return Action(Signal.UNKNOWN) if is_private or addressee else None
    if len(arg) > MAX_INPUT or head != text:
        return Action(Signal.TOO_LONG)
    return Action(verb, arg)
