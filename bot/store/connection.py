"""Connections to each kind of database, and what a transaction is there.

SQLite has one writer at a time, so it gets one connection for writing and one for reading.
PostgreSQL gets a pool, and each transaction locks only the rows that it works on.
"""

import os
import re
import socket
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import Any

from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.runtime.errors import StartupError, StorageDown
from bot.settings import default_database
from bot.store.faults import is_outage

OLDEST_SQLITE = (3, 27)  # the first with VACUUM INTO, which a backup needs
POSTGRES_CONNECTIONS = 6
HEARING_SECONDS = 3
POSTGRES_OPTIONS = {"connect_timeout": 5, "tcp_user_timeout": 15_000, "keepalives_idle": 10}

_POSTGRES_SETUP = (
    # A replica that hangs with a lock is cut off rather than waited for.
    "SET idle_in_transaction_session_timeout = '10s'",
    # Waiting longer would keep a connection from the other tables.
    "SET lock_timeout = '100ms'",
)
_SQLITE_SETUP = (
    "PRAGMA journal_mode = WAL",
    "PRAGMA secure_delete = ON",  # FAST would leave names in freed pages
    "PRAGMA wal_autocheckpoint = 4000",  # pages; each checkpoint waits for the disk twice
)
_LOCK_STATES = ("55P03", "40P01")  # PostgreSQL's lock_not_available and deadlock_detected


class RowLocked(Exception):
    """Another transaction holds a row. This one was rolled back, and may be tried again."""


@dataclass
class Unfinished:
    """What a transaction holds until it commits."""

    tables: dict[str, Any] = field(default_factory=dict)
    at_commit: list[Callable[[], None]] = field(default_factory=list)
    has_erased: bool = False


def unfinished(db: Connection) -> Unfinished:
    held: Unfinished = db.info["unfinished"]
    return held


def database_url(text: str) -> URL:
    if not text:
        try:
            default_database().parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StartupError(f"can't make a folder for the database: {error}") from None
        return URL.create("sqlite", database=str(default_database()))
    with suppress(ArgumentError, ValueError):
        url = make_url(text)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() == "sqlite" and url.database and not url.host:
            return url.set(drivername="sqlite", database=_sqlite_path(url.database))
    raise StartupError("FAPAI_DATABASE_URL must be sqlite:///PATH or postgresql://...")


def _sqlite_path(text: str) -> str:
    path = Path(text).expanduser()
    if text == ":memory:":
        raise StartupError("FAPAI_DATABASE_URL must name a file, or a restart would lose all")
    # Docker and systemd keep a comment that follows a value.
    if re.search("[#＃;；]", path.name) and not path.exists():
        raise StartupError(
            "FAPAI_DATABASE_URL seems to end in a comment, and so would make a new, empty "
            "database. Put the comment on a line of its own"
        )
    return str(path)


def open_engine(url: URL) -> Engine:
    is_sqlite = url.drivername == "sqlite"
    if is_sqlite and sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StartupError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and the bot needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or later. Use Docker or PostgreSQL"
        )
    engine = create_engine(
        url,
        poolclass=QueuePool,
        pool_size=1 if is_sqlite else POSTGRES_CONNECTIONS,
        hide_parameters=True,  # they hold cards and names
        connect_args={"isolation_level": None} if is_sqlite else POSTGRES_OPTIONS,
    )

    @event.listens_for(engine, "do_connect", once=True)
    def try_server(dialect: Any, _: object, arguments: Any, options: Any) -> None:
        if not is_sqlite:
            require_sessions(partial(dialect.connect, *arguments, **options))

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        for statement in _SQLITE_SETUP if is_sqlite else _POSTGRES_SETUP:
            connection.execute(statement)
        connection.commit()

    return engine


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            connection.info["unfinished"] = held = Unfinished()
            yield connection
        for step in held.at_commit:
            step()
    except DBAPIError as error:
        if not is_outage(error):
            raise
        if getattr(error.orig, "sqlstate", None) in _LOCK_STATES:
            raise RowLocked from None
        raise StorageDown(first_line(error)) from None


def begin_writing(db: Connection, durable: bool) -> None:
    """A commit that is not durable outlives the process, but maybe not a power cut."""
    if db.dialect.name == "sqlite":
        if db.info.get("durable") != durable:
            db.exec_driver_sql(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            db.info["durable"] = durable
        db.exec_driver_sql("BEGIN IMMEDIATE")
    elif not durable:
        db.exec_driver_sql("SET LOCAL synchronous_commit = off")


def hang_up(driver_connection: Any) -> None:
    """From another thread, end a wait for a PostgreSQL server that has stopped answering."""
    with suppress(Exception), socket.socket(fileno=os.dup(driver_connection.fileno())) as line:
        line.shutdown(socket.SHUT_RDWR)


def first_line(error: object) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def require_sessions(connect: Callable[..., Any]) -> None:
    """Listening, prepared statements and our timeouts each need a session of their own.

    Behind a pooler that lends one for a transaction at a time, nobody hears an announcement.
    """
    channel = f"fapai_trial_{token_hex(8)}"
    with connect(autocommit=True) as listener, connect(autocommit=True) as speaker:
        listener.execute(f"LISTEN {channel}")
        speaker.execute(f"NOTIFY {channel}")
        if not list(listener.notifies(timeout=HEARING_SECONDS, stop_after=1)):
            raise StartupError(
                "PostgreSQL's announcements don't arrive, as behind PgBouncer in transaction "
                "mode. Set pool_mode = session, or point FAPAI_DATABASE_URL at the server itself"
            )
