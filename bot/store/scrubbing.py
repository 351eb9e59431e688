"""Takes what `/forget` deleted out of SQLite's files.

`secure_delete` zeroes a deleted row, but the log still has the page as it was, and a row that
once moved to another page may have left a copy behind. So the file is rebuilt and the log emptied.
"""

import logging
import sqlite3
import time
from threading import Lock

from sqlalchemy import Connection

from bot.store.connection import unfinished

log = logging.getLogger(__name__)

MOST_BYTES = 32 * 2**20  # a larger file would hold up play, and is rebuilt at the next start
REST = 20  # times as long as the last rebuild took, so that a flood of /forget stalls nobody
RETRY_SECONDS = 0.5
LINGER_SECONDS = 30  # the /forget itself, with its sender's name, may be parked for a moment
_OWED, _REBUILT = 0, 1  # kept as `user_version`; a file that has never been rebuilt has 0


def ask(db: Connection) -> None:
    """For when this transaction has committed."""
    if db.dialect.name == "sqlite":
        db.exec_driver_sql(f"PRAGMA user_version = {_OWED}")
        unfinished(db).has_erased = True


class Scrubber:
    """Works on the writing thread, between transactions, and waits for no other process."""

    def __init__(self) -> None:
        self.reading = Lock()  # held by our own reader, which would keep the log from emptying
        self._is_due = False
        self._try_at = self._rested_at = self._linger_until = 0.0

    def at_start(self, db: sqlite3.Connection) -> None:
        self._scrub(db, any_size=True)

    def after_transaction(self, db: sqlite3.Connection, erased: bool) -> None:
        now = time.monotonic()
        if erased:
            self._linger_until = now + LINGER_SECONDS
        if erased or (self._is_due and now >= self._try_at):
            with self.reading:
                self._scrub(db)

    def _scrub(self, db: sqlite3.Connection, any_size: bool = False) -> None:
        patience = _pragma(db, "busy_timeout")
        _pragma(db, "busy_timeout = 0")
        try:
            is_done = _empty_log(db) and self._rebuild(db, any_size)
            self._is_due = not is_done or time.monotonic() < self._linger_until
            self._try_at = time.monotonic() + RETRY_SECONDS
        except sqlite3.Error as error:  # a full disk, or another process is writing
            log.warning("erased names are still to be cleared from the database's files: %s", error)
            self._is_due, self._try_at = True, time.monotonic() + LINGER_SECONDS
        finally:
            _pragma(db, f"busy_timeout = {patience}")

    def _rebuild(self, db: sqlite3.Connection, any_size: bool) -> bool:
        """False if it is to be tried again."""
        is_small = _pragma(db, "page_count") * _pragma(db, "page_size") <= MOST_BYTES
        if _pragma(db, "user_version") == _REBUILT or not (is_small or any_size):
            return True
        if (began := time.monotonic()) < self._rested_at:
            return False
        db.execute("VACUUM")
        db.execute(f"PRAGMA user_version = {_REBUILT}")
        is_empty = _empty_log(db)
        if not any_size:
            self._rested_at = began + REST * (time.monotonic() - began)
        return is_empty


def _empty_log(db: sqlite3.Connection) -> bool:
    """False while a reader, such as a backup, still needs it."""
    return not _pragma(db, "wal_checkpoint(TRUNCATE)")


def _pragma(db: sqlite3.Connection, text: str) -> int:
    return int(db.execute(f"PRAGMA {text}").fetchall()[0][0])
