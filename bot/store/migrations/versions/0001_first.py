"""The first schema. Times are Unix seconds; docs/architecture.md describes each table."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Id, Time, Text, Int, Flag = sa.BigInteger, sa.Double, sa.Text, sa.Integer, sa.Boolean


def upgrade() -> None:
    op.create_table(
        "people",
        sa.Column("id", Id, primary_key=True, autoincrement=False),
        sa.Column("name", Text, nullable=False),
        sa.Column("language_code", Text, nullable=False),
        sa.Column("language", Text),
        sa.Column("dm_closed", Flag, nullable=False),
        sa.Column("whisper", Text),
    )
    op.create_table(
        "chats",
        sa.Column("id", Id, primary_key=True, autoincrement=False),
        sa.Column("title", Text, nullable=False),
        sa.Column("language", Text),
        sa.Column("turn_seconds", Int),
        sa.Column("rules", Text, nullable=False),
        sa.Column("last_game", Text),
        sa.Column("welcomed_at", Time),
        sa.Column("moved_to", Id),
    )
    op.create_table(
        "tables",
        sa.Column("id", Text, primary_key=True),
        sa.Column("chat_id", Id, nullable=False),
        sa.Column("thread", Id, nullable=False),
        sa.Column("state", Text, nullable=False),
        sa.Column("wake", Time, nullable=False, index=True),
        sa.UniqueConstraint("chat_id", "thread", name="one_table_per_place"),
    )
    op.create_table(
        "seats",
        sa.Column("table_id", Text, primary_key=True),
        sa.Column("person_id", Id, primary_key=True, index=True),
    )
    op.create_table(
        "broken_tables",
        sa.Column("id", Text, primary_key=True),
        sa.Column("chat_id", Id, nullable=False),
        sa.Column("state", Text, nullable=False),
    )
    op.create_table(
        "hands",
        sa.Column("number", Id().with_variant(Int, "sqlite"), primary_key=True),
        sa.Column("id", Text, nullable=False, unique=True),
        sa.Column("chat_id", Id),
        sa.Column("thread", Id, nullable=False),
        sa.Column("ended_at", Time, nullable=False),
        sa.Column("opens_at", Time),
        sa.Column("record", Text, nullable=False),
        sa.Index("hands_by_place", "chat_id", "thread", "number"),
    )
    op.create_table(
        "hand_seats",
        sa.Column("hand", Id, primary_key=True),
        sa.Column("seat", Int, primary_key=True),
        sa.Column("player", Id, nullable=False),
        sa.Column("name", Text, nullable=False),
        sa.Index("hands_by_player", "player", "hand"),
    )
    op.create_table(
        "scores",
        sa.Column("chat_id", Id, primary_key=True),
        sa.Column("person_id", Id, primary_key=True, index=True),
        sa.Column("game", Text, primary_key=True),
        sa.Column("ranked", Flag, primary_key=True),
        sa.Column("points", Id, nullable=False),
        sa.Column("hands", Id, nullable=False),
        sa.Column("wins", Id, nullable=False),
    )
    op.create_table(
        "outbox",
        sa.Column("chat_id", Id, primary_key=True),
        sa.Column("key", Text, primary_key=True),
        sa.Column("letter", Text, nullable=False),
        sa.Column("reply_trigger", Text),
        sa.Column("priority", Int, nullable=False),
        sa.Column("revision", Int, nullable=False),
        sa.Column("edition", Int, nullable=False),
        sa.Column("due", Time, index=True),
        sa.Column("pending_since", Time),
        sa.Column("expires", Time, nullable=False),
        sa.Column("failures", Int, nullable=False, server_default="0"),
        sa.Column("retry_at", Time, nullable=False, server_default="0"),
        sa.Column("message_id", Id),
        sa.Column("shown_edition", Int),
        sa.Column("shown_picture", Text),
    )
    op.create_table(
        "lanes",
        sa.Column("chat_id", Id, primary_key=True, autoincrement=False),
        sa.Column("sent_at", Text, nullable=False),
        sa.Column("last_public", Time, nullable=False),
        sa.Column("blocked_until", Time, nullable=False),
        sa.Column("leased_until", Time, nullable=False),
    )
    op.create_table(
        "seen_updates",
        sa.Column("id", Id, primary_key=True, autoincrement=False),
        sa.Column("seen_at", Time, nullable=False),
    )
    op.create_table(
        "uptime",
        sa.Column("beat_at", Time, nullable=False),
        sa.Column("back_at", Time, nullable=False),
    )
    op.execute("INSERT INTO uptime (beat_at, back_at) VALUES (0, 0)")
