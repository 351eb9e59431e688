"""Has the computer answer questions, so that nobody's thinking holds up anybody else's.

Computers' moves have processes of their own. People share the others, a question at a time each.
"""

import asyncio
import json
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.runtime.clock import Clock
from bot.runtime.shares import Allowance, Share
from bot.runtime.workers import Workers
from bot.sessions import questions
from bot.sessions.refusals import Reason, Refused
from core.company import Seat
from core.hand import Hand
from core.replay import record_of

NOBODY = 0  # for whom deals are tried out ahead of time, with a share like anyone's
SHARE = Share(300, 5)  # a hint is one question, and a review is one for each move
REMEMBERED_ANSWERS = 5000

# For the whole process, which needs only one set.
FOR_MOVES, FOR_PEOPLE = Workers(questions.__name__), Workers(questions.__name__)


class Question(NamedTuple):
    answer: Callable[..., Any]  # one of `questions`
    args: tuple[Hashable, ...]


Answers = dict[Question, Any]


def played_out(hand: Hand, seats: Sequence[Seat]) -> Question:
    return Question(questions.play_out, (json.dumps(record_of(hand)), tuple(seats)))


class NeedsThought(Exception):
    """Abandons a transaction, so that thinking holds no lock. It is run again with the answers."""

    def __init__(self, asked: Sequence[Question], person: int | None) -> None:
        self.asked, self.person = asked, person


class Thinking:
    def __init__(self, clock: Clock, paced: bool) -> None:
        self._clock, self._allowance = clock, Allowance(SHARE.times(1 if paced else 10), clock)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._known: LRUCache[Question, Any] = LRUCache(REMEMBERED_ANSWERS)

    @staticmethod
    def start() -> None:
        FOR_MOVES.start()
        FOR_PEOPLE.start()

    async def answer(self, asked: Sequence[Question], person: int | None) -> Answers:
        """`person` is None for a move. Cancelling drops the questions that are not yet begun."""
        if person is None:
            return {each: await FOR_MOVES.run(each.answer, *each.args) for each in asked}
        async with self._turns.setdefault(person, asyncio.Lock()):
            new = sum(each not in self._known for each in asked)
            if new and not self._allowance.spend(person, self._clock.now(), new):
                raise Refused(Reason.TOO_FAST)
            return {each: await self._remembered(each) for each in asked}

    async def _remembered(self, question: Question) -> Any:
        if question not in self._known:
            self._known[question] = await FOR_PEOPLE.run(question.answer, *question.args)
        return self._known[question]
