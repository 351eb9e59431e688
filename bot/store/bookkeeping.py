"""Which commands have counted, when the bot was last down, and pruning."""

from sqlalchemy import Boolean, Connection, bindparam, case, delete, or_, select, update

from bot.store.schema import outbox, seen_commands, send_states, uptime
from bot.store.upsert import Upsert

SEEN_SECONDS = 2 * 24 * 3600  # Telegram keeps an update for one day
SEND_STATE_SECONDS = 2 * 3600  # longer than any turn's clock, which looks back at flood waits
DOWNTIME_SECONDS = 10

_SEE = Upsert(seen_commands)
_WAS_DOWN = or_(bindparam("was_down", type_=Boolean), uptime.c.beat_at < bindparam("gap"))
_BEAT = update(uptime).values(
    beat_at=bindparam("now"), back_at=case((_WAS_DOWN, bindparam("now")), else_=uptime.c.back_at)
)
_BACK_AT = select(uptime.c.back_at)


def is_new_command(db: Connection, command_id: str, now: float) -> bool:
    """Telegram's ids can start again lower, so each is remembered, not just the highest."""
    return _SEE.run(db, [{"id": command_id, "seen_at": now}]) == 1


def beat(db: Connection, now: float, was_down: bool) -> None:
    db.execute(_BEAT, {"now": now, "was_down": was_down, "gap": now - DOWNTIME_SECONDS})


def back_at(db: Connection) -> float:
    """When players could last not be heard."""
    return float(db.execute(_BACK_AT).scalar_one())


def check_writable(db: Connection, now: float) -> None:
    """A full disk can still be read."""
    db.execute(update(uptime).values(checked_at=now))


def prune(db: Connection, now: float) -> None:
    long_ago, state = now - SEND_STATE_SECONDS, send_states.c
    db.execute(delete(seen_commands).where(seen_commands.c.seen_at < now - SEEN_SECONDS))
    db.execute(delete(outbox).where(outbox.c.expires < long_ago))
    times = (state.last_public, state.blocked_until, state.leased_until)
    db.execute(delete(send_states).where(state.chat_id != 0, *(at < long_ago for at in times)))
