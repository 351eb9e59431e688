"""Each chat's sending record, shared by every replica and kept across restarts."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from sqlalchemy import Connection

from bot.store.sql import Sql

WHOLE_BOT = 0  # the lane that counts every chat's messages


@dataclass(slots=True)
class ChatSendState:
    chat_id: int
    sent_at: list[float] = field(default_factory=list)  # recent sends and edits, oldest first
    last_public: float = 0
    blocked_until: float = 0  # by a 429
    leased_until: float = 0  # one call at a time keeps a chat's messages in order


_SAVE = Sql("""
    INSERT INTO lanes VALUES (:chat_id, :sent_at, :last_public, :blocked_until, :leased_until)
    ON CONFLICT (chat_id) DO UPDATE SET sent_at = excluded.sent_at,
        last_public = excluded.last_public, blocked_until = excluded.blocked_until,
        leased_until = excluded.leased_until""")


def get(db: Connection, chat_ids: Collection[int]) -> dict[int, ChatSendState]:
    lanes = {chat_id: ChatSendState(chat_id) for chat_id in chat_ids}
    if lanes:
        listed = ", ".join(f"{chat_id:d}" for chat_id in lanes)
        query = Sql(f"SELECT * FROM lanes WHERE chat_id IN ({listed})")
        for chat_id, sent_at, *times in query.all(db):
            lanes[chat_id] = ChatSendState(chat_id, json.loads(sent_at), *times)
    return lanes


def save(db: Connection, lanes: Iterable[ChatSendState]) -> None:
    rows = [
        {
            "chat_id": lane.chat_id,
            "sent_at": json.dumps(lane.sent_at),
            "last_public": lane.last_public,
            "blocked_until": lane.blocked_until,
            "leased_until": lane.leased_until,
        }
        for lane in lanes
    ]
    _SAVE.run_each(db, rows)
