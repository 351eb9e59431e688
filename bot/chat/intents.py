"""What someone wants. A command and a button both become an `Intent`."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from bot.store.chats import is_group
from core.game import Stamp

MAX_INPUT = 200
MAX_BUTTON_BYTES = 64
IN_LOBBY = "lobby"  # the argument of a button that is void once the cards are out
SWITCH = {**dict.fromkeys(("on", "开", "開"), True), **dict.fromkeys(("off", "关", "關"), False)}


class Signal(StrEnum):
    """Verbs that no one can type or put in a button."""

    TEXT = "!text"
    UNKNOWN = "!unknown"
    TOO_LONG = "!too-long"
    TOO_FAST = "!too-fast"
    NO_MESSAGE = "!no-message"  # a press that does not say where it was made
    BOT_ADDED = "!bot-added"
    BOT_REMOVED = "!bot-removed"
    BOT_RIGHTS = "!bot-rights"
    MEMBER_LEFT = "!member-left"
    BLOCKED = "!blocked"
    UNBLOCKED = "!unblocked"
    UPGRADED = "!upgraded"


_HAPPENINGS = frozenset(
    {Signal.BOT_ADDED, Signal.BOT_REMOVED, Signal.BOT_RIGHTS, Signal.MEMBER_LEFT}
    | {Signal.BLOCKED, Signal.UNBLOCKED, Signal.UPGRADED}
)


class Action(NamedTuple):
    verb: str
    arg: str = ""
    hand: str = ""  # a button's hand; a command means the table where it is typed
    stamp: Stamp | None = None

    @property
    def data(self) -> str:
        stamp = f"{self.stamp.turn}.{self.stamp.price}" if self.stamp else ""
        return ":".join((self.verb, self.hand, stamp, self.arg))

    @classmethod
    def from_data(cls, data: str) -> Self:
        """Button data may be stale or forged; ValueError where it isn't even well formed."""
        verb, hand, stamp, arg = data.split(":", 3)
        if not (verb.isalpha() and data.isprintable() and len(data.encode()) <= MAX_BUTTON_BYTES):
            raise ValueError("not our button")
        turn, _, price = stamp.partition(".")
        return cls(verb, arg, hand, Stamp(int(turn), int(price)) if stamp else None)


@dataclass(frozen=True, slots=True)
class Sender:
    id: int
    name: str
    username: str = ""
    language_code: str = ""


@dataclass(frozen=True, slots=True)
class Intent:
    action: Action
    chat_id: int
    thread: int = 0
    title: str = ""
    sender: Sender | None = None  # None for channels and anonymous admins
    is_admin: bool | None = False  # of this chat; None where Telegram would not say
    is_member: bool | None = None  # of the group that a private request concerns
    message_id: int = 0  # the command, or the message whose button was pressed
    ephemeral_id: int | None = None  # the same, where only the sender can see it
    callback_id: str | None = None
    reply_to: int | None = None  # one of our messages
    anchor: int | None = None  # the root of the comment thread, which only a reply can enter
    sent_at: float | None = None

    @property
    def is_request(self) -> bool:
        """Someone asked for it, as against something that happened in a chat."""
        return self.action.verb not in _HAPPENINGS

    @property
    def is_private(self) -> bool:
        return not is_group(self.chat_id)
