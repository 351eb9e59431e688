"""The database, as the rest of the bot uses it: a queue of transactions, and the migrations."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.runtime.errors import StartupError, StorageDown
from bot.settings import default_database
from bot.store.connection import DatabaseConnection, first_line

T = TypeVar("T")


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


@dataclass(slots=True)
class _Job:
    work: Callable[[Connection], Any]
    writes: bool
    durable: bool
    done: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Database:
    """Runs transactions in the order asked, on a thread, so that the event loop never waits.

    Those that are waiting together each commit by themselves, then share one flush to disk.
    No caller hears of its transaction until that is over.
    """

    def __init__(self, url_text: str) -> None:
        try:
            self.url = database_url(url_text)
        except OSError as error:
            raise StartupError(f"can't make a folder for the database: {error}") from None
        self.is_sqlite = self.url.drivername == "sqlite"
        self._link = DatabaseConnection(self.url)
        self._thread = ThreadPoolExecutor(1, "database")
        self._waiting: list[_Job] = []
        self._worker: asyncio.Task[None] | None = None

    async def open(self) -> None:
        try:
            await self.write(_migrate, durable=False)
        except (StorageDown, DBAPIError, CommandError) as error:
            newer = isinstance(error, CommandError)
            reason = "a newer fapai wrote it" if newer else first_line(error)
            name = self.url.database if self.is_sqlite else self.url.set(query={})
            raise StartupError(f"can't use the database {name}: {reason}") from None

    async def close(self) -> None:
        if self._worker:
            await self._worker
        await asyncio.get_running_loop().run_in_executor(self._thread, self._link.close)
        self._thread.shutdown()

    async def write(self, work: Callable[[Connection], T], durable: bool = True) -> T:
        """All of `work` or none. Not durable: it outlives the process, but maybe not the power."""
        return await self._queue(work, writes=True, durable=durable)

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self._queue(work, writes=False, durable=False)

    def _queue(
        self, work: Callable[[Connection], T], writes: bool, durable: bool
    ) -> asyncio.Future[T]:
        job = _Job(work, writes, durable, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return job.done

    async def _work(self) -> None:
        while self._waiting:
            jobs, self._waiting = self._waiting, []
            await asyncio.get_running_loop().run_in_executor(self._thread, self._run, jobs)
            for job in jobs:
                if job.done.cancelled():
                    continue
                if job.error:
                    job.done.set_exception(job.error)
                else:
                    job.done.set_result(job.result)

    def _run(self, jobs: list[_Job]) -> None:
        try:
            for job in jobs:
                self._attempt(job)
            if any(job.durable and not job.error for job in jobs):
                self._link.flush()
        except Exception as error:
            # The jobs before may not be on disk, and those after must not overtake this one.
            for job in jobs:
                job.error = error

    def _attempt(self, job: _Job) -> None:
        try:
            with self._link.transaction(job.writes) as connection:
                job.result = job.work(connection)
        except StorageDown:
            raise
        except Exception as error:
            job.error = error


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, "head")
