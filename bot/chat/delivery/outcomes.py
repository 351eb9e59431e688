"""An attempt to deliver one message, and how it can end."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.chat.messages import OutgoingMessage
from bot.store.outbox import Entry, Shown


class Job(NamedTuple):
    entry: Entry
    message: OutgoingMessage
    calls: int
    booked_at: float
    is_free: bool  # of the group's budget

    @property
    def is_ephemeral(self) -> bool:
        return self.message.receiver is not None


@dataclass(frozen=True, slots=True)
class Sent:
    shown: Shown


@dataclass(frozen=True, slots=True)
class Skipped(Sent):
    """With no call: the chat already shows it, or it could not be drawn."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Unsent:
    placeholder: int | None = None  # an ephemeral message that was sent for it, and never filled


@dataclass(frozen=True, slots=True)
class Flooded(Unsent):
    seconds: float


@dataclass(frozen=True, slots=True)
class Failed(Unsent):
    """For now: a timeout, a server error, or a group where we are muted or absent."""


@dataclass(frozen=True, slots=True)
class Undeliverable(Unsent):
    dm_closed: bool = False


@dataclass(frozen=True, slots=True)
class Upgraded(Unsent):
    chat_id: int


Outcome = Sent | Unsent


class Report(NamedTuple):
    job: Job
    outcome: Outcome
    ended_at: float
