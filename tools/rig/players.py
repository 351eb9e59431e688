"""A group of people who know only what the bot shows them."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random

from bot.chat.intents import Action
from bot.sandbox import Message, Sandbox, User
from core.game import Move, Stamp
from core.games import GAMES

ASLEEP = Move("(asleep)")  # a turn that was seen, and left for the clock
# How often each move is picked, among those on offer. Every other button is left alone.
WEIGHTS = {
    **{"show": 1, "bid": 2, "play": 4, "pass": 1, "give": 1},
    **{"look": 6, "call": 24, "raise": 1, "compare": 2, "fold": 1},
}


class WatchedSandbox(Sandbox):
    """Tells a chat's watcher of each message that the bot sends or edits there."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.watchers: dict[int, Callable[[Message], None]] = {}

    def show(self, message: Message) -> None:
        super().show(message)
        if message.from_bot and (watcher := self.watchers.get(message.chat.id)):
            watcher(replace(message))


@asynccontextmanager
async def local_telegram(flood: bool = False) -> AsyncIterator[WatchedSandbox]:
    sandbox = WatchedSandbox(flood=flood)
    await sandbox.start()
    try:
        yield sandbox
    finally:
        await sandbox.stop()


def actions(message: Message) -> list[Action]:
    return [Action.from_data(b.data) for row in message.buttons for b in row if b.data]


def result_of(message: Message) -> str | None:
    """The table whose result this message announces, if it does."""
    return next((action.hand for action in actions(message) if action.verb == "verify"), None)


def is_summary(message: Message) -> bool:
    return message.text.startswith("🏁")


class Company:
    """Three people in a group of their own. They type their moves there."""

    names: tuple[str, ...] = ("Ann", "Bo", "Cy")

    def __init__(self, sandbox: WatchedSandbox, random: Random) -> None:
        self.sandbox, self.random = sandbox, random
        self.people = [sandbox.add_user(name) for name in self.names]
        self.group = sandbox.add_group("Friday", self.people)
        self.moves: defaultdict[str, list[tuple[int, Move]]] = defaultdict(list)
        """By hand: every move that they sent, with its sender's place in `people`."""
        self.finished: list[str] = []
        self.waits: list[float] = []
        """For each turn that followed a move of theirs: the seconds until its panel came."""
        self._moved_at: float | None = None
        self._answered: dict[tuple[str, int], Stamp] = {}
        self._inbox: asyncio.Queue[Message] = asyncio.Queue()
        for chat in (self.group, *(person.dm for person in self.people)):
            sandbox.watchers[chat.id] = self._inbox.put_nowait

    @property
    def move_count(self) -> int:
        return sum(map(len, self.moves.values()))

    async def play(self, game: str, with_computer: bool = False) -> None:
        self.deal(game, with_computer)
        await self.finish()

    def deal(self, game: str, with_computer: bool = False) -> None:
        self.sit_down(self.people, game, with_computer)

    def sit_down(
        self, people: list[User], game: str, with_computer: bool = False, length: str = ""
    ) -> None:
        ann, bo, cy = people
        commands = [
            (ann, f"/deal {game} {length}".strip()),
            (bo, "/join"),
            (ann, "/addbot") if with_computer else (cy, "/join"),
        ]
        if GAMES[game].seats[0] > len(people):
            commands.append((ann, "/addbot"))
        elif GAMES[game].seats[-1] > len(people):  # else the table is full, and deals itself
            commands.append((ann, "/deal"))
        for person, command in commands:
            self.sandbox.say(person, self.group, command)
        self._moved_at = None

    async def finish(self) -> None:
        while await self.step():
            pass

    async def step(self) -> bool:
        """Wait for a turn and take it. False if the result came instead."""
        while True:
            message = await self._inbox.get()
            if message.receiver or message.chat is not self.group:
                if turn := self._new_turn(message):
                    if self._moved_at:
                        self.waits.append(message.at - self._moved_at)
                    self.moved_on(message)
                    await self._take(message, *turn)
                    self._moved_at = self.sandbox.now()
                    return True
            elif (table := result_of(message)) and table not in self.finished:
                self.finished.append(table)
                self.moved_on(message)
                return False

    def moved_on(self, message: Message) -> None:
        """The next turn, or the result, has come."""

    async def send(self, person: User, panel: Message, action: Action) -> None:
        self.sandbox.say(person, self.group, f"/{Move(action.verb, action.arg)}")

    def _new_turn(self, panel: Message) -> tuple[int, list[Action]] | None:
        """A panel may come twice or late, so each turn and price is answered only once."""
        offered = [action for action in actions(panel) if action.verb in WEIGHTS]
        stamps = [a.stamp or Stamp(0) for a in offered if a.stamp or a.verb == "show"]
        if not stamps:
            return None
        seat = [person.id for person in self.people].index(panel.receiver or panel.chat.id)
        key = (offered[0].hand, seat)
        if stamps[0] <= self._answered.get(key, Stamp(-1)):
            return None
        self._answered[key] = stamps[0]
        return seat, offered

    async def _take(self, panel: Message, seat: int, offered: list[Action]) -> None:
        [action] = self.random.choices(offered, [WEIGHTS[action.verb] for action in offered])
        self.moves[action.hand].append((seat, Move(action.verb, action.arg)))
        await self.send(self.people[seat], panel, action)
