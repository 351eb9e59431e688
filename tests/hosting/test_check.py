"""`fapai check` against the sandbox in each of its modes, and what stops a start."""

import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from bot.runtime.loopback import LOOPBACK, free_port
from bot.sandbox import Fault

ROOT = Path(__file__).parents[2]
WOULD_DISTURB = re.compile("getUpdates|setWebhook|deleteWebhook|setMy|setChat")


def verdicts(outcome, *wanted):
    found = re.findall(r"^(ok|warn|FAIL) +([^:]+):", outcome.out, re.MULTILINE)
    return {subject for verdict, subject in found if verdict in wanted}


@pytest.fixture
def sandbox(unstarted):
    unstarted.clock.time, unstarted.sandbox.privacy_mode = time.time(), False
    unstarted.sandbox.now = time.time
    return unstarted.sandbox


@pytest.mark.parametrize(
    ("mode", "warned"),
    [
        ({}, set()),
        ({"bot_admin": True}, set()),
        ({"bot_admin": True, "forum": True, "ephemeral_spends_budget": False}, set()),
        ({"supergroup": False, "privacy_mode": True}, {"privacy mode"}),
        ({"version": "10.0"}, {"ephemeral messages", "send an ephemeral message"}),
        ({"photos_barred": True}, {"send a picture"}),
    ],
)
async def test_each_kind_of_message_is_tried_and_none_is_left(
    unstarted, sandbox, host, mode, warned
):
    how = {name: mode.pop(name) for name in ("bot_admin", "forum", "supergroup") if name in mode}
    group = sandbox.add_group("Trial", [], admins=[unstarted.ann], **how)
    for name, value in mode.items():
        setattr(group if name == "photos_barred" else sandbox, name, value)
    outcome = await host("check", "--chat", group.id)
    assert (outcome.status, verdicts(outcome, "warn", "FAIL")) == (0, warned)
    assert {"edit text", "delete", "edit that changes nothing"} <= verdicts(outcome, "ok")
    assert ("edit it" in verdicts(outcome, "ok")) == ("bot_admin" in how)
    assert not group.messages
    assert not any(WOULD_DISTURB.match(call.method) for call in sandbox.calls)


async def test_it_waits_out_a_flood_limit_and_works_in_a_dm(unstarted, sandbox, host):
    floods = [Fault(retry_after=1)]
    sandbox.fault = lambda call: floods.pop() if floods and call.method == "sendPhoto" else None
    outcome = await host("check", "--chat", unstarted.ann.id)
    assert (outcome.status, verdicts(outcome, "warn", "FAIL")) == (0, {"flood limit"})


async def test_beside_a_running_bot_it_finds_the_page_and_webhook_and_spares_a_table(
    unstarted, host
):
    stage, port = unstarted, free_port()
    urls = {
        "app_url": f"http://{LOOPBACK}:{port}/table",
        "webhook_url": f"http://{LOOPBACK}:{port}/hook",
    }
    env = {f"FAPAI_{name.upper()}": url for name, url in urls.items()}
    before = await host("check", **env)
    assert (before.status, verdicts(before, "warn")) == (
        0,
        {"page", "webhook", "privacy mode", "clock"},
    )
    await stage.start(host=LOOPBACK, port=port, **urls)
    await stage.deal("zjh", stage.people[:2])
    beside = await host("check", "--chat", stage.group.id, **env)
    assert {"page", "webhook", "database"} <= verdicts(beside, "ok")
    assert (beside.status, verdicts(beside, "FAIL")) == (1, {"chat"})
    await stage.say(stage.ann, "/fold")
    assert stage.points() == [-1, 1]


