"""Deletes the rows that are too old to matter."""

from sqlalchemy import Connection, delete, exists

from bot.store.commands import SEEN_SECONDS
from bot.store.schema import (
    contests,
    departures,
    outbox,
    seen_commands,
    send_states,
    spent_tries,
    tables,
    viewers,
)

SEND_STATE_SECONDS = 2 * 3600  # longer than any turn's clock, which looks back at flood waits


def prune(db: Connection, now: float) -> None:
    long_ago, state = now - SEND_STATE_SECONDS, send_states.c
    db.execute(delete(seen_commands).where(seen_commands.c.seen_at < now - SEEN_SECONDS))
    db.execute(delete(departures).where(departures.c.left_at < now - SEEN_SECONDS))
    db.execute(delete(viewers).where(viewers.c.renewed_at < long_ago))
    is_over = exists().where(contests.c.id == spent_tries.c.contest, contests.c.closes_at <= now)
    db.execute(delete(spent_tries).where(is_over))
    is_open = exists().where(tables.c.hand_id == outbox.c.hand_id, ~tables.c.is_resting)
    db.execute(delete(outbox).where(outbox.c.expires < long_ago, ~is_open))
    times = (state.last_public, state.blocked_until, state.leased_until)
    db.execute(delete(send_states).where(state.chat_id != 0, *(at < long_ago for at in times)))
