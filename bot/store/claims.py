"""Keeps a running bot and a restore apart, with locks that end when their process does."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from psycopg.errors import LockNotAvailable
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError

from bot.runtime.errors import StartupError, StorageDown

_IN_USE = int.from_bytes(b"fapai on")


@contextmanager
def claim_file(path: Path) -> Iterator[None]:
    """A SQLite file has one bot or one restore at a time."""
    path = path.resolve()
    if not path.parent.is_dir():  # or the library would make it
        raise StartupError(f"can't use the database {path}: its folder is missing")
    lock = FileLock(f"{path}.lock", blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise StartupError(
            f"{path} is in use by another `fapai run` or `fapai restore`; stop that one first"
        ) from None
    except OSError as error:
        raise StartupError(f"can't use the database {path}: {error}") from None
    try:
        yield
    finally:
        lock.release()


def share_postgres(connection: Any, _: object) -> None:
    """Each of a bot's connections does this, so the claim comes back after an outage."""
    [is_free] = connection.execute(f"SELECT pg_try_advisory_lock_shared({_IN_USE})").fetchone()
    connection.commit()
    if not is_free:
        connection.close()
        raise StorageDown("`fapai restore` is replacing it")


def claim_postgres(db: Connection) -> None:
    """Until the transaction ends."""
    db.exec_driver_sql("SET LOCAL lock_timeout = '1s'")  # a bot that has just stopped lets go
    try:
        db.execute(select(func.pg_advisory_xact_lock(_IN_USE)))
    except DBAPIError as error:
        if not isinstance(error.orig, LockNotAvailable):
            raise
        raise StartupError(
            "the database is in use by a `fapai run` or `fapai restore`; stop every one first"
        ) from None
