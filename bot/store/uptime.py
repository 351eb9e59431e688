"""The one row about the bot itself: when it was last down, and what it has learnt."""

from sqlalchemy import Boolean, Connection, bindparam, case, or_, select, update

from bot.store.schema import (
    agenda,
    chats,
    outbox,
    send_states,
    tables,
    uptime,
)

DOWNTIME_SECONDS = 10
LEARNT_SECONDS = 30 * 24 * 3600  # then we find out again, in case Telegram has changed

_WAS_DOWN = or_(bindparam("was_down", type_=Boolean), uptime.c.beat_at < bindparam("gap"))
_BEAT = update(uptime).values(
    beat_at=bindparam("now"), back_at=case((_WAS_DOWN, bindparam("now")), else_=uptime.c.back_at)
)
_BACK_AT, _BEAT_AT = select(uptime.c.back_at), select(uptime.c.beat_at)
_EPHEMERAL = select(uptime.c.ephemeral_counts_until)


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
    db.execute(update(agenda).values(due=now))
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