@pytest.mark.parametrize(
    ("env", "failed"),
    [
        ({"TELEGRAM_BOT_TOKEN": ""}, {"token"}),
        ({"TELEGRAM_BOT_TOKEN": "123456:this-is-not-the-token-of-any-bot"}, {"token"}),
        (
            {"FAPAI_DATABASE_URL": "sqlite:///no/such/folder.db", "FAPAI_PROXY": "ftp://x"},
            {"database", "proxy"},
        ),
        ({"FAPAI_API_URL": f"http://ann:not-the-token@{LOOPBACK}:{free_port()}"}, {"network"}),
    ],
    ids=["no token", "wrong token", "two faults", "no server"],
)
async def test_what_keeps_the_bot_from_running_fails_the_check(sandbox, host, env, failed):
    outcome = await host("check", **env)
    assert (outcome.status, verdicts(outcome, "FAIL")) == (1, failed)
    assert "not-the-token" not in outcome.out + outcome.err
    assert sandbox.token not in outcome.out + outcome.err


async def test_a_database_that_lacks_a_table_fails(sandbox, host, database_file):
    with closing(sqlite3.connect(database_file)) as db:
        db.execute("DROP TABLE tables")
    outcome = await host("check")
    assert (verdicts(outcome, "FAIL"), "no such table" in outcome.out) == ({"database"}, True)


async def test_a_chat_that_cannot_be_posted_in_fails(sandbox, host):
    outcome = await host("check", "--chat", -42)
    assert (verdicts(outcome, "FAIL"), "Chat not found" in outcome.out) == ({"chat"}, True)


async def test_neither_check_nor_backup_migrates_or_makes_a_database(sandbox, host, tmp_path):
    old = shutil.copy(ROOT / "tests/fixtures/format-0001.sqlite3", tmp_path / "old.db")
    assert (
        "migrated at the next start"
        in (await host("check", FAPAI_DATABASE_URL=f"sqlite:///{old}")).out
    )
    await host("backup", tmp_path / "copy", FAPAI_DATABASE_URL=f"sqlite:///{old}")
    for path in (old, tmp_path / "copy"):
        with closing(sqlite3.connect(path)) as db:
            assert db.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]
    assert (await host("check", FAPAI_DATABASE_URL="sqlite:///new.db")).status == 0
    missing = await host("backup", tmp_path / "copy", FAPAI_DATABASE_URL="sqlite:///new.db")
    assert "there is no database" in missing.complaint
    assert not (tmp_path / "new.db").exists()


async def test_a_read_only_database_stops_the_start_with_one_line(
    sandbox, fapai, host, any_database_url
):
    await host("chats", FAPAI_DATABASE_URL=any_database_url)
    if any_database_url.startswith("sqlite"):
        # A later write version in the header makes it read-only, even for root.
        with Path(any_database_url.removeprefix("sqlite:///")).open("r+b") as file:
            file.seek(18)
            file.write(b"\x03")
    else:
        with psycopg.connect(any_database_url) as db:
            db.execute(f"ALTER DATABASE {db.info.dbname} SET default_transaction_read_only = on")
    place = {"TELEGRAM_BOT_TOKEN": sandbox.token, "FAPAI_API_URL": sandbox.url}
    line = (await fapai("run", FAPAI_DATABASE_URL=any_database_url, **place)).complaint
    assert re.search("can't use the database .*read-?only", line)
    assert verdicts(await host("check", FAPAI_DATABASE_URL=any_database_url), "FAIL") == {
        "database"
    }


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("FAPAI_WEBHOOK_URL", "https://localhost:84433"),
        ("FAPAI_GAMES", "ddz bridge"),
        ("FAPAI_ALLOWED_CHATS", "1001"),
    ],
)
async def test_a_value_that_cannot_be_read_is_one_line(host, name, value):
    assert name in (await host("stats", **{name: value})).complaint


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_the_unit(tmp_path):
    unit = (ROOT / "deploy/fapai.service").read_text().replace("/opt/fapai", sys.prefix)
    (tmp_path / "fapai.service").write_text(unit)
    command = ["systemd-analyze", "verify", "--recursive-errors=no", tmp_path / "fapai.service"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
