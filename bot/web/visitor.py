"""One open page."""

import asyncio
from dataclasses import dataclass, field
from uuid import uuid4

from bot.locales.translator import Translator
from bot.sessions.admission import Newcomer
from bot.web.connection import PageConnection
from core.company import Seat


@dataclass(eq=False, slots=True)
class Visitor:
    who: Seat
    language_code: str  # their app's
    words: Translator
    connection: PageConnection
    invitation: str = ""  # a token that they hold
    in_group: bool | None = None  # its table's, when the page came there
    sat_at: str | None = None  # a table, to which they may come back after standing up
    is_looking: bool = True  # false while the page is hidden
    table_id: str | None = None  # None at home
    # What the page last showed of that table.
    hand_id: str | None = None
    revision: int | None = None
    match_id: str | None = None
    deadline: float = 0
    is_over: bool = False
    was_placed: bool = False  # at a table of our choosing, which may not be where it last was
    asking: set[asyncio.Task[None]] = field(default_factory=set)  # for hints and reviews
    noting: asyncio.Lock = field(default_factory=asyncio.Lock)  # where it looks, in the database
    id: str = field(default_factory=lambda: uuid4().hex)

    @property
    def newcomer(self) -> Newcomer:
        has_sat = self.table_id is not None and self.sat_at == self.table_id
        return Newcomer(self.who, self.in_group, self.invitation, has_sat)

    @property
    def looks_at(self) -> str | None:
        return self.table_id if self.is_looking else None
