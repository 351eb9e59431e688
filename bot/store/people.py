"""The people who have used the bot."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, text


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str = ""
    language_code: str = ""  # their app's
    language: str | None = None  # their own choice
    dm_closed: bool = False
    whisper: str | None = None  # the last private answer that had no private way to them


_GET = text("SELECT id, name, language_code, language, dm_closed, whisper FROM people WHERE id=:id")
_SAVE = text("""
    INSERT INTO people (id, name, language_code, language, dm_closed, whisper)
    VALUES (:id, :name, :language_code, :language, :dm_closed, :whisper)
    ON CONFLICT (id) DO UPDATE SET name = :name, language_code = :language_code,
        language = :language, dm_closed = :dm_closed, whisper = :whisper""")
_CLOSE_DM = text("UPDATE people SET dm_closed = TRUE WHERE id = :id")

# A private chat's id is its person's, so that goes too. Player 0 is "forgotten".
_FORGET: Iterable[str] = (
    "DELETE FROM people WHERE id = :id",
    "DELETE FROM chats WHERE id = :id",
    "DELETE FROM scores WHERE person_id = :id",
    "DELETE FROM outbox WHERE chat_id = :id OR key LIKE :key",
    "DELETE FROM lanes WHERE chat_id = :id",
    "DELETE FROM broken_tables WHERE chat_id = :id OR state LIKE :seat",
    "UPDATE hands SET chat_id = NULL WHERE chat_id = :id",
    "UPDATE hand_seats SET player = 0, name = '' WHERE player = :id",
)


def get(db: Connection, person_id: int) -> Person | None:
    row = db.execute(_GET, {"id": person_id}).first()
    return Person(*row) if row else None


def save(db: Connection, person: Person) -> None:
    db.execute(_SAVE, asdict(person) | {"dm_closed": bool(person.dm_closed)})


def close_dm(db: Connection, person_id: int) -> None:
    db.execute(_CLOSE_DM, {"id": person_id})


def forget(db: Connection, person_id: int) -> None:
    values = {"id": person_id, "key": f"%:{person_id}", "seat": f"%[{person_id}, %"}
    for statement in _FORGET:
        db.execute(text(statement), values)
