import asyncio
import logging
import shutil
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from itertools import count

import pytest

from bot.store.database import Database
from tests.stage import Stage


@pytest.fixture
def database_file(tmp_path):
    return tmp_path / "fapai.db"


@pytest.fixture
def database_url(database_file):
    return f"sqlite:///{database_file}"


@pytest.fixture
def seeds(monkeypatch):
    """The same deals on every run. A test may put a seed of its own at the front."""
    numbers, chosen = count(), []

    def next_seed(_):
        return chosen.pop(0) if chosen else sha256(str(next(numbers)).encode()).hexdigest()

    monkeypatch.setattr("bot.sessions.revisions.token_hex", next_seed)
    return chosen


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, as doing it for each story would add a minute."""
    path = tmp_path_factory.mktemp("empty") / "fapai.db"

    async def migrate():
        db = Database(f"sqlite:///{path}")
        await db.open()
        await db.close()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, migrate()).result()
    return path


@pytest.fixture
async def unstarted(database_url, database_file, empty_database, seeds, caplog, request):
    if not database_file.exists():
        shutil.copy(empty_database, database_file)
    stage = Stage(database_url)
    await stage.sandbox.start()
    yield stage
    stage.sandbox.release()
    await stage.stop()
    await stage.sandbox.stop()
    if not request.node.get_closest_marker("logs_errors"):
        assert [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
    malformed = ("parse entities", "too long", "TOO_LONG", "BUTTON_DATA", "text is empty")
    assert [c for c in stage.refused_calls(400) if any(m in c.description for m in malformed)] == []


@pytest.fixture
async def paced(unstarted):
    await unstarted.start(pacing=True)
    return unstarted


@pytest.fixture
async def stage(unstarted):
    await unstarted.start()
    return unstarted
