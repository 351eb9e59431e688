"""Who is looking at a table's page: a row for each open page, on a lease from its replica."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, or_, select, update

from bot.store.schema import viewers

LEASE_SECONDS = 15


class Viewer(NamedTuple):
    id: str
    table_id: str
    person_id: int
    replica: str
    since: float
    renewed_at: float


_AT = select(viewers).where(
    viewers.c.table_id == bindparam("table"), viewers.c.renewed_at >= bindparam("oldest")
)
_PEOPLE_AT = _AT.with_only_columns(viewers.c.person_id)
_ADD = insert(viewers)
_LOCK = select(viewers).where(viewers.c.id == bindparam("viewer")).with_for_update()
_REMOVE = delete(viewers).where(viewers.c.id == bindparam("viewer"))


def at(db: Connection, table_id: str, now: float) -> list[Viewer]:
    values = {"table": table_id, "oldest": now - LEASE_SECONDS}
    return [Viewer(*row) for row in db.execute(_AT, values).all()]


def people_at(db: Connection, table_id: str, now: float) -> set[int]:
    return set(db.scalars(_PEOPLE_AT, {"table": table_id, "oldest": now - LEASE_SECONDS}))


def add(db: Connection, viewer: Viewer) -> None:
    db.execute(_ADD, viewer._asdict())


def remove(db: Connection, viewer_id: str) -> Viewer | None:
    if not (row := db.execute(_LOCK, {"viewer": viewer_id}).first()):
        return None
    db.execute(_REMOVE, {"viewer": viewer_id})
    return Viewer(*row)


def renew(db: Connection, replica: str, now: float) -> dict[str, str]:
    """The table of each of the replica's rows, by its id."""
    ours = viewers.c.replica == replica
    db.execute(update(viewers).where(ours).values(renewed_at=now))
    return {row.id: row.table_id for row in db.execute(select(viewers).where(ours))}


def lapsed(db: Connection, now: float) -> list[str]:
    """Those of a replica that has died. A lease from the future means that time has gone back."""
    at = viewers.c.renewed_at
    old = or_(at < now - LEASE_SECONDS, at > now + LEASE_SECONDS)
    return list(db.scalars(select(viewers.c.id).where(old)))


def is_looking(db: Connection, person_id: int, now: float) -> bool:
    """At any table's page."""
    theirs = (viewers.c.person_id == person_id, viewers.c.renewed_at > now - LEASE_SECONDS)
    return db.execute(select(viewers.c.id).where(*theirs)).first() is not None
