"""INSERT ... ON CONFLICT, which SQLAlchemy builds separately for each database."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table
from sqlalchemy.dialects import postgresql, sqlite

Changes = Callable[[Any], Mapping[str, ColumnElement[Any]]]
"""Given the columns of the row that clashed, what to set in the one that is there."""


class Upsert:
    def __init__(self, table: Table, changes: Changes | None = None) -> None:
        """With no `changes`, a row that is there is left alone."""
        self._statements = {
            name: insert.on_conflict_do_update(
                index_elements=list(table.primary_key), set_=changes(insert.excluded)
            )
            if changes
            else insert.on_conflict_do_nothing()
            for name, insert in (
                ("sqlite", sqlite.insert(table)),
                ("postgresql", postgresql.insert(table)),
            )
        }

    def run(self, db: Connection, rows: Sequence[Mapping[str, object]]) -> int:
        """The number of rows written."""
        if not rows:
            return 0
        statement = self._statements[db.dialect.name]
        return db.execute(statement, rows, execution_options={"preserve_rowcount": True}).rowcount
