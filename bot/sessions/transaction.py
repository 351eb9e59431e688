"""What a command has to hand while it runs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from secrets import token_hex
from typing import Any

from sqlalchemy import Connection

from bot.sessions.changes import Change, FrontEnd
from bot.sessions.news import News
from bot.sessions.refusals import Reason, Refused
from bot.sessions.thinking import Answers, NeedsThought, Question
from bot.store import viewers
from bot.store.tables import Tables
from core.fair import SEED_BYTES
from core.games import GAMES
from core.table import Table

Seeds = Callable[[str], str]
"""Gives a deal its seed. The text names the deal, for a source that must repeat itself."""


def random_seed(_: str) -> str:
    return token_hex(SEED_BYTES)


@dataclass(frozen=True)
class HostOptions:
    turn_seconds: int
    paced: bool
    games: tuple[str, ...] = tuple(GAMES)  # that a table may be opened for
    allowed_chats: frozenset[int] = frozenset()  # empty: any group
    zone: tzinfo = UTC  # in which days turn
    seeds: Seeds = random_seed


@dataclass(slots=True)
class Transaction:
    db: Connection
    tables: Tables
    now: float
    options: HostOptions
    front_ends: Sequence[FrontEnd]
    answers: Answers
    published: list[tuple[Table, Change]] = field(default_factory=list)
    has_told: bool = False  # any news
    sender_in_page: int | None = None
    """The sender, if their page will show whichever table the command brings them to."""

    def lock(self, table_id: str) -> Table:
        """One that is not resting."""
        return live(self.tables.lock(table_id))

    def in_page(self, table_id: str) -> set[int]:
        """The people who are looking at the table's page."""
        found = viewers.people_at(self.db, table_id, self.now)
        return found | {self.sender_in_page} if self.sender_in_page else found

    def seed(self, name: str) -> str:
        """The same one when the command is run again with the computer's answers."""
        if (drawn := Question(self.options.seeds, (name,))) not in self.answers:
            self.answers[drawn] = self.options.seeds(name)
        return str(self.answers[drawn])

    def tell(self, news: News) -> None:
        self.has_told = True
        for front_end in self.front_ends:
            front_end.hear(self, news)

    def ask(self, asked: Sequence[Question], person: int | None = None) -> list[Any]:
        """The computer's answers, for a person or else for its own moves."""
        if any(each not in self.answers for each in asked):
            raise NeedsThought(asked, person)
        return [self.answers[each] for each in asked]


def live(table: Table | None) -> Table:
    if table is None or table.is_resting:
        raise Refused(Reason.TABLE_GONE)
    return table
