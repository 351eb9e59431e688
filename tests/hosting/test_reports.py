"""What the host can learn, and take away: stats, chats, metrics, export and backup."""

import asyncio
import json
import os
import pty
import sqlite3
import subprocess
import sys
import termios
from contextlib import closing
from threading import Event

import aiohttp
import pytest

from bot.runtime.loopback import LOOPBACK, free_port

DAY = 24 * 3600  # the stage begins on 15 January 2027


@pytest.fixture
def database_url(any_database_url):
    return any_database_url


async def two_days(stage):
    """Three hands. Ann, Bo and Cy play at Friday; then Ann and Bo at another, and Ann alone."""
    other = stage.sandbox.add_group("1e3", stage.people)
    await stage.deal("showdown")
    for person in stage.people:
        await stage.say(person, "/show")
    await stage.restart(down_for=DAY, host=LOOPBACK, port=free_port())
    await stage.deal("zjh", stage.people[:2], other)
    await stage.say(stage.ann, "/fold", other)
    for text in ("/deal showdown", "/show"):
        await stage.dm(stage.ann, text)
    await stage.say(stage.cy, "/deal")
    return other


async def test_stats_chats_metrics_and_export_agree_with_what_was_played(stage, host):
    assert "No hand has finished" in (await host("stats")).out
    other = await two_days(stage)
    found = json.loads((await host("stats", "--json")).out)
    assert [tuple(row.values()) for row in found["days"]] == [
        ("2027-01-15", "showdown", 1, 3, 1),
        ("2027-01-16", "showdown", 1, 1, 0),
        ("2027-01-16", "zjh", 1, 2, 1),
    ]
    assert found["total"] == {"hands": 3, "players": 3, "groups": 2}
    assert (await host("stats")).out.splitlines()[-1].split() == ["all", "all", "3", "3", "2"]
    assert [line.split() for line in (await host("chats")).out.splitlines()[2:]] == [
        f"{other.id} present 1 2 0 2027-01-16 1e3".split(),
        f"{stage.group.id} present 1 3 1 2027-01-15 Friday".split(),
    ]
    async with aiohttp.request(
        "GET", f"http://{LOOPBACK}:{stage.options['port']}/metrics"
    ) as answer:
        lines = set((await answer.text()).splitlines())
    assert {
        "fapai_hands 3.0",
        "fapai_players 3.0",
        "fapai_seated_players 1.0",
        "fapai_groups 2.0",
    } <= lines

    for filters, games in (
        (("--chat", other.id), ["zjh"]),
        (("--until", "2027-01-15"), ["showdown"]),
        (("--since", "2027/1/16"), ["zjh", "showdown"]),
        (("--since", "20270116", "--chat", stage.group.id), []),
    ):
        out = (await host("export", *filters)).out
        assert [json.loads(line)["game"] for line in out.splitlines()] == games
    assert "not a day like" in (await host("export", "--since", "yesterday")).err


async def test_a_failed_backup_leaves_the_last_one_and_nothing_else(unstarted, host, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (last := folder / "last").write_text("the last backup")
    url = unstarted.options["database_url"]
    if url.startswith("sqlite"):
        assert "part of the database" in (await host("backup", tmp_path / "fapai.db")).complaint
        (tmp_path / "fapai.db").write_text("not a database, but long enough to be read as one" * 9)
    else:
        assert "install postgresql-client" in (await host("backup", last, PATH="")).complaint
        url = url.replace("fapai@", "fapai:hunter2@") + "_missing"
    assert "hunter2" not in (await host("backup", last, FAPAI_DATABASE_URL=url)).complaint
    assert "is not a file" in (await host("backup", folder)).complaint
    assert "No such file" in (await host("backup", folder / "missing" / "file")).complaint
    assert [file.read_text() for file in folder.iterdir()] == ["the last backup"]


@pytest.mark.parametrize("any_database_url", ["sqlite"], indirect=True)
async def test_a_backup_finishes_beside_a_writer_that_never_rests(host, database_file, tmp_path):
    stop, begun = Event(), Event()

    def write():
        with closing(sqlite3.connect(database_file, isolation_level=None)) as db:
            db.execute("PRAGMA synchronous = OFF")
            db.execute("CREATE TABLE pairs (one INTEGER, other INTEGER, padding BLOB)")
            db.execute("BEGIN")
            db.executemany("INSERT INTO pairs VALUES (0, 0, zeroblob(4000))", [()] * 5000)
            db.execute("COMMIT")
            begun.set()
            while not stop.is_set():
                db.execute("UPDATE pairs SET one = one + 1 WHERE rowid IN (1, 5000)")

    writing = asyncio.create_task(asyncio.to_thread(write))
    try:
        await asyncio.to_thread(begun.wait)
        assert (await asyncio.wait_for(host("backup", tmp_path / "copy"), 60)).status == 0
    finally:
        stop.set()
        await writing
    with closing(sqlite3.connect(tmp_path / "copy")) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        [(first,), (last,)] = copy.execute("SELECT one FROM pairs WHERE rowid IN (1, 5000)")
    assert first == last > 0


@pytest.mark.parametrize("any_database_url", ["sqlite"], indirect=True)
async def test_export_shows_progress_on_a_terminal_and_keeps_it_out_of_the_data(stage, fapai):
    for text in ("/deal showdown", "/show"):
        await stage.dm(stage.ann, text)
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    done = subprocess.run(
        [sys.executable, "-m", "bot", "export"],
        env=fapai.env,
        stdout=subprocess.PIPE,
        stderr=theirs,
    )
    assert json.loads(done.stdout)["game"] == "showdown"
    assert "1/1" in os.read(ours, 9999).decode()
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize("any_database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "url", ["ann:hunter2@localhost/fapai", "ann@localhost/fapai?password=hunter2"]
)
async def test_pg_dump_is_given_the_password_apart_from_its_arguments(host, tmp_path, url):
    (tmp_path / "pg_dump").write_text('#!/bin/sh\necho "$PGPASSWORD | $*" >&2; exit 1')
    (tmp_path / "pg_dump").chmod(0o700)
    outcome = await host(
        "backup", "copy", PATH=str(tmp_path), FAPAI_DATABASE_URL=f"postgresql://{url}"
    )
    variable, arguments = outcome.complaint.split("|")
    assert ("hunter2" in variable, "hunter2" in arguments) == (True, False)
    assert "--dbname=postgresql://ann@localhost/fapai" in arguments.split()
