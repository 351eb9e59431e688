"""Chats and their settings."""

import json
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, bindparam, delete, select, update

from bot.store import blocks, outbox, schema, scores
from bot.store.schema import chats, hands
from bot.store.tables import Tables
from bot.store.upsert import Upsert
from core.house import STANDARD, HouseRules


@dataclass(frozen=True, slots=True)
class Chat:
    id: int
    title: str = ""
    language: str | None = None  # a group's; a private chat has its person's
    turn_seconds: int | None = None
    rules: HouseRules = STANDARD
    last_game: str | None = None
    welcomed_at: float | None = None
    is_gone: bool = False  # the bot has left the group, or was removed


_GET = select(chats).where(chats.c.id == bindparam("chat_id"))
_LOCK = _GET.with_for_update()
_ADD = Upsert(chats)
_CHANGE = update(chats).where(chats.c.id == bindparam("chat_id"))


def is_group(chat_id: int) -> bool:
    """Telegram's ids for groups are negative. A private chat has its person's."""
    return chat_id < 0


def get(db: Connection, chat_id: int, lock: bool = False) -> Chat:
    """The chat, or the supergroup that it became."""
    if lock:
        _ADD.run(db, [{"id": chat_id}])
    row = db.execute(_LOCK if lock else _GET, {"chat_id": chat_id}).first()
    if row is None:
        return Chat(chat_id)
    if row.moved_to:
        return get(db, row.moved_to, lock)
    rules = HouseRules(**json.loads(row.rules))
    return Chat(
        chat_id,
        row.title,
        row.language,
        row.turn_seconds,
        rules,
        row.last_game,
        row.welcomed_at,
        row.is_gone,
    )


def change(db: Connection, chat_id: int, **changes: object) -> None:
    """Only the named fields are written, so a change to another at the same time is kept."""
    if isinstance(rules := changes.get("rules"), HouseRules):
        changes["rules"] = json.dumps(asdict(rules))  # all, so that a new default changes none
    _ADD.run(db, [{"id": chat_id}])
    db.execute(_CHANGE, {"chat_id": chat_id, **changes})


def former_ids(db: Connection, chat_id: int) -> list[int]:
    return list(db.scalars(select(chats.c.id).where(chats.c.moved_to == chat_id)))


def move(db: Connection, tables: Tables, old: int, new: int, now: float) -> None:
    """Follow a group's upgrade to a supergroup. Telegram tells us up to three times."""
    if not get(db, old, lock=True).id == old != get(db, new, lock=True).id:
        return
    # Tables first: one that is finishing holds its row, and its hand and scores must come too.
    tables.move(old, new)
    db.execute(update(hands).where(hands.c.chat_id == old).values(chat_id=new))
    if blocks.remove(db, old):
        blocks.add(db, new)
    scores.move(db, old, new)
    for table in (schema.boards, schema.board_members, schema.board_days, schema.notified):
        db.execute(delete(table).where(table.c.chat_id == new))  # seconds old, if there are any
        db.execute(update(table).where(table.c.chat_id == old).values(chat_id=new))
    db.execute(update(schema.nights).where(schema.nights.c.chat_id == old).values(chat_id=new))
    outbox.move(db, old, new, now)
    db.execute(delete(chats).where(chats.c.id == new))
    _ADD.run(db, [{**db.execute(_GET, {"chat_id": old}).one()._mapping, "id": new}])
    change(db, old, title="", moved_to=new)
