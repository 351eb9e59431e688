"""The connection, its transactions and its migrations.

Writers take turns: SQLite's write lock, or one advisory lock on PostgreSQL. Telegram carries
about 30 messages a second for a bot, far fewer than one writer commits, so finer locks would
buy nothing but deadlocks.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, NullPool, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError, ProgrammingError

from bot.errors import StartupError, StorageDown
from bot.settings import default_database

T = TypeVar("T")

_WRITE_LOCK = 0x6661706169  # "fapai"
_POSTGRES_OPTIONS = {"connect_timeout": 5, "tcp_user_timeout": 15_000, "keepalives_idle": 10}


def database_url(text: str) -> URL:
    if not text:
        default_database().parent.mkdir(parents=True, exist_ok=True)
        return URL.create("sqlite", database=str(default_database()))
    with suppress(ArgumentError, ValueError):
        url = make_url(text)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() == "sqlite" and url.database and not url.host:
            return url.set(drivername="sqlite", database=str(Path(url.database).expanduser()))
    raise StartupError("FAPAI_DATABASE_URL must be sqlite:///PATH or postgresql://...")


class Database:
    """Runs each transaction on one thread of its own, so that the event loop never waits."""

    def __init__(self, url_text: str) -> None:
        try:
            self.url = database_url(url_text)
        except OSError as error:
            raise StartupError(f"can't make a folder for the database: {error}") from None
        self.is_sqlite = self.url.drivername == "sqlite"
        self._engine = create_engine(
            self.url,
            poolclass=NullPool,
            hide_parameters=True,  # they hold cards and names
            connect_args={"isolation_level": None} if self.is_sqlite else _POSTGRES_OPTIONS,
        )
        self._thread = ThreadPoolExecutor(1, "database")
        self._connection: Connection | None = None

    async def open(self) -> None:
        try:
            await self.write(_migrate)
        except (StorageDown, DBAPIError, CommandError) as error:
            newer = isinstance(error, CommandError)
            reason = "a newer fapai wrote it" if newer else _first_line(error)
            name = self.url.database if self.is_sqlite else self.url.set(query={})
            raise StartupError(f"can't use the database {name}: {reason}") from None

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)
        self._thread.shutdown()

    async def write(self, work: Callable[[Connection], T], durable: bool = True) -> T:
        """All of `work` or none. Not durable: it outlives the process, but maybe not the power."""
        return await self._run(work, durable)

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self._run(work, None)

    async def _run(self, work: Callable[[Connection], T], durable: bool | None) -> T:
        def run() -> T:
            with self._transaction(durable) as connection:
                return work(connection)

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)

    @contextmanager
    def _transaction(self, durable: bool | None) -> Iterator[Connection]:
        try:
            connection = self._connection = self._connection or self._connect()
            with connection.begin():
                if durable is not None:
                    self._lock(connection, durable)
                yield connection
        except (DataError, IntegrityError, ProgrammingError):
            raise  # our fault, which waiting would not mend
        except (DBAPIError, sqlite3.OperationalError) as error:
            self._disconnect()
            raise StorageDown(_first_line(error)) from None

    def _lock(self, connection: Connection, durable: bool) -> None:
        if self.is_sqlite:
            driver = connection.connection.cursor()
            driver.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            driver.execute("BEGIN IMMEDIATE")
        else:
            relax = "" if durable else ", set_config('synchronous_commit', 'off', true)"
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_WRITE_LOCK}){relax}")

    def _connect(self) -> Connection:
        connection = self._engine.connect()
        if self.is_sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            connection.exec_driver_sql("PRAGMA secure_delete = FAST")
        else:
            # A replica that hangs with the lock is cut off rather than waited for.
            connection.exec_driver_sql("SET idle_in_transaction_session_timeout = '10s'")
        connection.commit()
        return connection

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(DBAPIError):
                connection.close()


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, "head")


def _first_line(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
