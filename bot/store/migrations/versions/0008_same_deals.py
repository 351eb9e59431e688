"""Adds the day's deals, challenges, boards, club nights and /notify."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Id, Time, Text, Int, Flag = sa.BigInteger, sa.Double, sa.Text, sa.Integer, sa.Boolean


def _key(name: str, kind: Any, index: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False, index=index)


def _required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def upgrade() -> None:
    op.create_table(
        "contests", _key("id", Text), _required("game", Text), sa.Column("closes_at", Time)
    )
    op.create_table(
        "shared_deals",
        _key("seed", Text),
        _required("game", Text),
        sa.Column("contest", Text),
        sa.Column("number", Int),
        _required("computers", Text),
        sa.Index("deals_by_contest", "contest", "number", unique=True),
    )
    op.create_table(
        "tries",
        _key("contest", Text),
        _key("person_id", Id, index=True),
        _key("number", Int),
        _required("seat", Int),
        _required("at_table", Text),
        sa.Column("hand_id", Text),
        sa.Column("points", Int),
        _required("was_helped", Flag),
        sa.Index("tries_by_points", "contest", "number", "seat", "points"),
    )
    op.create_table(
        "tallies",
        _key("contest", Text),
        _key("number", Int),
        _key("seat", Int),
        _key("points", Int),
        _required("times", Int),
    )
    op.create_table(
        "day_tallies",
        _key("contest", Text),
        _key("points1", Int),
        _key("points2", Int),
        _key("points3", Int),
        _required("times", Int),
        sqlite_with_rowid=False,
    )
    op.create_table("spent_tries", _key("contest", Text), _key("digest", Text))
    op.create_table(
        "streaks", _key("person_id", Id), _required("day", Int), _required("length", Int)
    )
    op.create_table(
        "challenges",
        _key("id", Text),
        _required("person_id", Id, index=True),
        _required("hand_id", Text, unique=True),
        _required("told_at", Time),
    )
    op.create_table("boards", _key("chat_id", Id), _required("thread", Id), _required("game", Text))
    op.create_table("board_members", _key("chat_id", Id), _key("person_id", Id, index=True))
    op.create_table(
        "board_days",
        _key("chat_id", Id),
        _key("day", Int),
        _key("game", Text),
        _key("person_id", Id, index=True),
        _required("mean", sa.Double),
    )
    op.create_table(
        "nights",
        _key("id", Text),
        _required("chat_id", Id, index=True),
        _required("thread", Id),
        _required("game", Text),
        _required("rounds", Int),
        _required("opened_at", Time),
        sa.Column("starts_at", Time),
        _required("stage", Text),
        _required("round", Int),
        _required("counted", Int),
        _required("until", Time),
    )
    op.create_table(
        "entrants",
        _key("night", Text),
        _key("person_id", Id, index=True),
        _required("entered_at", Time),
        _required("status", Text),
        _required("is_organiser", Flag),
        sa.Column("pair", Text),
        sa.Column("mean", sa.Double),
        sa.Column("place", Int),
    )
    op.create_table(
        "notified",
        _key("chat_id", Id),
        _key("person_id", Id, index=True),
        _required("told_at", Time),
    )
    op.create_table(
        "agenda", _key("job", Text), _key("about", Text), _required("due", Time, index=True)
    )
