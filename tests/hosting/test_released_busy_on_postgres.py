"""The busy evening of format 0005, copied row by row into PostgreSQL and then upgraded."""

import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from tests.busy_evening import KEPT, SEEN, reopen
from tests.evening import show_all, starting, with_keys_of
from tests.fixtures.make_busy_evening import first_buttons
from tests.fixtures.make_evening import export, upgrade


@pytest.fixture
def database_url(postgres):
    return postgres.new_database()


def copy_rows(url):
    engine = sa.create_engine(sa.make_url(url).set(drivername="postgresql+psycopg"))
    kept = sqlite3.connect(f"file:{KEPT}?immutable=1", uri=True)
    kept.row_factory = sqlite3.Row
    with closing(kept), engine.begin() as connection:
        old = sa.MetaData()
        old.reflect(connection)
        for name in old.tables.keys() - {"alembic_version"}:
            connection.execute(old.tables[name].delete())
            for row in kept.execute(f"SELECT * FROM {name}"):
                connection.execute(old.tables[name].insert(), dict(row))
        connection.exec_driver_sql(
            "SELECT setval(pg_get_serial_sequence('hands', 'number'), max(number)) FROM hands"
        )
    engine.dispose()


async def test_it_opens_whole_and_its_tables_go_on(unstarted, database_url):
    await upgrade(database_url, "0005")
    copy_rows(database_url)
    await reopen(stage := unstarted)
    assert with_keys_of(SEEN["export"], export(database_url)) == SEEN["export"]

    await first_buttons(stage, stage.casts["tribute"], stage.groups["tribute"], taps=3)
    assert " played " in stage.table(stage.groups["tribute"]).text
    friends = stage.casts["invited again"]
    for friend in friends:
        await stage.tap(friend, starting("🏆", stage, friend.dm)[0], "Again")
    await show_all(stage, friends)
    assert len(starting("🏆", stage, friends[1].dm)) == 2
    await stage.wait(30)
    assert "hands played: 2" in stage.last(stage.groups["muted"]).text
