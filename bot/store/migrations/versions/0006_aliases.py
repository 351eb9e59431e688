"""Tells forgotten people apart within one match, and keeps the main Mini App's address."""

from collections import Counter

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("hand_seats", sa.Column("alias", sa.BigInteger))
    op.add_column("uptime", sa.Column("main_app_url", sa.Text))
    db = op.get_bind()
    forgotten = db.execute(
        sa.text("SELECT hand, seat FROM hand_seats WHERE player = 0 ORDER BY hand, seat")
    ).all()
    # Who they were is gone. A match keeps its players' order, so the nth stays the nth.
    so_far: Counter[int] = Counter()
    for hand, seat in forgotten:
        so_far[hand] += 1
        db.execute(
            sa.text("UPDATE hand_seats SET alias = :alias WHERE hand = :hand AND seat = :seat"),
            {"alias": so_far[hand], "hand": hand, "seat": seat},
        )
