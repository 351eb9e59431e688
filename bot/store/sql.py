"""Statements go straight to the driver: SQLAlchemy's share of each costs more than SQLite's."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.engine.interfaces import DBAPICursor

Row = tuple[Any, ...]


class Sql:
    """One statement that both databases understand, with parameters written `:name`."""

    def __init__(self, text: str) -> None:
        self._text = {"sqlite": text, "postgresql": re.sub(r":(\w+)", r"%(\1)s", text)}

    def run(self, db: Connection, /, **values: object) -> int:
        """The number of rows changed."""
        return self._execute(db, values).rowcount

    def run_each(self, db: Connection, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            db.connection.cursor().executemany(self._text[db.dialect.name], list(rows))

    def all(self, db: Connection, /, **values: object) -> list[Row]:
        return list(self._execute(db, values).fetchall())

    def first(self, db: Connection, /, **values: object) -> Row | None:
        return next(iter(self.all(db, **values)), None)

    def value(self, db: Connection, /, **values: object) -> Any:
        [(value,)] = self.all(db, **values)
        return value

    def _execute(self, db: Connection, values: dict[str, object]) -> DBAPICursor:
        cursor = db.connection.cursor()
        cursor.execute(self._text[db.dialect.name], values)
        return cursor
