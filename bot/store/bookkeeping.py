"""Which commands have counted, when the bot was last down, what it has learnt, and pruning."""

from sqlalchemy import Boolean, Connection, bindparam, case, delete, exists, or_, select, update

from bot.store.schema import (
    chats,
    departures,
    outbox,
    seen_commands,
    send_states,
    tables,
    uptime,
    viewers,
)
from bot.store.upsert import Upsert

SEEN_SECONDS = 2 * 24 * 3600  # Telegram keeps an update for one day
SEND_STATE_SECONDS = 2 * 3600  # longer than any turn's clock, which looks back at flood waits
DOWNTIME_SECONDS = 10
LEARNT_SECONDS = 30 * 24 * 3600  # then we find out again, in case Telegram has changed

_SEE = Upsert(seen_commands)
_WAS_DOWN = or_(bindparam("was_down", type_=Boolean), uptime.c.beat_at < bindparam("gap"))
_BEAT = update(uptime).values(
    beat_at=bindparam("now"), back_at=case((_WAS_DOWN, bindparam("now")), else_=uptime.c.back_at)
)
_BACK_AT, _BEAT_AT = select(uptime.c.back_at), select(uptime.c.beat_at)
_EPHEMERAL = select(uptime.c.ephemeral_counts_until)


def is_new_command(db: Connection, command_id: str, now: float) -> bool:
    """Telegram's ids can start again lower, so each is remembered, not just the highest."""
    return _SEE.run(db, [{"id": command_id, "seen_at": now}]) == 1


def beat(db: Connection, now: float, was_down: bool) -> None:
    db.execute(_BEAT, {"now": now, "was_down": was_down, "gap": now - DOWNTIME_SECONDS})


def back_at(db: Connection) -> float:
    """When players could last not be heard."""
    return float(db.execute(_BACK_AT).scalar_one())


def rewind(db: Connection, now: float) -> float:
    """If time has gone back, bring whatever now lies far ahead to the present. Returns how far."""
    lost = db.execute(_BEAT_AT).scalar_one() - now
    if lost < DOWNTIME_SECONDS:
        return 0
    times = dict.fromkeys(("last_public", "last_overdue", "blocked_until", "leased_until"), 0)
    db.execute(update(send_states).values(sent_at="[]", ephemeral_at="[]", **times))
    db.execute(update(outbox).values(retry_at=0, shown_at=now))
    db.execute(update(outbox).where(outbox.c.due > now).values(due=now, wanted_by=now))
    db.execute(update(tables).values(wake=now))
    db.execute(update(chats).values(welcomed_at=None).where(chats.c.welcomed_at > now))
    db.execute(update(uptime).values(beat_at=now, back_at=now))
    return float(lost)


def ephemeral_counts(db: Connection, now: float) -> bool:
    """Whether ephemeral messages are known to spend a group's budget."""
    return bool((db.scalar(_EPHEMERAL) or 0) > now)


def learn_that_ephemeral_counts(db: Connection, now: float) -> None:
    db.execute(update(uptime).values(ephemeral_counts_until=now + LEARNT_SECONDS))


def main_app_url(db: Connection, has_one: bool, named: str, page_url: str) -> str:
    """Telegram does not give it. Unless the host names it, it is the page's when it appeared."""
    url = named or db.scalar(select(uptime.c.main_app_url)) or page_url if has_one else ""
    db.execute(update(uptime).values(main_app_url=url))
    return url


def check_writable(db: Connection, now: float) -> None:
    """A full disk can still be read."""
    db.execute(update(uptime).values(checked_at=now))


def prune(db: Connection, now: float) -> None:
    long_ago, state = now - SEND_STATE_SECONDS, send_states.c
    db.execute(delete(seen_commands).where(seen_commands.c.seen_at < now - SEEN_SECONDS))
    db.execute(delete(departures).where(departures.c.left_at < now - SEEN_SECONDS))
    db.execute(delete(viewers).where(viewers.c.renewed_at < long_ago))
    is_open = exists().where(tables.c.hand_id == outbox.c.hand_id)  # its buttons may yet change
    db.execute(delete(outbox).where(outbox.c.expires < long_ago, ~is_open))
    times = (state.last_public, state.blocked_until, state.leased_until)
    db.execute(delete(send_states).where(state.chat_id != 0, *(at < long_ago for at in times)))
