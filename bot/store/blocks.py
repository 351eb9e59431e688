"""The groups and people that the host has blocked. A block is due until the bot acts on it."""

from sqlalchemy import Connection, bindparam, delete, select, update

from bot.store.schema import blocks
from bot.store.upsert import Upsert

_ADD = Upsert(blocks)
_AMONG = select(blocks.c.id).where(blocks.c.id.in_(bindparam("ids", expanding=True)))
_DUE = select(blocks.c.id).where(blocks.c.due <= bindparam("now"))


def add(db: Connection, blocked: int) -> bool:
    """False if it was there already."""
    return _ADD.run(db, [{"id": blocked, "due": 0}]) == 1


def remove(db: Connection, blocked: int) -> bool:
    return db.execute(delete(blocks).where(blocks.c.id == blocked)).rowcount == 1


def among(db: Connection, *ids: int) -> set[int]:
    return set(db.scalars(_AMONG, {"ids": ids}))


def every(db: Connection) -> set[int]:
    return set(db.scalars(select(blocks.c.id)))


def due(db: Connection, now: float) -> list[int]:
    return list(db.scalars(_DUE, {"now": now}))


def claim(db: Connection, blocked: int, now: float, until: float) -> bool:
    """False if another replica has it, or it was lifted."""
    still_due = update(blocks).where(blocks.c.id == blocked, blocks.c.due <= now)
    return db.execute(still_due.values(due=until)).rowcount == 1


def settle(db: Connection, blocked: int) -> None:
    db.execute(update(blocks).where(blocks.c.id == blocked).values(due=None))


def renew(db: Connection, blocked: int) -> None:
    """The bot is in a blocked group again."""
    db.execute(update(blocks).where(blocks.c.id == blocked, blocks.c.due.is_(None)).values(due=0))
