"""What each message should show. One row a message, so that pending edits merge."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from bot.chat.messages import LETTER, TRIGGER, OutgoingMessage, Trigger
from bot.store.sql import Sql

# A call that failed may still land this much later, on top of newer ones.
LATE_SECONDS = 10


class Posting(NamedTuple):
    letter: OutgoingMessage
    resend: bool = False  # send a new message and delete the old one, since edits don't notify
    hold: float = 0  # seconds to wait for a newer letter to merge with
    trigger: Trigger | None = None


class Shown(NamedTuple):
    message_id: int | None = None
    picture: str | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    chat_id: int
    key: str
    letter: str
    reply_trigger: str | None
    priority: int
    revision: int  # counts changes
    edition: int  # counts requests for a new message
    due: float | None  # None once the chat is up to date
    pending_since: float | None
    expires: float
    failures: int
    retry_at: float
    message_id: int | None
    shown_edition: int | None
    shown_picture: str | None

    @property
    def needs_new_message(self) -> bool:
        return self.message_id is None or self.edition != self.shown_edition

    @property
    def where(self) -> dict[str, object]:
        return {"chat_id": self.chat_id, "key": self.key, "revision": self.revision}


_ROW = "chat_id = :chat_id AND key = :key"
_POST = Sql("""
    INSERT INTO outbox (chat_id, key, letter, reply_trigger, priority, revision, edition, due,
        pending_since, expires)
    VALUES (:chat_id, :key, :letter, :trigger, :priority, 0, :resend, :due, :now, :expires)
    ON CONFLICT (chat_id, key) DO UPDATE SET
        letter = excluded.letter,
        reply_trigger = coalesce(excluded.reply_trigger, outbox.reply_trigger),
        priority = CASE WHEN outbox.due IS NOT NULL AND outbox.priority < excluded.priority
            THEN outbox.priority ELSE excluded.priority END,
        revision = outbox.revision + 1,
        edition = outbox.edition + excluded.edition,
        due = CASE WHEN outbox.retry_at > excluded.due THEN outbox.retry_at
            WHEN outbox.due < excluded.due THEN outbox.due ELSE excluded.due END,
        pending_since = coalesce(outbox.pending_since, excluded.pending_since),
        expires = excluded.expires
    WHERE outbox.letter != excluded.letter OR excluded.edition > 0""")
_GET = Sql(f"SELECT * FROM outbox WHERE {_ROW}")
_DUE = Sql("""SELECT * FROM outbox WHERE due <= :now AND NOT EXISTS
    (SELECT 1 FROM lanes WHERE lanes.chat_id = outbox.chat_id AND leased_until > :now)
    ORDER BY priority, pending_since LIMIT :limit""")
_NEXT_DUE = Sql("SELECT min(due) FROM outbox WHERE due > :now")
_POSTPONE = Sql(f"UPDATE outbox SET due = :due WHERE {_ROW}")
_SENT = Sql(f"""UPDATE outbox SET
    message_id = :message_id, shown_picture = :picture, shown_edition = :edition, failures = 0,
    due = CASE WHEN revision != :revision THEN due
        WHEN retry_at + {LATE_SECONDS} > :now THEN retry_at + {LATE_SECONDS} END,
    pending_since = CASE WHEN revision != :revision THEN CAST(:now AS DOUBLE PRECISION) END
    WHERE {_ROW}""")
_FAILED = Sql(f"UPDATE outbox SET failures = failures + 1, retry_at = :at, due = :at WHERE {_ROW}")
_DROP = Sql(f"DELETE FROM outbox WHERE {_ROW} AND revision = :revision")
_WITHDRAW = Sql(f"DELETE FROM outbox WHERE {_ROW}")
_RETRY_NOW = Sql("""UPDATE outbox SET due = :now, retry_at = :now, failures = 0
    WHERE chat_id = :chat_id AND failures > 0""")


def post(db: Connection, postings: Sequence[Posting], now: float) -> None:
    rows = [
        {
            "chat_id": letter.chat_id,
            "key": letter.key,
            "letter": LETTER.dump_json(letter, exclude_defaults=True).decode(),
            "trigger": TRIGGER.dump_json(trigger).decode() if trigger else None,
            "priority": int(letter.priority),
            "resend": int(resend),
            "due": now + hold,
            "now": now,
            "expires": now + letter.lifetime,
        }
        for letter, resend, hold, trigger in postings
    ]
    _POST.run_each(db, rows)


def get(db: Connection, chat_id: int, key: str) -> Entry | None:
    row = _GET.first(db, chat_id=chat_id, key=key)
    return Entry(*row) if row else None


def due(db: Connection, now: float, limit: int) -> list[Entry]:
    """The most pressing entries, in chats where nothing is being sent."""
    return [Entry(*row) for row in _DUE.all(db, now=now, limit=limit)]


def next_due(db: Connection, now: float) -> float | None:
    soonest: float | None = _NEXT_DUE.value(db, now=now)
    return soonest


def backlog(db: Connection) -> int:
    return int(Sql("SELECT count(due) FROM outbox").value(db))


def postpone(db: Connection, entries: Sequence[tuple[Entry, float]]) -> None:
    _POSTPONE.run_each(db, [{**entry.where, "due": until} for entry, until in entries])


def mark_sent(db: Connection, sent: Sequence[tuple[Entry, Shown]], now: float) -> None:
    """An entry that changed on its way stays due; one that lately failed is redrawn once more."""
    rows = [
        {**entry.where, **shown._asdict(), "edition": entry.edition, "now": now}
        for entry, shown in sent
    ]
    _SENT.run_each(db, rows)


def mark_failed(db: Connection, entry: Entry, retry_at: float) -> None:
    _FAILED.run(db, **entry.where, at=retry_at)


def drop(db: Connection, entries: Sequence[Entry]) -> None:
    _DROP.run_each(db, [entry.where for entry in entries])


def withdraw(db: Connection, chat_id: int, key: str) -> None:
    _WITHDRAW.run(db, chat_id=chat_id, key=key)


def retry_now(db: Connection, chat_id: int, now: float) -> None:
    _RETRY_NOW.run(db, chat_id=chat_id, now=now)
