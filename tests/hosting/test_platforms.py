"""What a host may have: an old SQLite, PgBouncer, Windows' event loop and stray files."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import Engine, event, make_url
from sqlalchemy.exc import DBAPIError

from bot.chat.drawing import Drawer
from bot.runtime.loopback import LOOPBACK, free_port
from bot.store.announcements import ANY_TABLE, Announcement, announce, listen
from bot.store.connection import OLDEST_SQLITE
from bot.store.database import Database
from tools.rig.process import until

ROOT = Path(__file__).parents[2]
# From SQLite's release notes, 3.28 onwards.
NEWER_SQL = re.compile(
    r"\b(RETURNING|DROP COLUMN|ALTER COLUMN|NULLS (FIRST|LAST)|(RIGHT|FULL)( OUTER)? JOIN|STRICT"
    r"|MATERIALIZED|DISTINCT FROM|GENERATED ALWAYS|sqlite_schema)\b|->|^\s*UPDATE [^(]* FROM "
    r"|\b(FILTER |iif|unixepoch|concat|concat_ws|string_agg|format|floor|ceil|pow|jsonb?\w*)\(",
    re.IGNORECASE,
)
NEWER_CALLS = re.compile(r"\.(returning|return_defaults|drop_column|nulls_first|nulls_last)\(")
PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


async def test_no_sql_is_newer_than_the_oldest_sqlite(unstarted, database_file, monkeypatch):
    sources = (ROOT / "bot").rglob("*.py")
    assert [path for path in sources if NEWER_CALLS.search(path.read_text("utf-8"))] == []
    monkeypatch.setattr("sqlite3.dbapi2.sqlite_version_info", (*OLDEST_SQLITE, 0))  # SQLAlchemy's
    stage, statements = unstarted, set()
    database_file.unlink()  # so that every migration runs

    def note(_connection, _cursor, statement, *_):
        statements.add(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await stage.start()
        old = stage.sandbox.add_group("Old", stage.people, supergroup=False)
        await stage.deal("showdown", chat=old)
        for person in stage.people:
            await stage.say(person, "/show", old)
        new = stage.sandbox.upgrade(old, True)
        for command in ("/top", "/score", "/verify"):
            await stage.say(stage.ann, command, new)
        await stage.dm(stage.bo, "/forget yes")
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert any(each.startswith("INSERT INTO hands") for each in statements)
    assert [each for each in statements if NEWER_SQL.search(each)] == []


async def test_an_older_sqlite_is_refused_with_the_cause(host, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 26, 0))
    monkeypatch.setattr("sqlite3.sqlite_version", "3.26.0")
    outcome = await host("check", FAPAI_DATABASE_URL="sqlite:///new.db")
    assert outcome.status == 1
    assert "FAIL  database: this Python has SQLite 3.26.0, and the bot needs 3.27" in outcome.out


@pytest.mark.parametrize(
    "wrong",
    [
        "SELEC 1",
        "SELECT * FROM nowhere",
        "SELECT nothing()",
        "RELEASE SAVEPOINT never_made",
        "SELECT " + "1, " * 3000 + "1",
    ],
    ids=lambda text: text[:20],
)
async def test_a_fault_in_our_sql_is_no_outage_and_spares_other_writes(any_database_url, wrong):
    db = Database(any_database_url)
    failed, fine = await asyncio.gather(
        db.write(lambda db: db.exec_driver_sql(wrong)),
        db.write(lambda db: db.exec_driver_sql("SELECT 7").scalar()),
        return_exceptions=True,
    )
    await db.close()
    assert isinstance(failed, DBAPIError)
    assert fine == 7


@pytest.mark.logs_errors
async def test_such_a_fault_costs_only_the_message_being_drawn(
    unstarted, any_database_url, monkeypatch, caplog
):
    stage, init, faults = unstarted, Drawer.__init__, ["SELEC 1"]

    def faulty(self, tx, *rest):
        if faults:
            tx.db.exec_driver_sql(faults.pop())
        init(self, tx, *rest)

    await stage.start(database_url=any_database_url)
    monkeypatch.setattr(Drawer, "__init__", faulty)
    await stage.deal("showdown")
    for person in stage.people:
        await stage.say(person, "/show")
    assert stage.is_over()
    [logged] = [r.getMessage() for r in caplog.records if r.levelname in ("ERROR", "WARNING")]
    assert "can't be drawn" in logged


@asynccontextmanager
async def pgbouncer(address, mode):
    url, port = make_url(address), free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # it refuses to run as root
        (settings := Path(folder, "pgbouncer.ini")).write_text(
            f"[databases]\n* = host={url.host} port={url.port} user={url.username}\n"
            f"[pgbouncer]\nlisten_addr = {LOOPBACK}\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {mode}\n"
        )
        settings.chmod(0o644)
        pooled = url.set(port=port).render_as_string()

        def answers():
            try:
                psycopg.connect(pooled).close()
            except psycopg.OperationalError:
                return False
            return True

        owner = "nobody" if os.geteuid() == 0 else None
        with subprocess.Popen([PGBOUNCER, "-q", settings], user=owner) as process:
            try:
                await until(answers)
                yield pooled
            finally:
                process.kill()


async def assert_hears(address):
    db, heard, news = Database(address), [], Announcement("other", "table", 3, None)
    listening = asyncio.create_task(listen(db, heard.append))
    try:
        await until(lambda: heard)
        await db.write(lambda db: announce(db, news))
        await until(lambda: len(heard) == 2)
    finally:
        listening.cancel()
        await db.close()
    assert heard == [ANY_TABLE, news]


@pytest.mark.skipif(not PGBOUNCER, reason="needs pgbouncer")
async def test_pgbouncer_works_in_session_mode(unstarted, postgres, host):
    async with pgbouncer(postgres.new_database(), "session") as url:
        assert (await host("check", FAPAI_DATABASE_URL=url)).status == 0
        await assert_hears(url)
        await unstarted.start(database_url=url)
        await unstarted.deal("zjh", unstarted.people[:2])
        await unstarted.say(unstarted.ann, "/fold")
        assert unstarted.points() == [-1, 1]
        await unstarted.stop()


@pytest.mark.skipif(not PGBOUNCER, reason="needs pgbouncer")
@pytest.mark.parametrize("mode", ["transaction", "statement"])
async def test_its_other_modes_are_refused_with_the_cause(
    unstarted, postgres, host, monkeypatch, mode
):
    monkeypatch.setattr("bot.store.connection.HEARING_SECONDS", 0.1)
    async with pgbouncer(postgres.new_database(), mode) as url:
        outcome = await host("check", FAPAI_DATABASE_URL=url)
        assert outcome.status == 1
        assert re.search("FAIL  database: .*pool_mode = session", outcome.out)
        assert "pool_mode = session" in (await host("run", FAPAI_DATABASE_URL=url)).complaint


async def test_announcements_are_heard_on_a_loop_that_cannot_watch_sockets(postgres, monkeypatch):
    def as_on_windows(*_):
        raise NotImplementedError

    for name in ("add_reader", "add_writer"):
        monkeypatch.setattr(asyncio.get_running_loop(), name, as_on_windows)
    await assert_hears(postgres.new_database())


async def test_stray_files_in_the_package_do_not_stop_the_start(telegram, tmp_path):
    copy = shutil.copytree(ROOT / "bot", tmp_path / "bot")
    for folder, ending in [
        *((folder, "ftl") for folder in copy.glob("locales/[ez]*")),
        (copy / "web/static", "js"),
        (copy / "sandbox/page/static", "js"),
        (copy / "store/migrations/versions", "py"),
    ]:
        for name in (".DS_Store", "Thumbs.db", f"._x.{ending}", f"x 2.{ending}", f"x.{ending}~"):
            (folder / name).write_bytes(b"\0\5\x16\7\xff")
        (folder / f"old.{ending}").mkdir()
    script = (
        "import asyncio, bot, pathlib\n"
        "from bot.app import serve\n"
        "from bot.sandbox.page.routes import Page\n"
        "from bot.settings import Settings\n"
        "assert pathlib.Path(bot.__file__).resolve().parents[1] == pathlib.Path.cwd()\n"
        "Page(None)\n"
        "stop = asyncio.Event()\n"
        "asyncio.run(serve(Settings(), stop, ready=lambda _: stop.set()))"
    )
    port = free_port()
    env = {
        "PYTHONPATH": str(ROOT),
        "TELEGRAM_BOT_TOKEN": telegram.token,
        "FAPAI_API_URL": telegram.url,
        "FAPAI_DATABASE_URL": "sqlite:///fapai.db",
        "FAPAI_APP_URL": f"http://{LOOPBACK}:{port}",
        "FAPAI_HOST": LOOPBACK,
        "FAPAI_PORT": str(port),
    }
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", script, cwd=tmp_path, env=env, stderr=subprocess.PIPE
    )
    _, errors = await process.communicate()
    assert process.returncode == 0, errors.decode()
