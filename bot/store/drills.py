"""The puzzle or guided hand that a person is at, and those that they have finished."""

from dataclasses import dataclass
from zlib import crc32

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from bot.store.schema import drills, drills_done
from bot.store.upsert import Upsert

PUZZLE = "puzzle"


@dataclass(frozen=True, slots=True)
class Drill:
    """The fields are a stored format."""

    kind: str  # `PUZZLE`, or the game of a guided hand
    number: int  # from 1
    moves: tuple[str, ...] = ()  # every seat's
    touched_at: float = 0
    was_helped: bool = False  # by a hint, or by taking a move back
    # What came of the last request.
    refusal: tuple[str, str] | None = None  # its reason and detail
    is_astray: bool = False  # the move was allowed, but is not the guided one
    hint: str | None = None
    refutation: tuple[str, ...] = ()  # once a puzzle is lost: how the rest may go

    @property
    def stamp(self) -> str:
        """What its buttons carry, so that a late tap can't act on another position."""
        return f"{crc32(repr((self.kind, self.number, self.moves)).encode()):x}"


_DRILL = TypeAdapter(Drill)
_SAVE = Upsert(drills, lambda new: {"state": new.state})
_FINISH = Upsert(drills_done)


def get(db: Connection, person_id: int) -> Drill | None:
    state = db.scalar(select(drills.c.state).where(drills.c.person_id == person_id))
    return _DRILL.validate_json(state) if state else None


def save(db: Connection, person_id: int, drill: Drill) -> None:
    _SAVE.run(db, [{"person_id": person_id, "state": _DRILL.dump_json(drill).decode()}])


def note_done(db: Connection, person_id: int, drill: Drill) -> None:
    """The first time stands."""
    done = {"kind": drill.kind, "number": drill.number, "was_helped": drill.was_helped}
    _FINISH.run(db, [{"person_id": person_id, **done}])


def done(db: Connection, person_id: int, kind: str) -> dict[int, bool]:
    """By number, whether they had help."""
    rows = db.execute(select(drills_done).filter_by(person_id=person_id, kind=kind))
    return {row.number: row.was_helped for row in rows}
