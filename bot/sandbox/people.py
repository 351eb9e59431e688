"""What people do on Telegram, and which of it the bot gets to hear."""

from bot.sandbox import wire
from bot.sandbox.formatting import COMMAND, typed_text
from bot.sandbox.records import Chat, Json, Message, Press, User
from bot.sandbox.updates import PRESS_LIFETIME
from bot.sandbox.world import World

KEPT_PRESSES = 50_000
OTHER_BOT = User(7_000_000_002, "Other bot", username="other_bot", is_bot=True)


class People(World):
    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        reply_to: Message | None = None,
        thread: int | None = None,
        ephemeral: bool | None = None,
        sender_chat: Chat | None = None,
    ) -> Message:
        """Send a message. Unless told, it is ephemeral when the person's app would make it so."""
        if user.id not in chat.members:
            raise ValueError(f"{user.name} is not in {chat.title}")
        if chat is user.dm:
            self.unblock(user)
            user.started = True
        body = typed_text(text)
        if ephemeral is None:
            replies_in_private = bool(reply_to and reply_to.receiver)
            ephemeral = replies_in_private or self._is_ephemeral_command(user, chat, body.text)
        possible = chat.is_group and self.version != "10.0" and sender_chat is None
        receiver = self.bot.id if ephemeral and possible else None
        thread = thread or (reply_to.thread if reply_to else None)
        message = self.draft(chat, user, body, thread, reply_to, receiver)
        message.sender_chat = sender_chat
        self._publish("message", message)
        return message

    def edit(self, message: Message, text: str) -> None:
        message.body, message.at, message.edited = typed_text(text), self.now(), True
        self._publish("edited_message", message)

    def other_bot_says(self, chat: Chat, text: str, thread: int | None = None) -> Message:
        """Another bot posts, and so takes over the group's bare commands."""
        message = self.draft(chat, OTHER_BOT, typed_text(text), thread)
        chat.bot_posted_last = False
        self.show(message)
        return message

    def channel_posts(self, channel: Chat, comments: Chat, text: str) -> Message:
        """A post is copied to the channel's group, where replies to the copy are its comments."""
        message = self.draft(comments, wire.TELEGRAM, typed_text(text))
        message.sender_chat = channel
        self._publish("message", message)
        return message

    def press(self, user: User, message: Message, data: str, with_message: bool = True) -> Press:
        """Press a button. The data need not be on the message, nor the message in the chat."""
        press = Press(str(self._random.getrandbits(62)), user, message, data, self.now())
        self.presses[press.id] = press
        stale = press.at - PRESS_LIFETIME
        while len(self.presses) > KEPT_PRESSES or next(iter(self.presses.values())).at < stale:
            self.presses.popitem(last=False)
        query = wire.press_json(press, self.users)
        if not with_message:
            del query["message"]
        self.updates.add({"callback_query": query})
        return press

    def inject(self, update: Json) -> Json:
        """Queue any update, numbered unless it has an `update_id`, and return it."""
        return self.updates.add(update)

    def redeliver(self, update: Json | None = None) -> None:
        """Deliver an update once more under the same id: by default, the latest."""
        if (update := update or self.updates.last) is None:
            raise ValueError("there has been no update")
        self.updates.add(update)

    def block(self, user: User) -> None:
        with self.changing_bot(user.dm, user):
            user.blocked, user.dm.bot_status = True, "kicked"

    def unblock(self, user: User) -> None:
        if user.blocked:
            with self.changing_bot(user.dm, user):
                user.blocked, user.dm.bot_status = False, "member"

    def join(self, user: User, chat: Chat) -> None:
        chat.members[user.id] = user
        self._announce(chat, user, new_chat_members=[wire.user_json(user)])

    def leave(self, user: User, chat: Chat) -> None:
        del chat.members[user.id]
        chat.admins = tuple(admin for admin in chat.admins if admin is not user)
        self._announce(chat, user, left_chat_member=wire.user_json(user))

    def add_bot(self, chat: Chat, by: User) -> None:
        if not self.can_join_groups:
            raise ValueError("the bot can't be added to groups")
        chat.bot_status = "left" if chat.has_bot else chat.bot_status
        with self.changing_bot(chat, by):
            chat.bot_status, chat.bot_muted, chat.bot_posted_last = "member", False, False
        self._announce(chat, by, new_chat_members=[wire.user_json(self.bot)])

    def kick_bot(self, chat: Chat) -> None:
        with self.changing_bot(chat, _someone_in_charge(chat)):
            chat.bot_status = "kicked"

    def mute_bot(self, chat: Chat, muted: bool = True) -> None:
        with self.changing_bot(chat, _someone_in_charge(chat)):
            chat.bot_muted = muted

    def bar_photos(self, chat: Chat, barred: bool = True) -> None:
        """Change the group's default permissions, which no update reports."""
        chat.photos_barred = barred

    def upgrade(self, chat: Chat, announce: bool = True) -> Chat:
        """Make a group a supergroup, under a new id. Unannounced, only a failed send tells."""
        new = self.add_group(chat.title, chat.members.values(), chat.admins)
        new.bot_status, new.bot_posted_last = chat.bot_status, chat.bot_posted_last
        new.bot_muted, new.photos_barred = chat.bot_muted, chat.photos_barred
        chat.upgraded_to = new.id
        if announce:
            with self.changing_bot(new, _someone_in_charge(chat), was="left"):
                pass  # to the bot, the new chat looks like one that it has just been added to
            self._announce(chat, _someone_in_charge(chat), migrate_to_chat_id=new.id)
            self._announce(new, _someone_in_charge(chat), migrate_from_chat_id=chat.id)
        return new

    def _is_ephemeral_command(self, user: User, chat: Chat, text: str) -> bool:
        typed = COMMAND.match(text)
        if typed is None or (typed[2] or self.username).lower() != self.username:
            return False
        return any(c.ephemeral and c.name == typed[1].lower() for c in self.menu(user, chat))

    def _publish(self, kind: str, message: Message) -> None:
        self.show(message)
        if self._reaches_bot(message):
            self.updates.add({kind: wire.message_json(message, self.users)})

    def _reaches_bot(self, message: Message) -> bool:
        chat = message.chat
        if not chat.has_bot:
            return False
        hears_all = not self.privacy_mode or chat.bot_status == "administrator"
        if hears_all or not chat.is_group or message.receiver:
            return True
        target = chat.by_id.get(message.reply_to or 0)
        if target and target.sender.is_bot:
            return target.from_bot
        typed = COMMAND.match(message.text)
        if typed is None:
            return False
        return typed[2].lower() == self.username if typed[2] else chat.bot_posted_last

    def _announce(self, chat: Chat, by: User, **event: object) -> None:
        """Send the bot a service message."""
        if chat.has_bot:
            envelope = wire.envelope_json(chat.next_message_id(), chat, by, self.now())
            self.updates.add({"message": envelope | event})


def _someone_in_charge(chat: Chat) -> User:
    return next(iter((*chat.admins, *chat.members.values())), wire.ANONYMOUS_ADMIN)
