"""The real bot, database and HTTP against the sandbox, on a clock that the test steps."""

import asyncio
import re
import time
from collections import Counter
from functools import partial
from hashlib import sha256
from itertools import count

from sqlalchemy import select

from bot.app import serve
from bot.locales.translator import signed
from bot.runtime.clock import Clock
from bot.sandbox import Sandbox
from bot.sessions.queries import replayed
from bot.settings import Settings
from bot.store import history
from bot.store.connection import Unfinished, database_url
from bot.store.formats import plain_engine
from bot.store.schema import outbox
from bot.store.tables import Memory, Tables
from bot.store.uptime import learn_that_ephemeral_counts
from core.games import find_game
from core.lengths import split_length
from tools.rig.audit import card_named
from tools.rig.players import actions, result_of

CARD = re.compile(r"[♦♣♥♠](?:10|[2-9JQKA])|🃏(?:small|big|[BR])|[大小]王")


def cards_in(text):
    return tuple(map(card_named, CARD.findall(text)))


def labels(message):
    return [button.text for row in message.buttons for button in row]


def button(message, label):
    """The button with this label or, failing that, the first whose label starts so."""
    buttons = [b for row in message.buttons for b in row]
    fits = [b for b in buttons if b.text == label] or [
        b for b in buttons if b.text.startswith(label)
    ]
    assert fits, f"no {label!r} among {labels(message)} on:\n{message.text}"
    return fits[0]


class SteppedClock(Clock):
    def agree_with(self, server_time, asked_at):
        """The sandbox runs on this same clock."""

    def __init__(self):
        self.time = 1_800_000_000.0
        self.sleepers = {}
        self.loops = 2  # the clocks' and the outbox's

    def now(self):
        return self.time

    async def pause(self, seconds):
        await asyncio.sleep(0)

    async def wait(self, event, seconds):
        if seconds > 0:
            self.sleepers[event] = self.time + seconds
            try:
                await event.wait()
            finally:
                del self.sleepers[event]

    @property
    def all_asleep(self):
        return len(self.sleepers) == self.loops and not any(
            event.is_set() for event in self.sleepers
        )

    def step_towards(self, end):
        self.time = min(end, *self.sleepers.values())
        for event, wake in self.sleepers.items():
            if wake <= self.time:
                event.set()


class Seeds:
    """The same deals on every run, after any that a test has chosen."""

    def __init__(self):
        self.chosen, self._numbers = [], count()

    def __call__(self, _):
        if self.chosen:
            return self.chosen.pop(0)
        return sha256(str(next(self._numbers)).encode()).hexdigest()


