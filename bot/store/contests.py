"""Contests and their deals. A contest is a day of one game, a challenge, or a round of a night."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, insert, select, update

from bot.store.schema import contests, hands, shared_deals
from bot.store.upsert import Upsert
from core.fair import Deal
from core.replay import HandRecord


class Contest(NamedTuple):
    id: str
    game: str
    closes_at: float | None  # a round's is not known until its last table ends

    def is_closed(self, now: float) -> bool:
        return self.closes_at is not None and self.closes_at <= now


class ComputerHand(NamedTuple):
    """The deal as computers played it, to be in the field."""

    level: str  # of the seat that is compared
    levels: list[str]  # by seat
    points: list[int]
    record: HandRecord


class SharedDeal(NamedTuple):
    deal: Deal
    computers: list[ComputerHand]


_ADD = Upsert(contests)
_GET = select(contests).where(contests.c.id == bindparam("contest"))
_DEAL = select(shared_deals).where(
    shared_deals.c.contest == bindparam("contest"), shared_deals.c.number == bindparam("number")
)
_SPARE = shared_deals.c.contest.is_(None)


def add(db: Connection, contest: Contest) -> None:
    _ADD.run(db, [contest._asdict()])


def get(db: Connection, contest_id: str) -> Contest | None:
    row = db.execute(_GET, {"contest": contest_id}).first()
    return Contest(*row) if row else None


def close(db: Connection, contest_id: str, now: float) -> None:
    """Its records open with it."""
    db.execute(update(contests).where(contests.c.id == contest_id).values(closes_at=now))
    seeds = db.scalars(select(shared_deals.c.seed).where(shared_deals.c.contest == contest_id))
    played = hands.c.deal_id.in_([Deal(seed).id for seed in seeds])
    db.execute(update(hands).where(played).values(opens_at=now))


def deal(db: Connection, contest_id: str, number: int) -> SharedDeal | None:
    if (row := db.execute(_DEAL, {"contest": contest_id, "number": number}).first()) is None:
        return None
    return SharedDeal(Deal(row.seed), [ComputerHand(*each) for each in json.loads(row.computers)])


def add_spare(db: Connection, game: str, spare: SharedDeal) -> None:
    computers = json.dumps(spare.computers, ensure_ascii=False)
    db.execute(insert(shared_deals).values(seed=spare.deal.seed, game=game, computers=computers))


def spares(db: Connection, game: str) -> list[str]:
    """The seeds that wait for a contest."""
    found = select(shared_deals.c.seed).where(_SPARE, shared_deals.c.game == game)
    return list(db.scalars(found.order_by(shared_deals.c.seed)))


def use_spare(db: Connection, seed: str, contest_id: str, number: int) -> None:
    chosen = update(shared_deals).where(shared_deals.c.seed == seed)
    db.execute(chosen.values(contest=contest_id, number=number))


def count_deals(db: Connection, game: str) -> int:
    return db.execute(select(func.count()).where(shared_deals.c.game == game)).scalar_one()


def count_dealt(db: Connection, contest_id: str) -> int:
    return db.execute(select(func.count()).where(shared_deals.c.contest == contest_id)).scalar_one()
