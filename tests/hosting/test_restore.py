"""`fapai restore`, and that nothing but `fapai run` changes a database's format."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa

from bot.locales.translator import Translator
from bot.runtime.errors import StartupError
from bot.sessions.refusals import Reason
from bot.store import claims, connection, formats, people
from tests.evening import exported
from tests.fixtures.make_evening import FOLDER, upgrade
from tools.rig.process import BotProcess

only_sqlite = pytest.mark.parametrize("any_database_url", ["sqlite"], indirect=True)


@pytest.fixture
def database_url(any_database_url):
    return any_database_url


@contextmanager
def connected(url):
    with connection.transaction(formats.plain_engine(connection.database_url(url))) as db:
        yield db


def contents(url):
    with connected(url) as db:
        (found := sa.MetaData()).reflect(db)
        return {
            name: sorted(map(tuple, db.execute(table.select())), key=repr)
            for name, table in found.tables.items()
        }


async def load_evening(url, revision):
    kept = FOLDER / f"format-{min(revision, '0005')}.sqlite3"
    if url.startswith("sqlite"):
        shutil.copy(kept, url.removeprefix("sqlite:///"))
    else:
        await upgrade(url, min(revision, "0005"))
        with (
            connected(url) as db,
            closing(sqlite3.connect(f"file:{kept}?immutable=1", uri=True)) as old,
        ):
            old.row_factory = sqlite3.Row
            (found := sa.MetaData()).reflect(db)
            for name, table in found.tables.items():
                db.execute(table.delete())
                if rows := [dict(row) for row in old.execute(f"SELECT * FROM {name}")]:
                    db.execute(table.insert(), rows)
    if revision > "0005":
        await upgrade(url, revision)


@pytest.mark.parametrize("revision", sorted({"0001", "0005", "0006", formats.known()[0]}))
async def test_back_up_upgrade_restore_upgrade(unstarted, host, database_url, revision):
    await load_evening(database_url, revision)
    await host("backup", "old")
    backup = Path("old").read_bytes()
    await upgrade(database_url)
    with connected(database_url) as db:
        for person in (unstarted.bo, unstarted.cy):
            people.forget(db, person.id, 0)
    await host("block", -42)
    hands, before = await exported(host), contents(database_url)

    outcome = await host("restore", "old")
    assert "later /forget: 2." in outcome.out, outcome
    assert "carried over: -42." in outcome.out
    restored = contents(database_url)
    assert restored["alembic_version"] == [(revision,)]
    assert restored["tables"] == restored["seats"] == restored["outbox"] == []
    assert Path("old").read_bytes() == backup
    assert (await host("restore", "old")).status == 0  # what was carried once is carried again

    await unstarted.start()
    assert await exported(host) == hands != []
    assert "Also blocked: -42" in (await host("chats")).out
    after = contents(database_url)
    for name in ("scores", "records", "hand_seats" if revision > "0005" else "daily_scores"):
        assert after[name] == before[name]
    assert after.keys() == before.keys()


async def test_a_restore_deals_no_deck_twice_and_brings_nobody_back(stage, host, database_url):
    zed, yan = stage.newcomer("Zebedee"), stage.newcomer("Yannick")
    await stage.dm(yan, "/help")
    await stage.deal("zjh", [stage.ann, zed])
    await stage.say(zed, "/fold")
    await stage.deal("zjh", stage.people[:2])
    await stage.dm(stage.cy, "/deal")
    await host("backup", "copy's")
    assert Path("copy's").stat().st_mode & 0o077 == 0
    for person in (zed, yan):
        await stage.dm(person, "/forget yes")
    await stage.dm(zed, "/help")
    assert "in use by" in (await host("restore", "copy's")).complaint
    await stage.stop()

    out = (await host("restore", "copy's")).out
    assert "no points moved: 2." in out and "later /forget: 2." in out
    assert "Zebedee" not in (left := repr(contents(database_url))) and "Yannick" not in left
    await stage.start()
    answer = (await stage.tap(stage.bo, stage.panel(stage.bo), "Fold")).text
    assert answer == Translator("en").refusal(Reason.TABLE_GONE)
    [hand] = await exported(host)
    assert [seat["user"] for seat in hand["seats"]] == [stage.ann.id, 0]
    await stage.deal("zjh", stage.people[:2])
    await stage.say(stage.bo, "/fold")
    assert stage.points() == [1, -1]
    await stage.stop()

    [kept] = Path().glob("*.replaced-*")
    assert kept.name in out
    assert "later /forget: 0." in (await host("restore", kept)).out
    assert "Zebedee" in repr(contents(database_url)["people"])  # who had come back by then


@pytest.mark.parametrize("present", ["missing", "new", "another bot's", "damaged"])
async def test_a_database_that_knows_nothing_erases_nobody(unstarted, host, database_url, present):
    await load_evening(database_url, "0005")
    await host("backup", "old")
    everyone = [row[:2] for row in contents(database_url)["people"]]
    if database_url.startswith("sqlite"):
        Path("fapai.db").unlink()
    else:
        with connected(database_url) as db:
            db.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    if present == "new":
        await upgrade(database_url)
    elif present == "another bot's":
        await unstarted.start()
        await unstarted.dm(unstarted.ann, "/help")
        await unstarted.stop()
    elif present == "damaged" and database_url.startswith("sqlite"):
        for name in ("fapai.db", "fapai.db-wal"):
            Path(name).write_text("noise" * 999)
    elif present == "damaged":
        await upgrade(database_url)
        with connected(database_url) as db:
            db.exec_driver_sql("DROP TABLE people")
    outcome = await host("restore", "old")
    assert "since the backup" in outcome.out, outcome
    assert [row[:2] for row in contents(database_url)["people"]] == everyone
    assert ("What it replaced" in outcome.out) == (present != "missing")


async def test_a_restore_that_fails_changes_nothing(host, database_url, monkeypatch):
    await load_evening(database_url, "0005")
    await host("backup", "old")
    with connected(database_url) as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    await host("backup", "newer")
    whole, before = Path("old").read_bytes(), contents(database_url)
    Path("cut").write_bytes(whole[: len(whole) * 2 // 3])
    Path("text").write_text("hello")
    Path("other").write_bytes(b"SQLite format 3\0" if whole.startswith(b"PGDMP") else b"PGDMP")
    for name, why in (
        ("nothing", "no file"),
        ("text", "not made by"),
        ("other", "FAPAI_DATABASE_URL names"),
        ("newer", "a newer fapai"),
        ("cut", "pg_restore failed" if whole.startswith(b"PGDMP") else "malformed"),
    ):
        assert why in (await host("restore", name)).complaint

    def full_disk(*_):
        raise OSError("No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("bot.store.carrying._block", full_disk)
        assert "No space" in (await host("restore", "old")).complaint
    assert contents(database_url) == before
    assert list(Path().glob("*.replaced-*")) == list(Path().glob(".fapai-*")) == []
    assert (await host("restore", "old")).status == 0  # going back from a newer release


async def test_the_bot_does_not_start_during_a_restore(unstarted, database_url, database_file):
    with connected(database_url) as db, claims.claim_file(database_file):
        if db.dialect.name == "postgresql":
            claims.claim_postgres(db)
        with pytest.raises(StartupError, match="fapai restore"):
            await unstarted.start()
        with pytest.raises(StartupError):
            await unstarted.stop()
    await unstarted.start()


async def test_a_killed_bot_lets_go(host, telegram, database_url, tmp_path):
    async with BotProcess(telegram, tmp_path, database_url=database_url) as bot:
        await host("backup", "copy")
        assert "in use by" in (await host("restore", "copy")).complaint
        await bot.kill()
        assert (await host("restore", "copy")).status == 0


@only_sqlite
async def test_a_second_bot_on_one_file_is_refused_under_any_name(stage, fapai, database_file):
    (link := database_file.with_name("link.db")).symlink_to(database_file)
    place = {"TELEGRAM_BOT_TOKEN": stage.sandbox.token, "FAPAI_API_URL": stage.sandbox.url}
    outcome = await fapai("run", FAPAI_DATABASE_URL=f"sqlite:///{link}", **place)
    assert (outcome.status, "in use by another `fapai run`" in outcome.err) == (1, True)


@only_sqlite
async def test_a_file_that_another_program_has_open_is_not_replaced(host, database_file):
    await host("backup", "copy")
    with closing(sqlite3.connect(database_file)) as other:
        other.execute("SELECT * FROM people").fetchall()
        assert "another program" in (await host("restore", "copy")).complaint
    assert "the database itself" in (await host("restore", database_file)).complaint


async def test_only_run_makes_or_upgrades_a_database(host, database_url, database_file):
    commands = (["stats"], ["chats"], ["export"], ["block", 7], ["unblock", 7])
    database_file.unlink()
    for command in commands:
        assert "`fapai run` has not made it" in (await host(*command)).complaint
    assert not database_file.exists()
    await load_evening(database_url, "0005")
    before = contents(database_url)
    for command in commands:
        assert "let `fapai run` upgrade it" in (await host(*command)).complaint
    assert contents(database_url) == before
    if database_url.startswith("sqlite"):
        assert database_file.read_bytes() == (FOLDER / "format-0005.sqlite3").read_bytes()
