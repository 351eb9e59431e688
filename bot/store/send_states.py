"""Each chat's sending record, shared by every replica and kept across restarts."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select, update

from bot.store.schema import send_states
from bot.store.upsert import Upsert

WHOLE_BOT = 0  # the record that counts every chat's messages


@dataclass(slots=True)
class ChatSendState:
    chat_id: int
    sent_at: list[float] = field(default_factory=list)  # recent sends and edits, oldest first
    last_public: float = 0
    last_overdue: float = 0
    blocked_until: float = 0  # by a 429
    leased_until: float = 0  # one call at a time keeps a chat's messages in order
    leased_by: str | None = None  # a replica
    ephemeral_at: list[float] = field(default_factory=list)  # recent calls taken to be free


_GET = select(send_states).where(send_states.c.chat_id == bindparam("chat"))
_LOCK = (
    select(send_states)
    .where(send_states.c.chat_id.in_(bindparam("chats", expanding=True)))
    .order_by(send_states.c.chat_id)
    .with_for_update()
)
_ADD = Upsert(send_states)
_SAVE = update(send_states).where(send_states.c.chat_id == bindparam("chat"))


def get(db: Connection, chat_id: int) -> ChatSendState:
    row = db.execute(_GET, {"chat": chat_id}).first()
    return _read(row) if row else ChatSendState(chat_id)


def lock(db: Connection, chat_ids: Collection[int]) -> dict[int, ChatSendState]:
    if not chat_ids:
        return {}
    states = {row.chat_id: _read(row) for row in db.execute(_LOCK, {"chats": list(chat_ids)})}
    if missing := sorted(set(chat_ids) - states.keys()):
        _ADD.run(db, [{"chat_id": chat_id} for chat_id in missing])
        states |= lock(db, missing)
    return states


def save(db: Connection, states: Iterable[ChatSendState]) -> None:
    rows = [
        {
            "chat": state.chat_id,
            "sent_at": json.dumps(state.sent_at),
            "ephemeral_at": json.dumps(state.ephemeral_at),
            "last_public": state.last_public,
            "last_overdue": state.last_overdue,
            "blocked_until": state.blocked_until,
            "leased_until": state.leased_until,
            "leased_by": state.leased_by,
        }
        for state in states
    ]
    if rows:
        db.execute(_SAVE, rows)


def _read(row: Row[Any]) -> ChatSendState:
    lists = {"sent_at": json.loads(row.sent_at), "ephemeral_at": json.loads(row.ephemeral_at)}
    return ChatSendState(**row._asdict() | lists)
