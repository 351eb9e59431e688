import asyncio
import logging
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import pytest

from bot.cli import main
from bot.runtime.tuning import tune_process
from bot.runtime.workers import Workers
from bot.store.database import Database
from tests.command import Command, Outcome
from tests.stage import Stage


def pytest_configure():
    os.environ.setdefault("NUMBA_OPT", "0")  # the training tests compile for longer than they run
    # RLCard unzips its tables on first import. Workers that did so at once would read half a file.
    import_module("rlcard.games.doudizhu")


def pytest_collection_modifyitems(items):
    """The longest go first, or the last worker would be left to run them alone."""
    items.sort(key=lambda item: item.path.name != "test_layout.py")


def pytest_collection_finish():
    tune_process()


@pytest.fixture
def database_file(tmp_path):
    return tmp_path / "fapai.db"


@pytest.fixture
def database_url(database_file):
    return f"sqlite:///{database_file}"


@pytest.fixture
def seeds(unstarted):
    """A story may put seeds of its own here, for the next deals."""
    return unstarted.seeds.chosen


@pytest.fixture
def thinking_here(monkeypatch):
    """The computer thinks in this process, where a story can patch it."""
    with ThreadPoolExecutor(2) as threads:
        monkeypatch.setattr(Workers, "_running", lambda _: threads)
        monkeypatch.setattr("bot.runtime.workers._watched", lambda work, *args: work(*args))
        yield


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
async def unstarted(database_url, database_file, empty_database, caplog, request):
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


@pytest.fixture
async def fapai(tmp_path):
    command = Command(tmp_path)
    yield command
    for process in command.processes:
        if process.returncode is None:
            process.kill()
            await process.wait()


@pytest.fixture
def quick(capsys):
    """The same entry point in this process, where a case is not worth a start-up."""

    def run(*arguments):
        umask = os.umask(0o022)
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        finally:
            os.umask(umask)
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def host(unstarted, quick, monkeypatch, tmp_path):
    """A command on the stage's database and sandbox, run on a thread so that they can answer."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)

    async def run(*arguments, **env):
        sandbox = unstarted.sandbox
        place = {"TELEGRAM_BOT_TOKEN": sandbox.token, "FAPAI_API_URL": sandbox.url}
        place |= {"FAPAI_DATABASE_URL": unstarted.options["database_url"], "FAPAI_PACING": "off"}
        with monkeypatch.context() as patch:
            for name in [name for name in os.environ if "PROXY" in name.upper()]:
                patch.delenv(name)
            for name, value in (place | env).items():
                patch.setenv(name, value)
            return await asyncio.to_thread(quick, *map(str, arguments))

    return run
