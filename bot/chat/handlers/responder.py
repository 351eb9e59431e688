"""Who asked, where, and the ways of answering them."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import Any

from bot.chat.delivery import pacing
from bot.chat.directory import Directory
from bot.chat.handlers.refusals import ChatReason
from bot.chat.intents import Action, Intent, Sender
from bot.chat.links import Links
from bot.chat.messages import (
    ANSWER_SECONDS,
    POINTER_SECONDS,
    REPLY_SECONDS,
    OutgoingMessage,
    Patience,
    Priority,
    Trigger,
)
from bot.chat.subjects import SUBJECT, Phrase, RefusalNotice, Subject, WhisperNotice
from bot.chat.table_messages import pointer_key
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction
from bot.store import outbox, people, send_states, uptime
from bot.store.chats import Chat, is_group
from bot.store.outbox import Posting
from bot.store.people import Person
from core.company import Seat

TRIGGER_SECONDS = 12  # Telegram allows 15, some of which have gone before we hear
EPHEMERAL_PATIENCE = 5  # seconds; past this, an alert or a DM now is better


@dataclass
class AfterCommit:
    """What is left to do once the transaction has committed."""

    toast: Subject | None = None
    alert: bool = False
    language: str = "en"  # the toast's
    opens: str = ""  # the payload with which a tap opens the sender's DM
    menus: dict[int, str] = field(default_factory=dict)  # a chat, and its new language
    news: str = ""  # for the log


class Responder:
    def __init__(self, tx: Transaction, intent: Intent, links: Links, ephemeral: bool) -> None:
        """`ephemeral`: the host allows such messages, and the server has them."""
        self.tx, self.intent, self.action, self.links = tx, intent, intent.action, links
        self.directory, self.after = Directory(tx.db), AfterCommit()
        self._ephemeral = ephemeral
        self._postings: list[Posting] = []

    @property
    def sender(self) -> Sender:
        if self.intent.sender is None:
            raise Refused(ChatReason.ANONYMOUS)
        return self.intent.sender

    @property
    def seat(self) -> Seat:
        return Seat(self.sender.id, self.sender.name, self.sender.username)

    @property
    def me(self) -> Person:
        return self.directory.person(self.sender.id)

    @property
    def here(self) -> Chat:
        return self.directory.chat(self.intent.chat_id)

    @property
    def chat_id(self) -> int:
        """For a group that has been upgraded, the new id."""
        return self.intent.chat_id if self.intent.is_private else self.here.id

    @property
    def place(self) -> tuple[int, int]:
        return self.chat_id, self.intent.thread

    @property
    def language(self) -> str:
        sender = self.intent.sender
        return self.directory.language(self.chat_id, sender.id if sender else None)

    @property
    def my_language(self) -> str:
        """For what the sender alone reads."""
        known = self.intent.sender and (self.me.language or self.me.language_code)
        return self.directory.language(self.sender.id) if known else self.language

    @cached_property
    def trigger(self) -> Trigger | None:
        """Set when the sender may be answered inside the group, unseen by the others."""
        intent = self.intent
        possible = self._ephemeral and intent.sender and not intent.is_private
        if not (possible and (intent.callback_id or intent.ephemeral_id)):
            return None
        until = min(intent.sent_at or self.tx.now, self.tx.now) + TRIGGER_SECONDS
        return Trigger(until, intent.callback_id, intent.ephemeral_id)

    def change_chat(self, **changes: Any) -> None:
        self.directory.change_chat(self.intent.chat_id, **changes)

    def change_me(self, **changes: Any) -> None:
        self.directory.change_person(self.sender.id, **changes)

    def settle_in(self) -> None:
        """The sender is in this group, which takes the language of whoever first plays there."""
        self.change_chat(language=self.language)
        if self.intent.sender:
            people.note_presence(self.tx.db, self.sender.id, self.chat_id)

    def post(self, message: OutgoingMessage, resend: bool = False, hold: float = 0) -> None:
        if message.hand_id:  # or it could replace the result of a hand that is just ending
            table = self.tx.tables.by_hand(message.hand_id)
            if table is None or self.tx.lock(table.id).hand_id != message.hand_id:
                raise Refused(Reason.TABLE_GONE)
        mine = self.intent.sender and message.receiver == self.intent.sender.id
        trigger = self.trigger if mine and resend else None
        if message.chat_id == self.intent.chat_id and self.intent.is_private:
            message = replace(message, thread=message.thread or self.intent.thread)
        if resend and self.intent.sender and not self.intent.is_private:
            message = self._pointed_to(message)
        self._postings.append(message.posting(self.tx.now, resend, hold, trigger))

    def _pointed_to(self, message: OutgoingMessage) -> OutgoingMessage:
        """Sees that the asker is told where an answer by DM went, for nothing if that can be."""
        if message.chat_id == self.sender.id and self.intent.callback_id:
            return message  # a press has its toast
        if message.chat_id == self.sender.id and self.can_answer_in_group(Priority.REPLY):
            note = Phrase("page-by-dm")
            in_group = self.ephemeral_or(self.reply_message(note), note, self.my_language)
            self.post(replace(in_group, fallback=None), resend=True)
            return message
        return self._with_pointer(message)

    def _with_pointer(self, message: OutgoingMessage) -> OutgoingMessage:
        """On the message or on its fallback, whichever is the DM."""
        if message.chat_id != self.sender.id:
            fallback = message.fallback and self._with_pointer(message.fallback)
            return replace(message, fallback=fallback)
        if isinstance(message.subject, RefusalNotice) and not message.asked_in:
            return message  # the others are not to know of a private refusal
        pointer = replace(
            self.reply_message(Phrase("look-in-dm")),
            key=pointer_key(self.intent.thread),
            final=False,
            lifetime=POINTER_SECONDS,
        )
        return replace(message, pointer=pointer)

    def finish(self) -> AfterCommit:
        outbox.post(self.tx.db, self._postings)
        return self.after

    def toast(self, subject: Subject, alert: bool = False) -> None:
        """Only a press can have one."""
        if self.intent.callback_id:
            self.after.toast, self.after.alert = subject, alert
            self.after.language = self.my_language

    def answer(self, subject: Subject) -> None:
        """A few words that hold no secret."""
        if self.intent.callback_id:
            self.toast(subject, alert=True)
        else:
            self.reply(subject)

    def reply(self, subject: Subject, patience: Patience = Patience.NONE) -> None:
        """In the chat. In a group it yields to the table, and if that takes too long goes by DM."""
        message = replace(self.reply_message(subject), patience=patience)
        if not self.intent.is_private:
            last_resort = self.insistent(message)
            if self.intent.sender and not self.me.dm_closed:
                dm = replace(
                    self.dm_message(subject), asked_in=self.chat_id, fallback=last_resort.fallback
                )
                message = replace(last_resort, fallback=dm)
            else:
                message = last_resort
        if self.intent.ephemeral_id:
            message = self.ephemeral_or(message, subject, self.language)
        self.post(message, resend=True)

    def show_page(self, page: Subject) -> None:
        """A tap leaves no trace of who asked, so in a group its page is for the tapper alone."""
        if self.intent.is_private or not self.intent.callback_id:
            self.reply(page)
            return
        message = public = self._public_page(page)
        if not self.me.dm_closed:
            message = replace(self.dm_message(page), asked_in=self.chat_id, fallback=public)
        message = self.ephemeral_or(message, page, self.my_language)
        if not message.receiver:
            self.toast(Phrase("page-in-chat" if message is public else "page-by-dm"))
        self.post(message, resend=message is not public)

    def edit_pressed(self, subject: Subject) -> None:
        """In place of the message whose button was pressed."""
        intent, page = self.intent, self.reply_message(subject)
        if intent.ephemeral_id:
            page = replace(page, receiver=self.sender.id, language=self.my_language)
        # After an upgrade, the pressed page's id would name some other message.
        pressed = (
            (intent.ephemeral_id or intent.message_id) if intent.chat_id == page.chat_id else None
        )
        self.post(
            replace(page, key=f"page:{pressed}", edits=pressed, priority=Priority.OVERDUE_REPLY)
        )

    def _public_page(self, page: Subject) -> OutgoingMessage:
        """Kept track of for a while, so that more taps find it there and post nothing."""
        key = f"page:{_digest(self.intent.thread, page)}"
        if (old := outbox.get(self.tx.db, self.chat_id, key)) and old.expires < self.tx.now:
            outbox.withdraw(self.tx.db, self.chat_id, key)
        return replace(
            self.reply_message(page), key=key, final=False, priority=Priority.OVERDUE_REPLY
        )

    def insistent(self, reply: OutgoingMessage) -> OutgoingMessage:
        """If the group has nothing to spare for a while, it slows the table rather than be lost."""
        if not is_group(reply.chat_id):
            return reply
        return replace(
            reply, lifetime=REPLY_SECONDS, fallback=replace(reply, priority=Priority.OVERDUE_REPLY)
        )

    def tell(self, subject: Subject, is_playing: bool = False) -> None:
        """To the sender alone, by whichever way there is."""
        if self.intent.callback_id or self.intent.is_private:
            self.answer(subject)
            return
        # A player with no DM must hear why their move failed, however busy the table.
        priority = Priority.PANEL if is_playing and self.me.dm_closed else Priority.REPLY
        otherwise = replace(self.by_dm(self.dm_message(subject), subject), priority=priority)
        self.post(self.ephemeral_or(otherwise, subject, self.my_language), resend=True)

    def can_answer_in_group(self, priority: Priority) -> bool:
        """Whether an ephemeral message could reach the sender soon enough to be of use."""
        if self.trigger is None:
            return False
        state = send_states.get(self.tx.db, self.chat_id)
        counts = self.tx.options.paced and uptime.ephemeral_counts(self.tx.db, self.tx.now)
        paced_at = pacing.earliest(state, priority, calls=2) if counts else 0
        return max(paced_at, state.blocked_until) < self.tx.now + EPHEMERAL_PATIENCE

    def by_dm(
        self, dm: OutgoingMessage, brief: Subject, action: Action | None = None
    ) -> OutgoingMessage:
        """The DM or, where that is closed, a card-free reply with a button that shows `brief`."""
        if action is None:
            self.change_me(whisper=SUBJECT.dump_json(brief).decode())
            action = Action("whisper", str(self.sender.id))
        reply = self.insistent(self.reply_message(WhisperNotice(self.sender.id, action.data)))
        return reply if self.me.dm_closed else replace(dm, fallback=reply)

    def dm_message(self, subject: Subject) -> OutgoingMessage:
        reply = self.reply_message(subject)
        return replace(
            reply,
            chat_id=self.sender.id,
            thread=0,
            reply_to=None,
            anchor=None,
            language=self.my_language,
        )

    def reply_message(self, subject: Subject) -> OutgoingMessage:
        intent = self.intent
        quotes = not (intent.is_private or intent.callback_id)
        # Keyed by what it says, so that a flood of one person's command waits as one reply.
        asker = intent.sender.id if intent.sender else 0
        gist = subject.reason if isinstance(subject, RefusalNotice) and quotes else subject
        return OutgoingMessage(
            self.chat_id,
            f"reply:{_digest(intent.thread, asker, gist)}",
            subject,
            Priority.REPLY,
            intent.thread,
            language=self.language,
            reply_to=intent.message_id if quotes and intent.message_id else None,
            anchor=intent.anchor,
            final=True,
            lifetime=ANSWER_SECONDS,
        )

    def ephemeral_or(
        self, otherwise: OutgoingMessage, subject: Subject, language: str
    ) -> OutgoingMessage:
        if not self.can_answer_in_group(otherwise.priority):
            return otherwise
        message = self.reply_message(subject)
        return replace(
            message,
            key=f"{message.key}:{self.sender.id}",
            receiver=self.sender.id,
            priority=otherwise.priority,
            language=language,
            lifetime=TRIGGER_SECONDS,
            fallback=otherwise,
        )


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]
