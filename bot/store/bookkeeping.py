"""Which updates have counted, when the bot was last down, and pruning."""

from sqlalchemy import Connection

from bot.store.sql import Sql

SEEN_SECONDS = 2 * 24 * 3600  # Telegram keeps an update for one day
LANE_SECONDS = 2 * 3600  # longer than any turn's clock, which looks back at flood waits
DOWNTIME_SECONDS = 10

_SEE = Sql("INSERT INTO seen_updates (id, seen_at) VALUES (:id, :now) ON CONFLICT DO NOTHING")
_BEAT = Sql("""UPDATE uptime SET beat_at = :now,
    back_at = CASE WHEN :was_down OR beat_at < :gap THEN :now ELSE back_at END""")
_BACK_AT = Sql("SELECT back_at FROM uptime")
_PRUNE = (
    "DELETE FROM seen_updates WHERE seen_at < :seen",
    "DELETE FROM outbox WHERE expires < :lane",
    """DELETE FROM lanes WHERE chat_id != 0
        AND last_public < :lane AND blocked_until < :lane AND leased_until < :lane""",
)


def is_new_update(db: Connection, update_id: int, now: float) -> bool:
    """Ids can start again lower, so each is remembered, not just the highest."""
    return _SEE.run(db, id=update_id, now=now) == 1


def beat(db: Connection, now: float, was_down: bool) -> None:
    _BEAT.run(db, now=now, was_down=was_down, gap=now - DOWNTIME_SECONDS)


def back_at(db: Connection) -> float:
    """When players could last not be heard."""
    return float(_BACK_AT.value(db))


def prune(db: Connection, now: float) -> None:
    for statement in _PRUNE:
        Sql(statement).run(db, seen=now - SEEN_SECONDS, lane=now - LANE_SECONDS)
