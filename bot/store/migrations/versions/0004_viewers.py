"""Who is looking at a table's page, and finding a table's last hand."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "viewers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, nullable=False, index=True),
        sa.Column("person_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("replica", sa.Text, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("renewed_at", sa.Double, nullable=False),
    )
    op.create_index("ix_hands_table_id", "hands", ["table_id"])
