import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from itertools import pairwise

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.store import history, schema, tables
from bot.store.commands import is_new
from bot.store.database import Database
from core.replay import ReplayError, replay
from tests.evening import with_keys_of
from tests.fixtures.make_evening import FOLDER, export, upgrade
from tests.service import stored_table

SEEN = json.loads((FOLDER / "format-0001.json").read_text("utf-8"))


@pytest.fixture
async def unopened(any_database_url):
    db = Database(any_database_url)
    yield db
    await db.close()


@pytest.fixture
async def db(unopened):
    await unopened.open()
    return unopened


@pytest.fixture
async def upgraded(unopened):
    """The released evening, copied row by row into the released schema, and then migrated."""

    def copy(connection):
        old = sa.MetaData()
        old.reflect(connection)
        connection.execute(old.tables["uptime"].delete())
        with closing(
            sqlite3.connect(f"file:{FOLDER}/format-0001.sqlite3?immutable=1", uri=True)
        ) as kept:
            kept.row_factory = sqlite3.Row
            for name in old.tables.keys() - {"alembic_version"}:
                for row in kept.execute(f"SELECT * FROM {name}"):
                    connection.execute(old.tables[name].insert(), dict(row))

    await unopened.open("0001")
    await unopened.write(copy)
    await unopened.open()
    return unopened


async def test_a_fault_undoes_its_own_transaction_alone(db):
    def see(command_id, connection):
        is_new(connection, command_id, 0)
        if command_id == "b":
            raise KeyError

    writes = (db.write(partial(see, command_id)) for command_id in "abc")
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [outcome and type(outcome) for outcome in outcomes] == [None, KeyError, None]
    seen = await db.read(lambda c: set(c.scalars(sa.select(schema.seen_commands.c.id))))
    assert seen == {"a", "c"}


async def test_a_durable_commit_waits_for_the_disk_even_after_one_that_did_not(db):
    question = "PRAGMA synchronous" if db.is_sqlite else "SHOW synchronous_commit"
    waits, does_not = (2, 1) if db.is_sqlite else ("on", "off")
    for durable in (True, False, True):
        mode = await db.write(lambda c: c.exec_driver_sql(question).scalar(), durable)
        assert mode == (waits if durable else does_not)


async def test_the_migrations_make_the_schema_that_the_queries_expect(db):
    differences = await db.read(
        lambda c: compare_metadata(MigrationContext.configure(c), schema.metadata)
    )
    assert differences == []


async def test_the_released_evening_opens_whole(upgraded, any_database_url):
    assert with_keys_of(SEEN["export"], export(any_database_url)) == SEEN["export"]
    ids = await upgraded.read(lambda c: c.scalars(sa.select(schema.tables.c.id)).all())
    opened = [await upgraded.read(partial(stored_table, table_id=table_id)) for table_id in ids]
    made = [len(t.hand.moves) if t.hand else 0 for t in opened if not t.is_resting]
    assert sorted(made) == [0, 0, 0, 1, 20, 22]
    assert not await upgraded.write(partial(is_new, command_id="update:9", now=0))


async def test_every_finished_hand_replays_to_the_points_that_were_announced(upgraded):
    hands = await upgraded.read(partial(history.page_after, number=0))
    for hand in hands:
        assert list(replay(hand.id, hand.record).state.result.points) == hand.points
    follow_ons = [(a, b) for a, b in pairwise(hands[:40]) if a.sole_winner in b.players]
    known = [(a, b) for a, b in follow_ons if a.sole_winner != history.FORGOTTEN]
    assert 10 < len(known) < len(follow_ons)
    assert all(b.players[b.record["last_winner"]] == a.sole_winner for a, b in known)


async def test_a_hand_that_cannot_be_replayed_still_exports_whole(database_file, database_url):
    shutil.copy(FOLDER / "format-0001.sqlite3", database_file)
    with closing(sqlite3.connect(database_file)) as old, old:
        old.execute("UPDATE hands SET record = json_set(record, '$.moves[0][1]', 'juggle')")
    await upgrade(database_url)
    first = export(database_url)[0]
    assert first["moves"][0]["move"] == "juggle"
    then = SEEN["export"][0]["seats"]
    assert with_keys_of(then, first["seats"]) == then
    db = Database(database_url)
    with pytest.raises(ReplayError):
        replay("", (await db.read(partial(history.by_id, hand_id=first["id"]))).record)
    await db.close()


async def test_a_table_that_was_already_unreadable_stops_no_upgrade(database_file, database_url):
    shutil.copy(FOLDER / "format-0001.sqlite3", database_file)
    with closing(sqlite3.connect(database_file)) as old, old:
        old.execute("UPDATE tables SET state = '{]' WHERE id = '24a21ec8cbe3'")
    db = Database(database_url)
    await db.open()
    with pytest.raises(tables.BrokenTable):
        await db.read(partial(stored_table, table_id="24a21ec8cbe3"))
    assert await db.read(partial(stored_table, table_id="281e23f51bb8"))
    await db.close()


async def test_of_writes_that_share_a_commit_only_the_one_that_fails_is_undone(unopened):
    await unopened.open()

    def note(name, db):
        is_first = is_new(db, name, 0)
        if name == "b":
            raise LookupError(name)
        return is_first

    writes = (unopened.write(partial(note, name)) for name in "abc")
    first, failed, last = await asyncio.gather(*writes, return_exceptions=True)
    assert (first, type(failed), last) == (True, LookupError, True)
    again = await unopened.write(lambda db: [is_new(db, name, 0) for name in "abc"])
    assert again == [False, True, False]
