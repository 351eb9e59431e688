"""Adds lessons to practise, puzzles and guided hands."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def _key(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def upgrade() -> None:
    op.create_table(
        "lessons",
        _key("person_id", sa.BigInteger),
        _key("hand_id", sa.Text),
        _key("place", sa.Integer),
        sa.Column("due", sa.Integer),
    )
    op.create_table(
        "drills", _key("person_id", sa.BigInteger), sa.Column("state", sa.Text, nullable=False)
    )
    op.create_table(
        "drills_done",
        _key("person_id", sa.BigInteger),
        _key("kind", sa.Text),
        _key("number", sa.Integer),
        sa.Column("was_helped", sa.Boolean, nullable=False),
    )
