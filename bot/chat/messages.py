"""What is to be shown, and where. Views write the content; delivery sends the letters."""

import html
import re
from dataclasses import dataclass
from enum import IntEnum

from pydantic import TypeAdapter

from bot.chat.pictures import Row

REPLY_SECONDS = 20
KEEP_SECONDS = 24 * 3600


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    callback_data: str | None = None
    url: str | None = None
    style: str | None = None


@dataclass(frozen=True, slots=True)
class Content:
    html: str
    buttons: tuple[tuple[Button, ...], ...] = ()
    picture: tuple[Row, ...] = ()


class Priority(IntEnum):
    RESULT = 0
    TABLE = 1
    PANEL = 2
    REPLY = 3


@dataclass(frozen=True, slots=True)
class Trigger:
    """The press or ephemeral command that lets a bot answer one member inside a group."""

    until: float
    callback_id: str | None = None
    ephemeral_id: int | None = None


@dataclass(frozen=True, slots=True)
class OutgoingMessage:
    """The newest state of one message. A later letter with the same key replaces it."""

    chat_id: int
    key: str
    content: Content
    priority: Priority
    thread: int = 0
    reply_to: int | None = None
    edits: int | None = None  # a message that the outbox did not keep track of
    receiver: int | None = None  # set: only this member of the group may see it
    final: bool = False  # nothing will follow, so forget the message once it is sent
    lifetime: float = KEEP_SECONDS
    fallback: "OutgoingMessage | None" = None  # posted instead if this one can't reach its reader


LETTER = TypeAdapter(OutgoingMessage)
TRIGGER = TypeAdapter(Trigger)


def plain_text(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]+>", "", markup))


def utf16_length(text: str) -> int:
    """Telegram counts some limits in code points and some in these; these are never fewer."""
    return len(text.encode("utf-16-le")) // 2
