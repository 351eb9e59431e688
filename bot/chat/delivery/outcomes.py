"""How an attempt to deliver one message can end."""

from dataclasses import dataclass

from bot.chat.messages import OutgoingMessage
from bot.store.outbox import Shown


@dataclass(frozen=True, slots=True)
class Sent:
    shown: Shown
    final: bool


@dataclass(frozen=True, slots=True)
class Skipped(Sent):
    """With no call: the chat already shows it, or it could not be drawn."""


@dataclass(frozen=True, slots=True)
class Flooded:
    seconds: float


@dataclass(frozen=True, slots=True)
class Failed:
    """For now: a timeout, a server error, or a group where we are muted or absent."""


@dataclass(frozen=True, slots=True)
class Undeliverable:
    fallback: OutgoingMessage | None = None
    dm_closed: bool = False


@dataclass(frozen=True, slots=True)
class Upgraded:
    chat_id: int


Outcome = Sent | Flooded | Failed | Undeliverable | Upgraded
