"""The people who have used the bot."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, and_, bindparam, delete, exists, or_, select, update

from bot.store import history, schema, scrubbing, tries
from bot.store.schema import departures, people
from bot.store.upsert import Upsert


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str = ""
    language_code: str = ""  # their app's
    language: str | None = None  # their own choice
    dm_closed: bool = False
    whisper: str | None = None  # the last private answer that had no private way to them
    last_input: str | None = None  # a digest of their last tap or typed move
    last_input_at: float | None = None
    forget_asked_at: float | None = None
    auto_pass: bool = False  # when they can't beat the play


_GET = select(people).where(people.c.id == bindparam("person_id"))
_NO_DM = select(people.c.id).where(
    people.c.dm_closed, people.c.id.in_(bindparam("person_ids", expanding=True))
)
_LOCK = _GET.with_for_update()
_ADD = Upsert(people)
_LEAVE = Upsert(departures, lambda new: {"left_at": new.left_at})
_DEPARTURE = and_(
    departures.c.person_id == bindparam("person"), departures.c.chat_id == bindparam("chat")
)
_CHANGE = update(people).where(people.c.id == bindparam("person_id"))


def get(db: Connection, person_id: int) -> Person:
    row = db.execute(_GET, {"person_id": person_id}).first()
    return Person(**row._asdict()) if row else Person(person_id)


def with_no_dm(db: Connection, person_ids: Collection[int]) -> set[int]:
    return set(db.scalars(_NO_DM, {"person_ids": list(person_ids)})) if person_ids else set()


def names(db: Connection, person_ids: Collection[int]) -> dict[int, str]:
    """Without anyone who is blocked, or forgotten."""
    is_blocked = exists().where(schema.blocks.c.id == people.c.id)
    found = select(people.c.id, people.c.name).where(people.c.id.in_(person_ids), ~is_blocked)
    return {row.id: row.name for row in db.execute(found)}


def lock(db: Connection, person_id: int) -> None:
    """So that nobody sits down and is forgotten in the same moment."""
    db.execute(_LOCK, {"person_id": person_id}).all()


def change(db: Connection, person_id: int, **changes: object) -> None:
    """Only the named fields are written, so a change to another at the same time is kept."""
    values = {"person_id": person_id, **changes}
    if not db.execute(_CHANGE, values).rowcount:
        _ADD.run(db, [{"id": person_id}])
        db.execute(_CHANGE, values)


def close_dm(db: Connection, person_id: int) -> None:
    db.execute(_CHANGE, {"person_id": person_id, "dm_closed": True})


def note_departure(db: Connection, person_id: int, chat_id: int, now: float) -> None:
    _LEAVE.run(db, [{"person_id": person_id, "chat_id": chat_id, "left_at": now}])


def note_presence(db: Connection, person_id: int, chat_id: int) -> None:
    db.execute(delete(departures).where(_DEPARTURE), {"person": person_id, "chat": chat_id})


def has_left(db: Connection, person_id: int, chat_id: int) -> bool:
    values = {"person": person_id, "chat": chat_id}
    return db.execute(select(departures).where(_DEPARTURE), values).first() is not None


def forget(db: Connection, person_id: int, now: float) -> None:
    """A private chat's id is its person's, so that goes too."""
    outbox, broken = schema.outbox.c, schema.broken_tables.c
    tries.forget(db, person_id, now)
    for table, theirs in (
        (people, people.c.id == person_id),
        (schema.chats, schema.chats.c.id == person_id),
        *(
            (t, t.c.person_id == person_id)
            for t in schema.metadata.sorted_tables
            if "person_id" in t.c
        ),
        (schema.outbox, or_(outbox.chat_id == person_id, outbox.key.endswith(f":{person_id}"))),
        (schema.send_states, schema.send_states.c.chat_id == person_id),
        (
            schema.broken_tables,
            or_(broken.chat_id == person_id, broken.state.contains(str(person_id))),
        ),
    ):
        db.execute(delete(table).where(theirs))
    history.forget(db, person_id)
    scrubbing.ask(db)
