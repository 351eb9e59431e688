"""A group that plays the day's deals, a challenge and a club night, again and again."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle
from random import Random

from bot.chat.intents import Action
from bot.sandbox import Message, User
from tools.chaos.trouble import RestlessCompany
from tools.rig.audit import Hand, cards_in, miscounts
from tools.rig.players import WatchedSandbox, actions, result_of
from tools.rig.process import until
from tools.rig.same_deals import differences, means, means_shown

GAMES = ("pdk", "ddz", "guandan")
NO_HURRY = 3600  # seconds; the run itself notices what is stuck


class Club(RestlessCompany):
    names = ("Ann", "Bo", "Cy", "Dee", "Eve")
    sleep_rate = 0.0  # another table's news would look like a clock that ran out early
    aside_rate = 0.0  # its tables are not in the group

    def __init__(self, sandbox: WatchedSandbox, random: Random, counts: Counter[str]) -> None:
        super().__init__(sandbox, random, counts)
        self._games, self._turns = cycle(GAMES), count()
        self._endings: dict[str, str] = {}  # each night's last message

    async def play(self, game: str, with_computer: bool = False) -> None:
        """Whatever `game` is, it takes each of its own in turn."""
        game, moving = next(self._games), asyncio.create_task(self._keep_moving())
        try:
            if next(self._turns) < len(GAMES):
                await self._daily(game)
            await self._night(game)
            await self._challenge(game)
        finally:
            moving.cancel()

    async def send(self, person: User, panel: Message, action: Action) -> None:
        await self.send_in((person.dm, None), person, panel, action)

    async def _keep_moving(self) -> None:
        while True:
            await self.step()

    async def _daily(self, game: str) -> None:
        for person in self.people[:2]:
            self.sandbox.say(person, self.group, f"/daily {game}")
        await asyncio.gather(*(self._hand(person, f"/daily {game}") for person in self.people[:3]))
        self._counts["tries at a day's deal"] += 3

    async def _challenge(self, game: str) -> None:
        ann, bo = self.people[:2]
        await self._hand(ann, f"/deal {game}")
        made = await self._answer(ann, "/challenge", lambda m: "start=challenge" in m.text)
        await self._hand(bo, f"/start {re.findall('challenge-[0-9a-f]+', made.text)[0]}")
        self._counts["challenges"] += 1

    async def _night(self, game: str) -> None:
        ann, *others = self.people
        before = len(self.group.history)
        self.sandbox.say(ann, self.group, f"/event {game} 2")
        sign_up = await self._in_group(before, "Entered (")
        night = next(action.arg.split()[1] for action in actions(sign_up) if action.verb == "night")
        for person in others:
            self.sandbox.say(person, self.group, "/event join")
        await self._in_group(before, f"Entered ({len(self.people)})")
        self.sandbox.say(ann, self.group, "/event start")
        started = len(self.group.history)
        self._endings[night] = (await self._in_group(started, "won the night")).text
        self._counts["club nights"] += 1

    async def _hand(self, person: User, command: str) -> None:
        known = {result_of(message) for message in person.dm.history}
        await self._answer(person, command, lambda m: result_of(m) not in {None, *known})

    async def _answer(self, person: User, command: str, fits: Callable[[Message], bool]) -> Message:
        self.sandbox.say(person, person.dm, command)
        return await _next(person.dm.history, len(person.dm.history), fits)

    async def _in_group(self, start: int, text: str) -> Message:
        return await _next(self.group.history, start, lambda message: text in message.text)

    def audit(self, exported: Sequence[Hand]) -> Iterator[str]:
        ids = {person.id for person in self.people}
        own = [hand for hand in exported if any(seat["user"] in ids for seat in hand["seats"])]
        yield from (f"hand {h} never ended" for h in self.moves.keys() - {h["id"] for h in own})
        for hand in own:
            yield from (f"hand {hand['id']}: {fault}" for fault in miscounts(self, hand))
        tried = Counter(
            (h["deal"], seat["user"]) for h in own for seat in h["seats"] if seat["user"]
        )
        yield from (
            f"deal {deal} was played twice by {who}" for (deal, who), n in tried.items() if n > 1
        )
        for night, ending in self._endings.items():
            hands = [hand for hand in exported if hand["event"] == night]
            yield from differences(
                means_shown(ending), means(hands, len({h["deal"] for h in hands}))
            )
        shown = (m for m in self.group.history if m.from_bot and cards_in(m.text))
        yield from (f"the group saw cards in: {message.text!r}" for message in shown)


async def _next(history: list[Message], start: int, fits: Callable[[Message], bool]) -> Message:
    def found() -> Message | None:
        return next((m for m in history[start:] if m.from_bot and fits(m)), None)

    await until(found, NO_HURRY)
    message = found()
    assert message
    return message