class Stage:
    """Ann (an admin), Bo and Cy, in a group with the bot."""

    def __init__(self, database_url):
        self.clock, self.seeds = SteppedClock(), Seeds()
        self.sandbox = Sandbox(now=self.clock.now, flood=False)
        self.ann, self.bo, self.cy = self.people = [
            self.sandbox.add_user(name) for name in ("Ann", "Bo", "Cy")
        ]
        self.group = self.sandbox.add_group("Friday", self.people, admins=[self.ann])
        self.options = {"database_url": database_url, "pacing": False}
        self.hung_calls = 0
        self.unheard = False  # updates are expected to wait at Telegram
        self.runner = self._task = self._stop = None

    async def start(self, **options):
        self.options |= options
        self.sandbox.flood = self.options["pacing"]
        place = {"TELEGRAM_BOT_TOKEN": self.sandbox.token, "api_url": self.sandbox.url}
        settings = Settings(_env_file=None, **place, **self.options)
        self.clock.loops = 3 if settings.app_url else 2  # and the pages' leases
        self.runner, self._stop = None, asyncio.Event()
        ready = partial(setattr, self, "runner")
        self._task = asyncio.create_task(serve(settings, self._stop, self.clock, ready, self.seeds))
        await self.settle()

    async def stop(self):
        if self._task:
            self._stop.set()
            task, self._task = self._task, None
            await task

    async def restart(self, down_for=0, **options):
        await self.stop()
        self.clock.time += down_for
        await self.start(**options)

    async def until(self, condition):
        give_up = time.monotonic() + 30
        while not condition():
            if self._task.done():
                self._task.result()
            assert time.monotonic() < give_up, "the bot never got there"
            await asyncio.sleep(0.0005)

    async def settle(self):
        await self.until(
            lambda: (
                self.runner
                and (self.unheard or not self.sandbox.unconfirmed)
                and len(self.runner.background.tasks) <= self.hung_calls
                and self.clock.all_asleep
            )
        )

    async def wait(self, seconds):
        end = self.clock.time + seconds
        while self.clock.time < end:
            self.clock.step_towards(end)
            await self.settle()

    async def skip(self, seconds):
        """All at once, which the bot takes for time that it was down."""
        self.clock.time += seconds
        for event in self.clock.sleepers:
            event.set()
        await self.settle()

    async def say(self, user, text, chat=None, **how):
        message = self.sandbox.say(user, chat or self.group, text, **how)
        await self.settle()
        return message

    async def dm(self, user, text, **how):
        return await self.say(user, text, user.dm, **how)

    async def tap(self, user, message, label):
        return await self.press(user, message, button(message, label).data)

    async def press(self, user, message, data):
        press = self.sandbox.press(user, message, data)
        await self.settle()
        return press

    async def deal(self, game, players=None, chat=None, **how):
        first, *others = players or self.people
        await self.say(first, f"/deal {game}", chat, **how)
        for other in others:
            await self.say(other, "/join", chat, **how)
        if len(others) + 1 < find_game(split_length(game)[0]).seats[-1]:
            await self.say(first, "/deal", chat, **how)

    async def choose(self, *settings):
        """Ann sets house rules, given as their buttons carry them."""
        await self.say(self.ann, "/settings")
        page = self.last()
        for setting in settings:
            await self.press(self.ann, page, f"set:::{setting}")

    async def knows_that_ephemeral_counts(self):
        await self.runner.service.transact(lambda tx: learn_that_ephemeral_counts(tx.db, tx.now))

    def newcomer(self, name="Dee", chat=None, **how):
        user = self.sandbox.add_user(name, **how)
        (chat or self.group).members[user.id] = user
        return user

    def said(self, chat=None):
        return [m for m in (chat or self.group).messages if m.from_bot and not m.receiver]

    def last(self, chat=None):
        return self.said(chat)[-1]

    def table(self, chat=None, thread=None):
        """The newest message that shows a table or a panel."""
        shown = [
            m for m in self.said(chat) if m.text.startswith(("🃏", "🏆")) and m.thread == thread
        ]
        return [m for m in shown if "players" not in m.text.partition("\n")[0]][-1]

    def panel(self, user):
        return self.table(user.dm)

    def stored(self, message):
        """The table as the disk has it, at the hand that a message shows."""
        engine = plain_engine(database_url(self.options["database_url"]))
        sent_as = (outbox.c.chat_id == message.chat.id, outbox.c.message_id == message.id)
        with engine.connect() as db:
            db.info["unfinished"] = Unfinished()
            named = (action.hand for action in actions(message) if action.hand)
            hand_id = next(named, None) or db.scalar(select(outbox.c.hand_id).where(*sent_as))
            return replayed(history.by_id(db, hand_id)) or Tables(db, Memory()).by_hand(hand_id)

    def cards(self, user):
        """Those that they may see, all of which their panel must show."""
        table = self.stored(panel := self.panel(user))
        held = tuple(filter(None, table.hand.state.view(table.seat_of(user.id)).cards))
        assert Counter(held) <= Counter(cards_in(panel.text))
        return held

    def ephemeral(self, user, chat=None):
        """The newest message in the group that this person alone sees."""
        return [m for m in (chat or self.group).messages if m.receiver == user.id][-1]

    def on_turn(self, **where):
        table = self.stored(self.table(**where))
        [seat] = table.hand.state.waiting
        return self.sandbox.users[table.seats[seat].player]

    def is_over(self, chat=None, thread=None):
        return result_of(self.table(chat, thread)) is not None

    def points(self, chat=None):
        """By seat. The result must show them."""
        points = self.stored(result := self.table(chat)).hand.state.result.points
        assert all(signed(each) in result.text for each in points)
        return list(points)

    def public_cards(self, chat=None):
        """Every card that the whole group was ever shown."""
        seen = (m for m in (chat or self.group).history if not m.receiver)
        return {card for m in seen for card in cards_in(" ".join([m.text, *labels(m)]))}

    def refused_calls(self, status):
        return [call for call in self.sandbox.calls if call.status == status]
