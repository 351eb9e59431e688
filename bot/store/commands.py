"""Which commands have counted."""

from sqlalchemy import Connection

from bot.store.schema import seen_commands
from bot.store.upsert import Upsert

SEEN_SECONDS = 2 * 24 * 3600  # Telegram keeps an update for one day

_SEE = Upsert(seen_commands)


def is_new(db: Connection, command_id: str, now: float) -> bool:
    """Telegram's ids can start again lower, so each is remembered, not just the highest."""
    return _SEE.run(db, [{"id": command_id, "seen_at": now}]) == 1
