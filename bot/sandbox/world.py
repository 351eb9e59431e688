"""Everything that one local Telegram holds, and how it is populated."""

import secrets
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Literal

from bot.sandbox import wire
from bot.sandbox.flood import Flood
from bot.sandbox.photos import Photos
from bot.sandbox.records import Button, Chat, Command, Formatted, Message, Press, Topic, User
from bot.sandbox.updates import Updates
from bot.sandbox.webhook import Webhook

Version = Literal["10.5", "10.3", "10.0"]
MenuKey = tuple[str, int, str]  # scope type, chat id, language

BOT_ID = 7_000_000_001
EVERY_CHAT = 0
KEPT_VERSIONS = 200_000  # in all chats' histories together
KEPT_MESSAGES = 2_000  # in each chat


@dataclass(eq=False)
class World:
    now: Callable[[], float] = time.time
    version: Version = "10.3"
    flood: bool = True
    ephemeral_spends_budget: bool = True
    privacy_mode: bool = True
    can_join_groups: bool = True
    main_web_app: str | None = None
    """The address set at BotFather, which `t.me/BOT?startapp` links open."""

    def __post_init__(self) -> None:
        self.token = f"{BOT_ID}:{secrets.token_urlsafe(26)}"
        self.username = "fapai_bot"
        self.bot = User(BOT_ID, "fapai", username=self.username, is_bot=True)
        self.users = {BOT_ID: self.bot}
        self.chats: dict[int, Chat] = {}
        self.presses: OrderedDict[str, Press] = OrderedDict()
        self.menus: dict[MenuKey, tuple[Command, ...]] = {}
        self.menu_buttons: dict[int, Button | None] = {}
        """By private chat, or for `EVERY_CHAT`. None stands for the list of commands."""
        self.photos = Photos()
        self.updates = Updates(lambda: self.now())
        self.webhook: Webhook | None = None
        self.on_change: Callable[[], None] = lambda: None
        """Called whenever something that a person can see has changed."""
        self._flood = Flood()
        self._serials = count(1)
        self._random = Random(0)
        self._history_order: deque[Chat] = deque()

    @property
    def unconfirmed(self) -> int:
        return self.updates.unconfirmed

    def add_user(
        self,
        name: str,
        language: str | None = "en",
        started: bool = True,
        username: str | None = None,
    ) -> User:
        """A new person; `started` opens their private chat without sending an update."""
        # Real ids no longer fit in 32 bits, so neither do these.
        user = User(5_000_000_000 + next(self._serials), name, language, username, started=started)
        self.users[user.id] = user
        self.chats[user.id] = user.dm
        return user

    def add_group(
        self,
        title: str,
        members: Iterable[User],
        admins: Iterable[User] = (),
        forum: bool = False,
        supergroup: bool = True,
        bot_admin: bool = False,
        with_bot: bool = True,
    ) -> Chat:
        """A group that the bot joined and last posted in long ago; its first admin created it."""
        chat = self._add_chat("supergroup" if supergroup or forum else "group", title)
        chat.admins = tuple(admins)
        chat.members = {user.id: user for user in (*members, *chat.admins)}
        chat.forum = forum
        chat.bot_status = "left" if not with_bot else "administrator" if bot_admin else "member"
        chat.bot_posted_last = with_bot
        return chat

    def add_channel(self, title: str) -> Chat:
        """A channel for people to post as, through `sender_chat`."""
        chat = self._add_chat("channel", title)
        chat.bot_status = "left"
        return chat

    def add_topic(self, chat: Chat, name: str = "Topic") -> int:
        if not chat.forum:
            raise ValueError(f"{chat.title} is not a forum")
        thread = chat.next_message_id()
        chat.topics[thread] = Topic(name, next(iter(chat.members.values())), self.now())
        return thread

    def close_topic(self, chat: Chat, thread: int, closed: bool = True) -> None:
        chat.topics[thread].closed = closed

    def menu(self, user: User, chat: Chat) -> tuple[Command, ...]:
        """The commands that this person's app offers here: the narrowest scope that has any."""
        wider = [("all_group_chats", 0)] * chat.is_group
        for scope in (("chat", chat.id), *wider, ("default", 0)):
            for language in ((user.language or "")[:2], ""):
                if commands := self.menus.get((*scope, language)):
                    return commands
        return ()

    def menu_button(self, user: User) -> Button | None:
        """The Mini App button beside the composer of this person's private chat, if any."""
        return self.menu_buttons.get(user.id, self.menu_buttons.get(EVERY_CHAT))

    def spend_budget(self, chat: Chat, ephemeral: bool) -> None:
        if self.flood:
            exempt = ephemeral and not self.ephemeral_spends_budget
            self._flood.spend(None if exempt else chat, self.now())

    def draft(
        self,
        chat: Chat,
        sender: User,
        body: Formatted,
        thread: int | None = None,
        reply_to: Message | None = None,
        receiver: int | None = None,
    ) -> Message:
        """A numbered message, not yet in the chat."""
        message_id = self._random.randrange(2**30, 2**31) if receiver else chat.next_message_id()
        now = self.now()
        message = Message(message_id, chat, sender, sender is self.bot, body, now, now)
        message.thread, message.receiver = thread, receiver
        if reply_to:
            message.reply_to = reply_to.id
            if chat.type == "supergroup" and not chat.forum and not reply_to.receiver:
                message.reply_chain = reply_to.reply_chain or reply_to.id
        return message

    def show(self, message: Message) -> None:
        """Put a new or changed message in its chat."""
        chat = message.chat
        chat.by_id[message.id] = message
        if len(chat.by_id) > KEPT_MESSAGES:
            del chat.by_id[next(iter(chat.by_id))]
        if message.from_bot:
            chat.history.append(replace(message))
            self._history_order.append(chat)
            if len(self._history_order) > KEPT_VERSIONS:
                del self._history_order.popleft().history[:1]
        self.on_change()

    def delete(self, message: Message, cached: bool = False) -> None:
        """Someone deletes a message, or an ephemeral one vanishes. Bots are never told."""
        message.chat.by_id.pop(message.id, None)
        if cached:
            message.chat.deleted_ids.add(message.id)
        self.on_change()

    @contextmanager
    def changing_bot(self, chat: Chat, by: User, was: str = "") -> Iterator[None]:
        """Report to the bot whatever the block does to its standing in the chat."""
        before = wire.member_json(self.bot, was) if was else wire.bot_member_json(self.bot, chat)
        yield
        after = wire.bot_member_json(self.bot, chat)
        if after != before:
            change = {
                "chat": wire.chat_json(chat),
                "from": wire.user_json(by),
                "date": int(self.now()),
                "old_chat_member": before,
                "new_chat_member": after,
            }
            self.updates.add({"my_chat_member": change})

    def _add_chat(self, kind: Literal["group", "supergroup", "channel"], title: str) -> Chat:
        base = 4_000_000_000 if kind == "group" else 1_002_000_000_000
        chat = Chat(-base - next(self._serials), kind, title)
        self.chats[chat.id] = chat
        return chat
