"""The one connection to the database, and what a transaction is on each kind.

Writers take turns: SQLite's write lock, or one advisory lock on PostgreSQL. Telegram carries
about 30 messages a second for a bot, far fewer than one writer commits, so finer locks would
buy nothing but deadlocks.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from bot.runtime.errors import StorageDown
from bot.store.sql import Sql

_SQLITE_LOCK = Sql("BEGIN IMMEDIATE")
_POSTGRES_LOCK = Sql(f"""SELECT pg_advisory_xact_lock({int.from_bytes(b"fapai")}),
    set_config('synchronous_commit', 'off', true)""")
_POSTGRES_OPTIONS = {"connect_timeout": 5, "tcp_user_timeout": 15_000, "keepalives_idle": 10}
# A replica that hangs with the lock is cut off rather than waited for.
_POSTGRES_SETUP = ("SET idle_in_transaction_session_timeout = '10s'",)
_SQLITE_SETUP = (
    "PRAGMA journal_mode = WAL",
    "PRAGMA synchronous = NORMAL",
    "PRAGMA secure_delete = FAST",
    "PRAGMA wal_autocheckpoint = 4000",  # pages; each checkpoint waits for the disk twice
)
# Both databases keep one log, so a commit that waits for the disk takes all earlier ones along.
# It has to write something, though it need change nothing.
_POSTGRES_FLUSH = ("UPDATE uptime SET beat_at = beat_at",)
_SQLITE_FLUSH = (
    "PRAGMA synchronous = FULL",
    "PRAGMA user_version = 0",
    "PRAGMA synchronous = NORMAL",
)


class DatabaseConnection:
    """A commit outlives the process at once, and a power cut after the next `flush`."""

    def __init__(self, url: URL) -> None:
        self._is_sqlite = url.drivername == "sqlite"
        self._engine = create_engine(
            url,
            poolclass=NullPool,
            hide_parameters=True,  # they hold cards and names
            connect_args={"isolation_level": None} if self._is_sqlite else _POSTGRES_OPTIONS,
        )
        self._connection: Connection | None = None
        driver = self._engine.dialect.loaded_dbapi
        self._driver_error: type[Exception] = driver.Error
        self._our_faults = (driver.DataError, driver.IntegrityError, driver.ProgrammingError)

    @contextmanager
    def transaction(self, writes: bool) -> Iterator[Connection]:
        try:
            connection = self._connection or self._connect()
            with connection.begin():
                if writes:
                    (_SQLITE_LOCK if self._is_sqlite else _POSTGRES_LOCK).run(connection)
                yield connection
        except (DBAPIError, self._driver_error) as error:
            if isinstance(getattr(error, "orig", error), self._our_faults):
                raise  # waiting would not mend it
            self.close()
            raise StorageDown(first_line(error)) from None

    def flush(self) -> None:
        with self.transaction(writes=False) as connection:
            for statement in _SQLITE_FLUSH if self._is_sqlite else _POSTGRES_FLUSH:
                connection.exec_driver_sql(statement)

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(DBAPIError):
                connection.close()

    def _connect(self) -> Connection:
        connection = self._connection = self._engine.connect()
        for statement in _SQLITE_SETUP if self._is_sqlite else _POSTGRES_SETUP:
            connection.exec_driver_sql(statement)
        connection.commit()
        return connection


def first_line(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
