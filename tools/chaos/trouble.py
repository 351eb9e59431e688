"""What goes wrong: calls to Telegram, updates that repeat, and people who poke about."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from random import Random

from bot.chat.client import CALL_SECONDS
from bot.chat.intents import Action
from bot.sandbox import Call, Fault, Message, User
from bot.sandbox.records import Chat, Json
from core.game import Move
from tools.rig.players import ASLEEP, Company, WatchedSandbox

TURN_SECONDS = 3  # short, so that any clock which runs unseen or unheard runs out
FAULT_RATE = 0.06
REPEAT_RATE = 0.15
REPEATED_FROM_LAST = 8  # far enough back that a repeated move would be legal again
_TROUBLED = ("send", "edit", "deleteMessage", "answerCallbackQuery", "getUpdates")


class Trouble:
    """Decides each call's fate, and counts what it has done."""

    def __init__(self, random: Random, timeouts: bool) -> None:
        """A timeout takes as long as the bot's patience, which a short run can't spare."""
        self.counts: Counter[str] = Counter()
        self._random = random
        self._faults = {
            "server errors": (Fault(status=502), 10),
            "dropped connections": (Fault(drop=True), 10),
            "answers lost": (Fault(drop=True, after=True), 10),
            "late arrivals": (Fault(status=504, late=True, delay=1.5), 10),
            "slow calls": (Fault(delay=0.5), 10),
            "flood waits": (Fault(retry_after=1), 3),
            "timeouts": (Fault(delay=CALL_SECONDS + 1), int(timeouts)),
        }

    def __call__(self, call: Call) -> Fault | None:
        if not call.method.startswith(_TROUBLED) or self._random.random() > FAULT_RATE:
            return None
        weights = [weight for _, weight in self._faults.values()]
        [name] = self._random.choices(list(self._faults), weights)
        fault = self._faults[name][0]
        if call.method == "getUpdates" and fault.delay:
            # It must not run in the end: a dead process's poll would cut off the living one's.
            name, fault = "hung polls", Fault(status=504, delay=2 * TURN_SECONDS)
        self.counts[name] += 1
        return fault


class RestlessCompany(Company):
    """They move by every route, ask for their cards in the group, and are heard twice."""

    sleep_rate, aside_rate = 0.02, 0.1

    def __init__(self, sandbox: WatchedSandbox, random: Random, counts: Counter[str]) -> None:
        super().__init__(sandbox, random)
        self._counts = counts
        self._sent: list[Json] = []
        self._turn_seen_at: dict[int, float] = {}
        self._asleep_since: float | None = None
        self.cut_short: list[float] = []
        """The length of each turn that timed out too soon."""

    def moved_on(self, message: Message) -> None:
        if self._asleep_since and (seconds := message.at - self._asleep_since) < TURN_SECONDS:
            self.cut_short.append(seconds)
        self._asleep_since = None

    async def _take(self, panel: Message, seat: int, offered: list[Action]) -> None:
        """Once a hand at most, since a second missed turn gives the seat to the computer."""
        moves = self.moves[offered[0].hand]
        may_sleep = any(a.stamp for a in offered) and ASLEEP not in (move for _, move in moves)
        just_looked = moves[-1:] == [(seat, Move("look"))]  # which leaves the clock running
        if not just_looked:
            self._turn_seen_at[seat] = panel.at
        seen_at = self._turn_seen_at[seat]
        is_too_late = just_looked and self.sandbox.now() > seen_at + TURN_SECONDS / 2
        if is_too_late or (may_sleep and self.random.random() < self.sleep_rate):
            moves.append((seat, ASLEEP))
            self._asleep_since = seen_at
            self._counts["turns slept through"] += 1
        else:
            await super()._take(panel, seat, offered)

    async def send(self, person: User, panel: Message, action: Action) -> None:
        await self.send_in((self.group, person.dm, None), person, panel, action)

    async def send_in(
        self, chats: Sequence[Chat | None], person: User, panel: Message, action: Action
    ) -> None:
        """Typed in any one of the chats or, for None, by its button."""
        await asyncio.sleep(self.random.uniform(0, 0.1))
        if self.random.random() < self.aside_rate:
            self._ask_in_group(person, action.hand)
        if chat := self.random.choice(chats):
            self.sandbox.say(person, chat, f"/{Move(action.verb, action.arg)}")
        else:
            self.sandbox.press(person, panel, action.data)
        assert self.sandbox.updates.last
        self._sent = [*self._sent, self.sandbox.updates.last][-REPEATED_FROM_LAST:]
        if self.random.random() < REPEAT_RATE:
            self.sandbox.redeliver(self.random.choice(self._sent))
            self._counts["repeated updates"] += 1

    def _ask_in_group(self, person: User, table: str) -> None:
        shown = [m for m in self.group.messages if m.from_bot and not m.receiver]
        if shown and self.random.random() < 0.5:
            self.sandbox.press(person, shown[-1], Action("hand", hand=table).data)
        else:
            command = self.random.choice(("/hand", "/hint"))
            self.sandbox.say(person, self.group, command, ephemeral=self.random.random() < 0.5)
