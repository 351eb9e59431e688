"""Writes to the outbox how each attempt ended."""

from collections.abc import Sequence

from sqlalchemy import Connection

from bot.chat.delivery.outcomes import Failed, Report, Sent, Undeliverable, Upgraded
from bot.chat.messages import OutgoingMessage
from bot.store import chats, outbox, people

LONGEST_BACKOFF = 30.0
HOPELESS_AFTER = 30  # failures; by then its table has closed, and being let back in wakes it
HOPELESS_BACKOFF = 1800.0


def record(db: Connection, reports: Sequence[Report], now: float) -> None:
    sent = [(r.job, r.outcome.shown) for r in reports if isinstance(r.outcome, Sent)]
    outbox.mark_sent(db, [(job.entry, shown) for job, shown in sent], now)
    outbox.drop(db, [job.entry for job, _ in sent if job.message.final])
    for job, outcome, _ in reports:
        entry = job.entry
        match outcome:
            case Failed():
                outbox.mark_failed(db, entry, now + _backoff(entry.failures))
            case Upgraded(chat_id):
                chats.move(db, entry.chat_id, chat_id, now)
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


def _backoff(failures: int) -> float:
    if failures > HOPELESS_AFTER:
        return HOPELESS_BACKOFF
    return min(2.0**failures / 2, LONGEST_BACKOFF)
