"""What an action has to hand inside its transaction, and its ways of answering."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import Any, TypeVar

from sqlalchemy import Connection

from bot.chat.delivery import pacing
from bot.chat.handlers.refusals import Reason, Refused
from bot.chat.intents import Action, Intent, Sender
from bot.chat.messages import (
    REPLY_SECONDS,
    Button,
    Content,
    OutgoingMessage,
    Priority,
    Trigger,
    plain_text,
)
from bot.locales.translator import Translator, language_for
from bot.store import chats, people, send_states
from bot.store.chats import Chat
from bot.store.outbox import Posting
from bot.store.people import Person

T = TypeVar("T")

TRIGGER_SECONDS = 12  # Telegram allows 15, some of which have gone before we hear
ASIDE_PATIENCE = 5  # seconds; past this, an alert or a DM now is better
ALERT_UNITS = 200


@dataclass(frozen=True)
class Config:
    username: str
    turn_seconds: int
    paced: bool
    ephemeral: bool  # the host allows it, and the server has it


@dataclass
class AfterCommit:
    """What is left to do once the transaction has committed."""

    toast: str = ""
    alert: bool = False
    menus: dict[int, str] = field(default_factory=dict)  # a chat, and its new language
    wake: float = float("inf")


class NeedsComputerMove(Exception):
    """Abandons the transaction, so that slow thinking holds no lock; it is then run again."""

    def __init__(self, key: Hashable, think: Callable[[], Any]) -> None:
        self.key, self.think = key, think


@dataclass
class Session:
    db: Connection
    now: float
    config: Config
    intent: Intent
    thoughts: dict[Hashable, Any]
    postings: list[Posting] = field(default_factory=list)
    after: AfterCommit = field(default_factory=AfterCommit)
    _chats: dict[int, Chat] = field(default_factory=dict)
    _people: dict[int, Person] = field(default_factory=dict)

    @property
    def action(self) -> Action:
        return self.intent.action

    @property
    def sender(self) -> Sender:
        if self.intent.sender is None:
            raise Refused(Reason.ANONYMOUS)
        return self.intent.sender

    @property
    def me(self) -> Person:
        return self.person(self.sender.id)

    @property
    def here(self) -> Chat:
        return self.chat(self.intent.chat_id)

    @property
    def words(self) -> Translator:
        return self.words_in(self.here.id)

    @property
    def my_words(self) -> Translator:
        """For what the sender alone reads."""
        known = self.intent.sender and (self.me.language or self.me.language_code)
        return self.words_in(self.sender.id) if known else self.words

    def words_in(self, chat_id: int) -> Translator:
        if chat_id < 0 and (language := self.chat(chat_id).language):
            return Translator(language)
        sender = self.intent.sender
        reader = self.person(chat_id if chat_id > 0 or sender is None else sender.id)
        return Translator(reader.language or language_for(reader.language_code))

    def turn_seconds(self, chat: Chat) -> int:
        return chat.turn_seconds or self.config.turn_seconds

    def chat(self, chat_id: int) -> Chat:
        if chat_id not in self._chats:
            self._chats[chat_id] = chats.get(self.db, chat_id)
        return self._chats[chat_id]

    def person(self, person_id: int) -> Person:
        if person_id not in self._people:
            self._people[person_id] = people.get(self.db, person_id) or Person(person_id)
        return self._people[person_id]

    def update_chat(self, **changes: Any) -> None:
        if (changed := replace(self.here, **changes)) != self.here:
            self._chats[changed.id] = self._chats[self.intent.chat_id] = changed
            chats.save(self.db, changed)

    def update_me(self, **changes: Any) -> None:
        if (changed := replace(self.me, **changes)) != self.me:
            self._people[changed.id] = changed
            people.save(self.db, changed)

    def think(self, key: Hashable, think: Callable[[], T]) -> T:
        if key not in self.thoughts:
            raise NeedsComputerMove(key, think)
        thought: T = self.thoughts[key]
        return thought

    @cached_property
    def trigger(self) -> Trigger | None:
        """Set when the sender may be answered inside the group, unseen by the others."""
        intent = self.intent
        possible = self.config.ephemeral and intent.sender and not intent.is_private
        if not (possible and (intent.callback_id or intent.ephemeral_id)):
            return None
        until = min(intent.sent_at or self.now, self.now) + TRIGGER_SECONDS
        return Trigger(until, intent.callback_id, intent.ephemeral_id)

    def post(self, letter: OutgoingMessage, resend: bool = False, hold: float = 0) -> None:
        mine = self.intent.sender and letter.receiver == self.intent.sender.id
        self.postings.append(
            Posting(letter, resend, hold, self.trigger if mine and resend else None)
        )

    def toast(self, html: str, alert: bool = False) -> None:
        text = plain_text(html).encode("utf-16-le")
        if len(text) > 2 * ALERT_UNITS:
            text = text[: 2 * ALERT_UNITS - 2] + "…".encode("utf-16-le")
        self.after.toast, self.after.alert = text.decode("utf-16-le", "ignore"), alert

    def answer(self, html: str) -> None:
        """A few words that hold no secret."""
        if self.intent.callback_id:
            self.toast(html, alert=True)
        else:
            self.reply(Content(html))

    def reply(self, content: Content) -> None:
        """In the chat. It yields to the table, and is dropped once stale."""
        letter = self.reply_letter(content)
        self.post(self._aside(content, letter) if self.intent.ephemeral_id else letter, resend=True)

    def tell(self, html: str, is_playing: bool = False) -> None:
        """To the sender alone, by whichever way there is."""
        if self.intent.callback_id or self.intent.is_private:
            self.answer(html)
            return
        # A player with no DM must hear why their move failed, however busy the table.
        priority = Priority.PANEL if is_playing and self.me.dm_closed else Priority.REPLY
        otherwise = replace(self.by_dm(self.dm_letter(html), html), priority=priority)
        self.post(self._aside(Content(html), otherwise), resend=True)

    def dm_letter(self, html: str) -> OutgoingMessage:
        letter = self.reply_letter(Content(html))
        return replace(letter, chat_id=self.sender.id, thread=0, reply_to=None)

    def can_aside(self, priority: Priority) -> bool:
        """Whether an ephemeral message could reach the sender soon enough to be of use."""
        if self.trigger is None:
            return False
        lane = send_states.get(self.db, [self.here.id])[self.here.id]
        paced_at = pacing.earliest(lane, priority, calls=2) if self.config.paced else 0
        return max(paced_at, lane.blocked_until) < self.now + ASIDE_PATIENCE

    def by_dm(
        self, dm: OutgoingMessage, gist: str, action: Action | None = None
    ) -> OutgoingMessage:
        """The DM or, where that is closed, a card-free reply with a button that shows `gist`."""
        if action is None:
            self.update_me(whisper=str(gist))
            action = Action("whisper", str(self.sender.id))
        button = Button(self.words.plain("button-whisper"), action.data)
        text = self.words("whisper", name=self.words.name(self.sender.name))
        reply = self.reply_letter(Content(text, ((button,),)))
        return reply if self.me.dm_closed else replace(dm, fallback=reply)

    def reply_letter(self, content: Content) -> OutgoingMessage:
        intent = self.intent
        quotes = not (intent.is_private or intent.callback_id)
        # Keyed by what it says, so that a flood of one command waits as one reply.
        digest = sha256(f"{intent.thread} {content}".encode()).hexdigest()[:16]
        return OutgoingMessage(
            self.here.id,
            f"reply:{digest}",
            content,
            Priority.REPLY,
            intent.thread,
            reply_to=intent.message_id if quotes and intent.message_id else None,
            final=True,
            lifetime=REPLY_SECONDS,
        )

    def _aside(self, content: Content, otherwise: OutgoingMessage) -> OutgoingMessage:
        if not self.can_aside(otherwise.priority):
            return otherwise
        letter = self.reply_letter(content)
        return replace(
            letter,
            key=f"{letter.key}:{self.sender.id}",
            receiver=self.sender.id,
            priority=otherwise.priority,
            lifetime=TRIGGER_SECONDS,
            fallback=otherwise,
        )
