"""A group in which some play in the table page, and the rest in the chat."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from random import Random

from bot.chat.intents import Action
from bot.sandbox import Message
from tools.chaos.trouble import REPEAT_RATE, TURN_SECONDS, RestlessCompany
from tools.rig.page import Page, page_link
from tools.rig.page_audit import Sighting, sightings
from tools.rig.page_moves import pick, turns
from tools.rig.players import ASLEEP, Company, WatchedSandbox

HANG_UP_RATE = 0.05
AWAY_RATE = 0.05
FIDGET_RATE = 0.5  # of the turns that are slept through
FIDGET_SECONDS = 0.1
# A killed replica's lease can hold back the DM for longer than these short turns last.
AWAY_SECONDS = TURN_SECONDS / 6


class MixedCompany(RestlessCompany):
    """Someone in the page answers each turn where it reaches them first: there, or in a DM."""

    def __init__(
        self,
        sandbox: WatchedSandbox,
        random: Random,
        counts: Counter[str],
        addresses: Sequence[str],
    ) -> None:
        super().__init__(sandbox, random, counts)
        self.sightings: set[Sighting] = set()
        self.page_faults: list[str] = []
        self._addresses = addresses
        self._in_page = random.sample(range(len(self.people)), random.choice((1, 2)))
        self._routes: dict[tuple[int, str], str] = {}
        self._links: set[str] = set()
        self._pages: asyncio.TaskGroup | None = None
        sandbox.watchers[self.group.id] = self._see_in_group

    async def play(self, game: str, with_computer: bool = False) -> None:
        """Until every page has seen the result too. Whoever has no seat watches."""
        async with asyncio.TaskGroup() as self._pages:
            try:
                await super().play(game, with_computer)
            finally:
                self._pages = None

    def _see_in_group(self, message: Message) -> None:
        self._inbox.put_nowait(message)
        if self._pages and (link := page_link(message)) and link not in self._links:
            self._links.add(link)
            for place in self._in_page:
                self._pages.create_task(self._play_in_page(place, link))

    def _claims(self, route: str, place: int, turn: str) -> bool:
        return self._routes.setdefault((place, turn), route) == route

    def _new_turn(self, panel: Message) -> tuple[int, list[Action]] | None:
        if (found := super()._new_turn(panel)) is None or found[0] not in self._in_page:
            return found
        place, offered = found
        turn = next((action.stamp.turn for action in offered if action.stamp), 0)
        if not self._claims("chat", place, f"{offered[0].hand}:{turn}"):
            return None
        # After a look the turn would go on, but no DM follows someone who is back in the page.
        return place, [action for action in offered if action.verb != "look"]

    async def _take(self, panel: Message, seat: int, offered: list[Action]) -> None:
        if seat not in self._in_page:
            return await super()._take(panel, seat, offered)
        self._counts["turns that followed a page player to the chat"] += 1
        # Never asleep: the page may have started this clock before the panel came.
        return await Company._take(self, panel, seat, offered)

    async def _play_in_page(self, place: int, link: str) -> None:
        person = self.people[place]
        page = Page(self.sandbox.init_data(person, link), self._addresses, self.random)
        async with page:
            async for turn in turns(page):
                if not link.endswith(page.table["id"]):  # a late link, to a table that has closed
                    break
                if (place, turn) not in self._routes and self.random.random() < AWAY_RATE:
                    await self._look_away(page)
                if self._claims("page", place, turn):
                    await self._take_in_page(page, place)
        self.sightings.update(sightings(person.id, page.frames))
        self._counts.update(page.counts)
        self._counts["page frames"] += len(page.frames)
        self.page_faults += (
            f"hand {page.table.get('hand')}: {person.name}'s page was sent {frame}"
            for frame in page.frames
            if frame.keys() & {"refused", "closed"}
        )

    async def _look_away(self, page: Page) -> None:
        self._counts["pages hidden on their turn"] += 1
        await page.look(False)
        await asyncio.sleep(AWAY_SECONDS)
        await page.look(True)

    async def _fidget(self, page: Page) -> None:
        """For as long as the turn lasts, so a clock that this could stop leaves the hand stuck."""
        self._counts["turns fidgeted through"] += 1
        turn = page.table["turn"]
        while page.table["turn"] == turn and not page.table["result"]:
            await page.look(False)
            await asyncio.sleep(FIDGET_SECONDS)
            await page.look(True)
            if self.random.random() < HANG_UP_RATE:
                await page.hang_up()
            await asyncio.sleep(FIDGET_SECONDS)

    async def _take_in_page(self, page: Page, place: int) -> None:
        table, dice = page.table, self.random.random
        moves = self.moves[table["hand"]]
        may_sleep = table["game"] != "showdown" and ASLEEP not in (move for _, move in moves)
        if may_sleep and dice() < self.sleep_rate:
            moves.append((place, ASLEEP))
            self._counts["turns slept through in the page"] += 1
            if dice() < FIDGET_RATE:
                await self._fidget(page)
        elif picked := await pick(page, self.random):
            move, request = picked
            moves.append((place, move))
            twice, hang_up = dice() < REPEAT_RATE, dice() < HANG_UP_RATE
            self._counts["moves in the page"] += 1
            self._counts["page moves sent twice"] += twice
            self._counts["pages that hung up"] += hang_up
            await page.ask(request, copies=1 + twice, hang_up=hang_up)
