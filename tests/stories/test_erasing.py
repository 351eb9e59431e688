"""After `/forget`, the name is in none of SQLite's files, while the bot still runs."""

import asyncio
import sqlite3
import subprocess
from contextlib import closing

import pytest


@pytest.fixture
def holding(database_file):
    def files():
        # In another process: closing the file in this one would drop the bot's locks on it.
        command = ["grep", "-il", "zebedee", *database_file.parent.glob("fapai.db*")]
        return subprocess.run(command, capture_output=True).stdout.split()

    return files


async def plays(stage):
    zed = stage.newcomer("Zebedee", username="zebedee_z")
    await stage.deal("zjh", [stage.ann, zed])
    await stage.say(zed, "/fold")
    return zed


def leave_in_free_pages(database_file):
    with closing(sqlite3.connect(database_file, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = FAST")
        db.execute("INSERT INTO broken_tables VALUES ('x', 0, ?)", ("Zebedee" * 99_999,))
        db.execute("DELETE FROM broken_tables")


async def test_the_log_and_the_free_pages_are_cleared(stage, holding, database_file):
    zed = await plays(stage)
    leave_in_free_pages(database_file)
    assert holding()
    await stage.dm(zed, "/forget yes")
    assert "erased" in stage.last(zed.dm).text
    assert holding() == []


async def test_a_large_file_is_rebuilt_only_at_a_start(stage, holding, database_file, monkeypatch):
    monkeypatch.setattr("bot.store.scrubbing.MOST_BYTES", 0)
    await stage.dm(await plays(stage), "/forget yes")
    assert holding() == []
    leave_in_free_pages(database_file)
    await stage.restart()
    assert holding() == []


async def test_a_long_reader_delays_the_clearing_but_no_table(stage, holding, database_file):
    zed = await plays(stage)
    with closing(sqlite3.connect(database_file, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM people").fetchall()
        await stage.dm(zed, "/forget yes")
        await stage.deal("zjh", stage.people[:2])
        await stage.say(stage.bo, "/fold")
        assert stage.points() == [1, -1]
        assert holding()
    async with asyncio.timeout(30):
        while holding():
            await stage.wait(1)
