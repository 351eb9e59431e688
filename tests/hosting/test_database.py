"""Transactions that wait together share a flush, and nothing else."""

import asyncio
from pathlib import Path

import pytest

from bot.runtime.errors import StorageDown
from bot.store.bookkeeping import is_new_update
from bot.store.connection import DatabaseConnection
from bot.store.database import Database
from bot.store.sql import Sql


@pytest.fixture(params=["sqlite", "postgres"])
async def db(request, database_url):
    if request.param == "postgres":
        database_url = request.getfixturevalue("postgres").new_database()
    db = Database(database_url)
    await db.open()
    yield db
    await db.close()


def see(update_id, then=None):
    def work(connection):
        is_new_update(connection, update_id, 0)
        if then:
            raise then

    return work


async def outcomes(db, *works):
    results = await asyncio.gather(*map(db.write, works), return_exceptions=True)
    return [result and type(result) for result in results]


async def seen(db):
    return [n for (n,) in await db.read(Sql("SELECT id FROM seen_updates ORDER BY id").all)]


async def test_a_fault_undoes_its_own_transaction_alone(db):
    assert await outcomes(db, see(1), see(2, KeyError()), see(3)) == [None, KeyError, None]
    assert await seen(db) == [1, 3]


async def test_no_update_overtakes_one_that_could_not_be_stored(db):
    assert await outcomes(db, see(1), see(2, StorageDown()), see(3)) == [StorageDown] * 3
    assert await seen(db) == [1]


async def test_nothing_is_confirmed_until_it_is_flushed(db, monkeypatch):
    flushes = []

    def fail(link):
        flushes.append(link)
        raise StorageDown

    monkeypatch.setattr(DatabaseConnection, "flush", fail)
    assert await outcomes(db, see(1), see(2)) == [StorageDown] * 2
    assert len(flushes) == 1


async def test_a_flush_writes_to_the_log(db):
    """Neither database waits for the disk on a commit that wrote nothing."""
    if db.is_sqlite:
        with Path(f"{db.url.database}-wal").open("rb") as log:
            log.read()
            await db.write(lambda _: None)
            assert log.read()
    else:
        await db.write(see(1), durable=False)
        written = await db.read(Sql("SELECT pg_current_wal_insert_lsn()").value)
        await db.write(lambda _: None)
        assert await db.read(Sql(f"SELECT pg_current_wal_flush_lsn() > '{written}'").value)
