"""Tells other replicas of each new revision, by PostgreSQL's LISTEN and NOTIFY.

An announcement is only a hint to look at what is stored, or a reaction that is not worth storing.
"""

import asyncio
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import URL, Connection, bindparam, func, select
from tenacity import RetryCallState, Retrying, stop_when_event_set, wait_fixed

from bot.store.connection import POSTGRES_OPTIONS, first_line
from bot.store.database import Database

log = logging.getLogger(__name__)

CHANNEL = "fapai_revisions"
RECONNECT_SECONDS = 2
STOP_SECONDS = 0.25  # how long the connection may outlive its listener

_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))


class Announcement(NamedTuple):
    replica: str
    table_id: str
    wake: float | None  # when the table's clock next needs a look; None once the table is gone
    closed: str | None = None  # why its hand or lobby ended with no points moved
    reaction: tuple[int, str] | None = None  # a seat's, with no change to the table
    calls: tuple[int, ...] = ()  # people who have just been seated there, with no act of theirs


_ANNOUNCEMENT = TypeAdapter(Announcement)
NO_TABLE = ""
# After a break in listening, any table may have changed.
ANY_TABLE = Announcement("", NO_TABLE, 0)


def announce(db: Connection, announcement: Announcement) -> None:
    """It goes out if and when the transaction commits."""
    if db.dialect.name == "postgresql":
        db.execute(_NOTIFY, {"payload": json.dumps(announcement)})


async def listen(database: Database, hear: Callable[[Announcement], None]) -> None:
    """Hear until cancelled. It waits on a thread, as psycopg can't on Windows' event loop."""
    loop, heard, stop = asyncio.get_running_loop(), asyncio.Queue[str | None](), Event()

    def pass_on(payload: str | None) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(heard.put_nowait, payload)

    # A daemon, so that a server which has stopped answering does not block the exit.
    Thread(target=_wait, args=(database.url, pass_on, stop), name="listen", daemon=True).start()
    try:
        while True:
            payload = await heard.get()
            hear(ANY_TABLE if payload is None else _ANNOUNCEMENT.validate_json(payload))
    finally:
        stop.set()


def _wait(url: URL, pass_on: Callable[[str | None], None], stop: Event) -> None:
    """Pass on each payload, and None whenever listening begins."""
    import psycopg  # a host on SQLite need not load it

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)

    def listen_until_stopped() -> None:
        conninfo = psycopg.conninfo.make_conninfo(address, **POSTGRES_OPTIONS)
        with psycopg.connect(conninfo, autocommit=True) as line:
            line.execute(f"LISTEN {CHANNEL}")
            pass_on(None)
            while not stop.is_set():
                for notice in line.notifies(timeout=STOP_SECONDS):
                    pass_on(notice.payload)

    Retrying(
        wait=wait_fixed(RECONNECT_SECONDS),
        stop=stop_when_event_set(stop),
        before_sleep=_warn,
        retry_error_callback=lambda _: None,
    )(listen_until_stopped)


def _warn(state: RetryCallState) -> None:
    error = state.outcome and state.outcome.exception()
    log.warning("can't hear the other replicas for now: %s", first_line(error))
