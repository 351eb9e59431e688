"""The people who have used the bot."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from sqlalchemy import Connection

from bot.store.sql import Sql


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str = ""
    language_code: str = ""  # their app's
    language: str | None = None  # their own choice
    dm_closed: bool = False
    whisper: str | None = None  # the last private answer that had no private way to them


_GET = Sql("SELECT id, name, language_code, language, dm_closed, whisper FROM people WHERE id=:id")
_SAVE = Sql("""
    INSERT INTO people (id, name, language_code, language, dm_closed, whisper)
    VALUES (:id, :name, :language_code, :language, :dm_closed, :whisper)
    ON CONFLICT (id) DO UPDATE SET name = :name, language_code = :language_code,
        language = :language, dm_closed = :dm_closed, whisper = :whisper""")
_CLOSE_DM = Sql("UPDATE people SET dm_closed = TRUE WHERE id = :id")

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
    row = _GET.first(db, id=person_id)
    return Person(*row) if row else None


def save(db: Connection, person: Person) -> None:
    _SAVE.run(db, **asdict(person) | {"dm_closed": bool(person.dm_closed)})


def close_dm(db: Connection, person_id: int) -> None:
    _CLOSE_DM.run(db, id=person_id)


def forget(db: Connection, person_id: int) -> None:
    values = {"id": person_id, "key": f"%:{person_id}", "seat": f"%[{person_id}, %"}
    for statement in _FORGET:
        Sql(statement).run(db, **values)
