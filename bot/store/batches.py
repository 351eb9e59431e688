"""On SQLite, writes that are waiting share one commit, and so one wait for the disk."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection

from bot.store.connection import begin_writing
from bot.store.faults import is_outage

T = TypeVar("T")
Work = Callable[[Connection], T]

MOST_AT_ONCE = 64


class _Write(NamedTuple):
    work: Work[Any]
    durable: bool
    answer: asyncio.Future[Any]


class Batches:
    def __init__(self, transact: Callable[[Work[Any]], Awaitable[Any]]) -> None:
        self._transact = transact
        self._waiting: list[_Write] = []
        self._writer: asyncio.Task[None] | None = None

    async def write(self, work: Work[T], durable: bool) -> T:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(work, durable, answer))
        self._writer = self._writer or asyncio.create_task(self._drain())
        return await answer

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]
                await self._commit([write for write in batch if not write.answer.cancelled()])
        finally:
            self._writer = None

    async def _commit(self, batch: list[_Write]) -> None:
        try:
            outcomes = await self._transact(partial(_run_each, batch))
        except Exception as error:
            outcomes = [(None, error)] * len(batch)
        for write, (value, failure) in zip(batch, outcomes, strict=True):
            if write.answer.cancelled():
                continue
            if failure:
                write.answer.set_exception(failure)
            else:
                write.answer.set_result(value)


def _run_each(batch: list[_Write], db: Connection) -> list[tuple[Any, Exception | None]]:
    """One that raises is undone alone. The database's own trouble undoes them all."""
    begin_writing(db, any(write.durable for write in batch))
    if len(batch) == 1:
        return [(batch[0].work(db), None)]
    outcomes: list[tuple[Any, Exception | None]] = []
    for write in batch:
        db.exec_driver_sql("SAVEPOINT write")
        try:
            outcomes.append((write.work(db), None))
        except Exception as error:
            if is_outage(error):
                raise
            db.exec_driver_sql("ROLLBACK TO write")
            outcomes.append((None, error))
    return outcomes
