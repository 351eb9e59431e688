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


@dataclass(frozen=True, slots=True)
class Flooded:
    seconds: float


@dataclass(frozen=True, slots=True)
class Failed:
    """For now: a timeout, a server error, or a group where we are muted or absent."""


@dataclass(frozen=True, slots=True)
class Undeliverable:
    dm_closed: bool = False


@dataclass(frozen=True, slots=True)
class Upgraded:
    chat_id: int


Outcome = Sent | Flooded | Failed | Undeliverable | Upgraded


class Report(NamedTuple):
    job: Job
    outcome: Outcome
    ended_at: float
