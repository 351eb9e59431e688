"""Tells other replicas of each new revision, by PostgreSQL's LISTEN and NOTIFY.

An announcement is only a hint to look at what is stored.
"""

import asyncio
import json
import logging
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from bot.store.connection import POSTGRES_OPTIONS, first_line
from bot.store.database import Database

log = logging.getLogger(__name__)

CHANNEL = "fapai_revisions"
RECONNECT_SECONDS = 2

_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))


class Announcement(NamedTuple):
    replica: str
    table_id: str
    revision: int
    wake: float | None  # when the table's clock next needs a look; None once the table is gone
    closed: str | None = None  # why its hand or lobby ended with no points moved


# After a break in listening, any table may have changed.
ANY_TABLE = Announcement("", "", 0, 0)


def announce(db: Connection, announcement: Announcement) -> None:
    """It goes out if and when the transaction commits."""
    if db.dialect.name == "postgresql":
        db.execute(_NOTIFY, {"payload": json.dumps(announcement)})


async def listen(database: Database, hear: Callable[[Announcement], None]) -> None:
    import psycopg  # a host on SQLite need not load it

    url = database.url.set(drivername="postgresql").render_as_string(hide_password=False)
    conninfo = psycopg.conninfo.make_conninfo(url, **POSTGRES_OPTIONS)
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(conninfo, autocommit=True) as line:
                await line.execute(f"LISTEN {CHANNEL}")
                hear(ANY_TABLE)
                async for notice in line.notifies():
                    hear(Announcement(*json.loads(notice.payload)))
        except psycopg.Error as error:
            log.warning("can't hear the other replicas for now: %s", first_line(error))
        await asyncio.sleep(RECONNECT_SECONDS)
