"""A group with more people than seats."""

from collections import Counter
from random import Random

from bot.chat.intents import Action
from bot.sandbox import Message, User
from core.games import GAMES
from tools.chaos.trouble import RestlessCompany
from tools.rig.players import Company, WatchedSandbox, actions, is_summary, result_of
from tools.rig.process import until

MATCH_HANDS = 2


class Party(RestlessCompany):
    """Dee queues at one table and plays its second hand, while another table plays a match."""

    names = ("Ann", "Bo", "Cy", "Dee", "Eve", "Fay", "Gus")
    sleep_rate = 0.0  # the other table's news would look like a clock that ran out early

    def __init__(self, sandbox: WatchedSandbox, random: Random, counts: Counter[str]) -> None:
        super().__init__(sandbox, random, counts)
        self._all_seated = self._needs_a_fourth = False
        self._matches = 0

    async def play(self, game: str, with_computer: bool = False) -> None:
        # A game for two or three would deal again without whoever made way for Dee.
        game = "ddz" if GAMES[game].seats == range(2, 4) else game
        self._all_seated, self._needs_a_fourth = False, GAMES[game].seats[0] > 3
        self.sit_down(self.people[:3], game)
        self.sandbox.say(self.people[3], self.group, "/join")
        self.sit_down(self.people[4:], game, length=str(MATCH_HANDS))
        for _ in range(2 + MATCH_HANDS):
            await self.finish()
        self._matches += 1
        await until(lambda: len(self._summed_up()) == self._matches)
        self._counts.update(("matches", "seats taken from a queue"))

    def _summed_up(self) -> set[str]:
        return {actions(message)[0].hand for message in self.group.messages if is_summary(message)}

    def moved_on(self, message: Message) -> None:
        ann, bo, cy, dee = self.people[:4]
        if message.chat is self.group and ann.name in message.text and (hand := result_of(message)):
            for person in (bo, cy):
                self.sandbox.press(person, message, Action("again", hand=hand).data)
            self.sandbox.say(ann, self.group, "/leave")
            # Dee has the computer's seat. Only she can ask, as a command may overtake an Again.
            if self._needs_a_fourth:
                self.sandbox.say(dee, self.group, "/addbot")

    async def send(self, person: User, panel: Message, action: Action) -> None:
        """Until the second table has dealt, moves go where they can't overtake its commands."""
        self._all_seated |= person in self.people[4:]
        route = RestlessCompany.send if self._all_seated else Company.send
        await route(self, person, panel, action)
