"""Tells the database's trouble, which waiting may mend, from a fault in our own SQL."""

import sqlite3

from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

# The class of an exception does not tell: to SQLite, a syntax error is an OperationalError.
_SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOLFS,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_POSTGRES_OUTAGES = (
    "08",  # the connection
    "25006",  # read-only, as after a failover
    "25P03",  # idle in a transaction for too long
    "25P04",  # in a transaction for too long
    "40",  # a deadlock, or a clash with another transaction
    "53",  # out of disk, memory or connections
    "55P03",  # a lock
    "57",  # cancelled, or shutting down
    "58",  # the operating system
    "XX",  # damage
)


def is_outage(error: Exception) -> bool:
    if not isinstance(error, DBAPIError):
        return False
    if isinstance(error.orig, sqlite3.Error):
        return getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in _SQLITE_OUTAGES
    if state := getattr(error.orig, "sqlstate", None):
        return str(state).startswith(_POSTGRES_OUTAGES)
    return isinstance(error, OperationalError | InterfaceError)  # the server never answered
