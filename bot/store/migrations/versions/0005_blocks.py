"""The groups and people that the host has blocked, and which groups the bot has left."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "blocks",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("due", sa.Double, index=True),
    )
    op.add_column(
        "chats", sa.Column("is_gone", sa.Boolean, nullable=False, server_default=sa.false())
    )
