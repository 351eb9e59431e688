"""Writes to the outbox how each attempt ended."""

from collections.abc import Sequence

from sqlalchemy import Connection

from bot.chat.delivery.outcomes import (
    Failed,
    Job,
    Report,
    Sent,
    Skipped,
    Undeliverable,
    Unsent,
    Upgraded,
)
from bot.chat.messages import ANSWER_SECONDS, OutgoingMessage, Priority
from bot.chat.subjects import Retraction
from bot.sessions.transaction import Transaction
from bot.store import chats, outbox, people

LONGEST_BACKOFF = 30.0
HOPELESS_AFTER = 30  # failures; by then its table has closed, and being let back in wakes it
HOPELESS_BACKOFF = 1800.0


def record(tx: Transaction, reports: Sequence[Report]) -> None:
    db, now = tx.db, tx.now
    sent = [(r.job, r.outcome.shown) for r in reports if isinstance(r.outcome, Sent)]
    outbox.mark_sent(db, [(job.entry, shown) for job, shown in sent], now)
    outbox.drop(db, [job.entry for job, _ in sent if job.message.final])
    for job, outcome, _ in reports:
        entry = job.entry
        if isinstance(outcome, Unsent) and outcome.placeholder is not None:
            _take_back(db, job, outcome.placeholder, now)
        match outcome:
            case Sent() if job.message.pointer and not isinstance(outcome, Skipped):
                _point(db, job.message.pointer, now)
            case Failed():
                outbox.mark_failed(db, entry, now + _backoff(entry.failures))
            case Upgraded(chat_id):
                chats.move(db, tx.tables, entry.chat_id, chat_id, now)
                outbox.drop(db, [entry])
            case Undeliverable(dm_closed):
                outbox.drop(db, [entry])
                # A later change may mean that they started the bot while this one was out.
                if dm_closed and not outbox.get(db, entry.chat_id, entry.key):
                    people.close_dm(db, entry.chat_id)
                post_fallback(db, job.message.fallback, now)


def post_fallback(db: Connection, message: OutgoingMessage | None, now: float) -> None:
    if message:
        outbox.post(db, [message.posting(now, resend=message.final and not message.edits)])


def _point(db: Connection, pointer: OutgoingMessage, now: float) -> None:
    """Unless the last one still serves. A new one takes its place."""
    last = outbox.get(db, pointer.chat_id, pointer.key)
    if last is None or last.expires < now:
        outbox.post(db, [pointer.posting(now, resend=True)])


def _take_back(db: Connection, job: Job, placeholder: int, now: float) -> None:
    """Through the outbox, since whatever stopped the edit may stop a deletion for a while too."""
    receiver = job.message.receiver
    retraction = OutgoingMessage(
        job.entry.chat_id,
        f"placeholder:{placeholder}:{receiver}",
        Retraction(),
        Priority.REPLY,
        edits=placeholder,
        receiver=receiver,
        final=True,
        lifetime=ANSWER_SECONDS,
    )
    outbox.post(db, [retraction.posting(now)])


def _backoff(failures: int) -> float:
    if failures > HOPELESS_AFTER:
        return HOPELESS_BACKOFF
    return min(2.0**failures / 2, LONGEST_BACKOFF)
