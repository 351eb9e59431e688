"""How a club night stands. It has no room for a card."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.sessions import queries
from bot.sessions.contests import dealing, scoring
from bot.sessions.contests.scoring import Placing
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import nights, people, tries
from bot.store.nights import Entrant, Night, Stage, Status
from core.games import GAMES


@dataclass(frozen=True, slots=True)
class NightView:
    night: Night
    entered: dict[int, Entrant]
    names: dict[int, str]
    without_dm: set[int]
    lines: list[Placing]  # over the deals that every table has finished
    deals: list[tuple[str, int]]  # those: each a contest and a number
    tables: list[TableView]  # that are still playing

    @property
    def playing(self) -> list[int]:
        """Those who are in."""
        return [
            p for p, each in self.entered.items() if each.status == Status.IN and p in self.names
        ]

    @property
    def ready(self) -> list[int]:
        return [person for person in self.playing if person not in self.without_dm]

    @property
    def organiser(self) -> int | None:
        return next((person for person, each in self.entered.items() if each.is_organiser), None)

    def partner_of(self, person: int) -> int | None:
        return partner_of(self.entered, person)


def by_id(tx: Transaction, night_id: str) -> NightView:
    if (night := nights.get(tx.db, night_id)) is None:
        raise Refused(Reason.NO_NIGHT)
    return of(tx, night)


def of(tx: Transaction, night: Night) -> NightView:
    entered, found = nights.entrants_of(tx.db, night.id), tries.of_contests(tx.db, night.contests)
    latest = {each.at_table for each in found if each.contest in night.contests[-1:]}
    tables = [*filter(None, (queries.live_table(tx, table_id) for table_id in latest))]
    in_a_round, counted = dealing.same_deals(GAMES[night.game]).in_a_round, night.counted
    if night.stage == Stage.PLAYING:
        counted += min((t.contest.number - 1 for t in tables if t.contest), default=in_a_round)
    deals = [(contest, n + 1) for contest in night.contests for n in range(in_a_round)][:counted]
    lines = scoring.lines(tx, found, {deal: place for place, deal in enumerate(deals)})
    names, no_dm = people.names(tx.db, entered.keys()), people.with_no_dm(tx.db, entered)
    by_number = sorted(tables, key=lambda table: table.number)
    return NightView(night, entered, names, no_dm, lines, deals, by_number)


def partner_of(entered: Mapping[int, Entrant], person: int) -> int | None:
    pair = entered[person].pair if person in entered else None
    return next((p for p, e in entered.items() if pair and e.pair == pair and p != person), None)
