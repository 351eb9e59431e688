"""Club nights, and who has entered them."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, case, func, select

from bot.store.schema import entrants, nights
from bot.store.upsert import Upsert


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    CALLED = "called"  # a sign-up whose time is near
    BETWEEN = "between"  # before a round, or before the end
    PLAYING = "playing"
    ENDED = "ended"
    CALLED_OFF = "called-off"  # with no deal counted


class Status(StrEnum):
    IN = "in"
    OUT = "out"  # and free to come back
    REMOVED = "removed"


@dataclass(frozen=True, slots=True)
class Night:
    id: str
    chat_id: int
    thread: int
    game: str
    rounds: int
    opened_at: float
    starts_at: float | None
    stage: str = Stage.SIGN_UP
    round: int = 0  # the last that has begun
    counted: int = 0  # the deals that its standings are of
    until: float = 0  # when the sign-up lapses, the next round begins or this one's time is up

    @property
    def is_signing_up(self) -> bool:
        return self.stage in (Stage.SIGN_UP, Stage.CALLED)

    @property
    def is_over(self) -> bool:
        return self.stage in _OVER

    @property
    def contests(self) -> list[str]:
        """Those of its rounds so far."""
        return [f"{self.id}-{number}" for number in range(1, self.round + 1)]


@dataclass(frozen=True, slots=True)
class Entrant:
    night: str
    person_id: int
    entered_at: float
    status: str = Status.IN
    is_organiser: bool = False
    pair: str | None = None  # which two partners share
    mean: float | None = None  # at the end, if they played
    place: int | None = None


class Record(NamedTuple):
    person_id: int
    played: int
    won: int
    mean: float


def _replacing(table: Any) -> Upsert:
    return Upsert(table, lambda new: {c.name: new[c.name] for c in table.c if not c.primary_key})


_OVER = (Stage.ENDED, Stage.CALLED_OFF)
_SAVE, _SAVE_ENTRANT = _replacing(nights), _replacing(entrants)
_NEWEST_FIRST = select(nights).order_by(nights.c.opened_at.desc())
_OPEN = _NEWEST_FIRST.where(nights.c.stage.not_in(_OVER))


def save(db: Connection, night: Night) -> None:
    _SAVE.run(db, [asdict(night)])


def get(db: Connection, night_id: str, lock: bool = False) -> Night | None:
    found = select(nights).where(nights.c.id == night_id)
    return next(iter(_nights(db, found.with_for_update() if lock else found)), None)


def latest_in(db: Connection, chat_id: int) -> Night | None:
    """The one that is open, if there is one."""
    here = select(nights).where(nights.c.chat_id == chat_id)
    found = here.order_by(nights.c.stage.in_(_OVER), nights.c.opened_at.desc()).limit(1)
    return next(iter(_nights(db, found)), None)


def open_ones(db: Connection) -> list[Night]:
    return _nights(db, _OPEN)


def entered_by(db: Connection, person_id: int, since: float) -> list[Night]:
    """The newest first, whether or not they are still in."""
    theirs = (entrants.c.night == nights.c.id, entrants.c.person_id == person_id)
    return _nights(db, _NEWEST_FIRST.where(*theirs, nights.c.opened_at > since))


def save_entrants(db: Connection, *changed: Entrant) -> None:
    _SAVE_ENTRANT.run(db, [asdict(each) for each in sorted(changed, key=lambda e: e.person_id)])


def entrants_of(db: Connection, night_id: str) -> dict[int, Entrant]:
    """In the order that they came."""
    found = select(entrants).where(entrants.c.night == night_id)
    rows = db.execute(found.order_by(entrants.c.entered_at, entrants.c.person_id))
    return {row.person_id: Entrant(*row) for row in rows}


def records(db: Connection, chat_id: int, limit: int) -> list[Record]:
    """Over a group's finished nights, the most wins first."""
    won, mean = func.sum(case((entrants.c.place == 1, 1), else_=0)), func.avg(entrants.c.mean)
    rows = db.execute(
        select(entrants.c.person_id, func.count(), won, mean)
        .where(entrants.c.night == nights.c.id, nights.c.chat_id == chat_id)
        .where(entrants.c.place.is_not(None))
        .group_by(entrants.c.person_id)
        .order_by(won.desc(), mean.desc())
        .limit(limit)
    )
    return [Record(*row) for row in rows]


def _nights(db: Connection, query: Select[Any]) -> list[Night]:
    return [Night(**row._asdict()) for row in db.execute(query)]
