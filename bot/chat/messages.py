"""A message that is to be sent or brought up to date: its subject, its place and its urgency."""

from dataclasses import dataclass
from enum import IntEnum

from pydantic import TypeAdapter

from bot.chat.subjects import Subject
from bot.store.outbox import Posting

REPLY_SECONDS = 8  # in a group; then it goes another way
POINTER_SECONDS = 60  # for which one pointer to the DM serves the whole group
ANSWER_SECONDS = 600
KEEP_SECONDS = 24 * 3600


class Priority(IntEnum):
    """Its claim on a group's own budget."""

    RESULT = 0
    TABLE = 1
    PANEL = 2
    REPLY = 3
    OVERDUE_REPLY = 4  # one that found no room, and has no other way to its reader
    LIVE_TABLE = 5  # a waiting panel that only follows the others' moves


class Patience(IntEnum):
    """When the whole bot is short of calls, the seconds for which it lets others go first.

    Whatever has waited past its patience goes ahead of all that is newer, so nothing starves.
    """

    FIRST_ANSWER = -30
    NONE = 0
    BRIEF = 5
    TABLE_EDIT = 60
    WAITING_PANEL = 120
    BOARD = 3600


@dataclass(frozen=True, slots=True)
class Trigger:
    """The press or ephemeral command that lets a bot answer one member inside a group."""

    until: float
    callback_id: str | None = None
    ephemeral_id: int | None = None


@dataclass(frozen=True, slots=True)
class OutgoingMessage:
    """A later one with the same chat and key replaces it."""

    chat_id: int
    key: str
    subject: Subject
    priority: Priority
    thread: int = 0
    hand_id: str | None = None
    language: str | None = None  # None: its reader's or its chat's, when it is drawn
    patience: Patience = Patience.NONE
    asked_in: int | None = None  # a group that had no room for this answer
    anchor: int | None = None  # the root of a comment thread; the outbox keeps the first given
    edit_only: bool = False  # if the message was never sent, there is nothing to say
    is_quiet: bool = False  # it makes no sound
    reply_to: int | None = None
    edits: int | None = None  # a message that the outbox did not keep track of
    receiver: int | None = None  # set: only this member of the group may see it
    final: bool = False  # nothing will follow, so forget the message once it is sent
    lifetime: float = KEEP_SECONDS
    fallback: "OutgoingMessage | None" = None  # posted instead if this one can't reach its reader
    pointer: "OutgoingMessage | None" = None  # tells a group that this DM has been sent

    def posting(
        self, now: float, resend: bool = False, hold: float = 0, trigger: Trigger | None = None
    ) -> Posting:
        """`hold` is the seconds to wait for a later change to merge with."""
        return Posting(
            self.chat_id,
            self.key,
            self.hand_id,
            MESSAGE.dump_json(self).decode(),
            TRIGGER.dump_json(trigger).decode() if trigger else None,
            int(self.priority),
            int(resend),
            now + hold,
            int(self.patience),
            now + self.lifetime,
            self.anchor,
        )


MESSAGE = TypeAdapter(OutgoingMessage)
TRIGGER = TypeAdapter(Trigger)
