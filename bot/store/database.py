"""The database, as the rest of the bot uses it: transactions on threads, and the migrations."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from alembic import command
from alembic.util import CommandError
from sqlalchemy import Connection, event, func, select
from sqlalchemy.exc import DBAPIError
from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_delay, wait_random

from bot.runtime.errors import StartupError, StorageDown
from bot.store import carrying, claims, formats
from bot.store.batches import Batches, Work
from bot.store.connection import (
    POSTGRES_CONNECTIONS,
    RowLocked,
    begin_writing,
    database_url,
    first_line,
    hang_up,
    open_engine,
    transaction,
    unfinished,
)
from bot.store.scrubbing import Scrubber

T = TypeVar("T")

ANSWER_SECONDS = 8.0  # for one transaction on PostgreSQL
LOCK_SECONDS = 20.0  # longer than a hung replica can hold a row
_MIGRATION_LOCK = int.from_bytes(b"fapai")


def _give_up(_: object) -> NoReturn:
    raise StorageDown(f"a row stayed locked for {LOCK_SECONDS:g} s")


_WHILE_LOCKED = AsyncRetrying(
    retry=retry_if_exception_type(RowLocked),
    wait=wait_random(0, 0.3),  # so that two who clashed part ways
    stop=stop_after_delay(LOCK_SECONDS),
    retry_error_callback=_give_up,
)


class Database:
    """Runs each transaction on a thread, so that the event loop never waits for the disk."""

    def __init__(self, url_text: str) -> None:
        self.url = database_url(url_text)
        self.is_sqlite = self.url.drivername == "sqlite"
        self._engine = open_engine(self.url)
        threads = ThreadPoolExecutor(1 if self.is_sqlite else POSTGRES_CONNECTIONS, "db")
        self._writing = self._engine, threads
        if self.is_sqlite:
            self._reading = open_engine(self.url), ThreadPoolExecutor(1, "reads")
        else:
            self._reading = self._engine.execution_options(isolation_level="AUTOCOMMIT"), threads
        self._batches = Batches(self._attempt)
        self._scrubber, self._claim = Scrubber(), ExitStack()

    @property
    def name(self) -> str:
        """With no password."""
        return str(self.url.database if self.is_sqlite else self.url.set(query={}))

    def claim(self) -> None:
        """Keeps out a restore, and on SQLite another bot, until `close`. It comes before `open`."""
        if self.is_sqlite:
            self._claim.enter_context(claims.claim_file(Path(self.name)))
        else:
            event.listen(self._engine, "connect", claims.share_postgres)

    async def open(self, revision: str = "head") -> None:
        """Makes or upgrades the database, which only `fapai run` may do."""
        await self._at_start(partial(_migrate, revision))
        if self.is_sqlite:
            await self._at_start(lambda db: self._scrubber.at_start(_driver(db)))

    def require_newest_format(self) -> None:
        """Raises `StartupError` with what to do, and changes nothing."""
        found = None
        if not self.is_sqlite or Path(self.name).exists():
            try:
                with formats.plain_engine(self.url).connect() as db:
                    found = formats.of(db)
            except DBAPIError as error:
                raise self._unusable(first_line(error)) from None
        if found is None:
            raise self._unusable("`fapai run` has not made it yet; check FAPAI_DATABASE_URL")
        if found not in (known := formats.known()):
            raise self._unusable("a newer fapai wrote it")
        if found != known[0]:
            raise self._unusable(
                f"it has an older format, {found}. Use the fapai that wrote it, "
                "or take a `fapai backup` and let `fapai run` upgrade it"
            )

    def _unusable(self, reason: str) -> StartupError:
        return StartupError(f"can't use the database {self.name}: {reason}")

    async def try_writing(self) -> bool:
        """Raises `StartupError` if it can't be, and changes nothing. Whether it is up to date."""
        return await self._at_start(_try_writing)

    async def _at_start(self, work: Work[T]) -> T:
        try:
            return await self._attempt(work)
        except (StorageDown, DBAPIError, CommandError) as error:
            newer = isinstance(error, CommandError)
            reason = "a newer fapai wrote it" if newer else first_line(error)
            raise self._unusable(reason) from None

    async def close(self) -> None:
        for engine, threads in (self._reading, self._writing):
            await asyncio.to_thread(threads.shutdown, cancel_futures=True)
            engine.dispose()
        self._claim.close()

    async def write(self, work: Work[T], durable: bool = True) -> T:
        """All of `work` or none. It is run again while a row that it needs is locked."""

        def writing(db: Connection) -> T:
            begin_writing(db, durable)
            return work(db)

        async def attempt() -> T:
            if self.is_sqlite:
                return await self._batches.write(work, durable)
            return await self._attempt(writing, ANSWER_SECONDS)

        try:
            return await attempt()
        except RowLocked:  # only now, as the retries' set-up costs a tenth of a move
            return await _WHILE_LOCKED.copy()(attempt)

    async def read(self, work: Work[T]) -> T:
        """In no transaction, so it holds up no write, and each statement sees the latest."""
        return await self._attempt(work, None if self.is_sqlite else ANSWER_SECONDS, writes=False)

    async def _attempt(self, work: Work[T], seconds: float | None = None, writes: bool = True) -> T:
        in_use: list[Any] = []
        engine, threads = self._writing if writes else self._reading

        def run() -> T:
            try:
                with transaction(engine) as db:
                    in_use.append(driver := _driver(db))
                    if self.is_sqlite and not writes:
                        with self._scrubber.reading:
                            return work(db)
                    outcome, erased = work(db), unfinished(db).has_erased
                if self.is_sqlite:  # before a /forget's confirmation can be claimed, and sent
                    self._scrubber.after_transaction(driver, erased)
                return outcome
            finally:
                in_use.clear()

        try:
            async with asyncio.timeout(seconds):
                return await asyncio.get_running_loop().run_in_executor(threads, run)
        except TimeoutError:
            raise StorageDown(f"the database did not answer within {seconds:g} s") from None
        finally:
            if not self.is_sqlite:  # also when cancelled, or the thread would block the exit
                for connection in in_use[:]:
                    hang_up(connection)


def _driver(db: Connection) -> Any:
    return db.connection.driver_connection


def _migrate(revision: str, db: Connection) -> None:
    begin_writing(db, durable=True)
    if db.dialect.name == "postgresql":  # replicas that start together take turns
        db.exec_driver_sql("SET LOCAL lock_timeout = 0")
        db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        db.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    command.upgrade(formats.config(db), revision)
    if revision == "head":
        carrying.release_held_blocks(db)


def _try_writing(db: Connection) -> bool:
    begin_writing(db, durable=True)
    migrations = formats.migrations()
    if current := formats.of(db):
        migrations.get_revision(current)  # refuses one that it does not know
        db.exec_driver_sql("DELETE FROM alembic_version WHERE 1 = 0")
    else:
        with db.begin_nested() as trial:
            db.exec_driver_sql("CREATE TABLE trial (id INTEGER)")
            trial.rollback()
    return current == migrations.get_current_head()
