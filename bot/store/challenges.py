"""Hands that their players have offered to friends. Each shares its id with its contest."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from bot.store.schema import challenges, hands


class Challenge(NamedTuple):
    id: str
    person_id: int  # its maker
    hand_id: str
    told_at: float = 0  # when its maker was last told of a try, or will be


def add(db: Connection, challenge: Challenge) -> None:
    db.execute(insert(challenges), challenge._asdict())


def get(db: Connection, challenge_id: str) -> Challenge | None:
    row = db.execute(select(challenges).where(challenges.c.id == challenge_id)).first()
    return Challenge(*row) if row else None


def from_hand(db: Connection, hand_id: str) -> str | None:
    found: str | None = db.scalar(select(challenges.c.id).where(challenges.c.hand_id == hand_id))
    return found


def from_table(db: Connection, table_id: str) -> list[str]:
    played_there = (hands.c.id == challenges.c.hand_id, hands.c.table_id == table_id)
    return list(db.scalars(select(challenges.c.id).where(*played_there)))


def note_told(db: Connection, challenge_id: str, at: float) -> None:
    db.execute(update(challenges).where(challenges.c.id == challenge_id).values(told_at=at))
