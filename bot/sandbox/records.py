"""What the sandbox remembers: people, chats, messages and button presses."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Entity:
    """A formatted stretch of text, measured in UTF-16 units."""

    type: str
    offset: int
    length: int
    details: tuple[tuple[str, str | int], ...] = ()


@dataclass(frozen=True, slots=True)
class Formatted:
    text: str = ""
    entities: tuple[Entity, ...] = ()
    html: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: str | None = None
    """The address of the Mini App that it opens."""


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(eq=False, slots=True)
class Photo:
    file_id: str
    width: int
    height: int
    content_type: str
    data: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    description: str
    ephemeral: bool


@dataclass(eq=False, slots=True)
class User:
    id: int
    name: str
    language: str | None = None
    username: str | None = None
    is_bot: bool = False
    started: bool = False
    blocked: bool = False
    deactivated: bool = False
    known_to_bot: bool = False
    dm: Chat = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.dm = Chat(self.id, "private", self.name, {self.id: self})


@dataclass(eq=False, slots=True)
class Chat:
    id: int
    type: Literal["private", "group", "supergroup", "channel"]
    title: str
    members: dict[int, User] = field(default_factory=dict, repr=False)
    admins: tuple[User, ...] = field(default=(), repr=False)
    anonymous_admins: tuple[User, ...] = field(default=(), repr=False)
    """Those of `admins` whom the list of admins leaves out."""
    hides_members: bool = False
    """Then `getChatMember` works only for a bot that is an admin."""
    forum: bool = False
    """It has topics, which a private chat can too."""
    bot_status: Literal["member", "administrator", "left", "kicked"] = "member"
    bot_muted: bool = False
    bot_posted_last: bool = False
    photos_barred: bool = False
    deleted: bool = False
    upgraded_to: int | None = None
    topics: dict[int, Topic] = field(default_factory=dict, repr=False)
    by_id: dict[int, Message] = field(default_factory=dict, repr=False)
    deleted_ids: set[int] = field(default_factory=set, repr=False)
    """Messages that someone deleted while the server still had a copy."""
    history: list[Message] = field(default_factory=list, repr=False)
    """A snapshot of every version of everything the bot sent or edited here."""
    last_message_id: int = 1  # so that no topic is ever 1, which stands for General

    @property
    def is_group(self) -> bool:
        return self.type in ("group", "supergroup")

    @property
    def has_bot(self) -> bool:
        return self.bot_status in ("member", "administrator")

    @property
    def messages(self) -> list[Message]:
        """The current messages, oldest first, everybody's ephemeral ones included."""
        return list(self.by_id.values())

    def seen_by(self, user: User) -> list[Message]:
        """The messages on this person's screen."""
        return [m for m in self.messages if m.receiver in (None, user.id) or m.sender is user]

    def next_message_id(self) -> int:
        self.last_message_id += 1
        return self.last_message_id


@dataclass(eq=False, slots=True)
class Topic:
    name: str
    creator: User
    at: float
    closed: bool = False


@dataclass(eq=False, slots=True)
class Message:
    id: int
    """For an ephemeral message, its `ephemeral_message_id`; the bot is told `message_id` 0."""
    chat: Chat = field(repr=False)
    sender: User = field(repr=False)
    from_bot: bool
    body: Formatted
    sent_at: float
    at: float
    """When this version was written."""
    picture: Photo | None = None
    buttons: Keyboard = ()
    thread: int | None = None
    """The forum topic, if any."""
    receiver: int | None = None
    reply_to: int | None = None
    reply_chain: int | None = None
    sender_chat: Chat | None = field(default=None, repr=False)
    edited: bool = False

    @property
    def text(self) -> str:
        return self.body.text

    @property
    def html(self) -> str:
        return self.body.html

    @property
    def photo(self) -> bytes | None:
        return self.picture.data if self.picture else None


@dataclass(eq=False, slots=True)
class Press:
    id: str
    user: User
    message: Message = field(repr=False)
    data: str
    at: float
    answered: bool = False
    text: str | None = None
    alert: bool = False
    url: str | None = None
