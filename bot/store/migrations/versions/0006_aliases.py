"""Tells apart, within one match, the people who have been forgotten."""

from collections import Counter

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("hand_seats", sa.Column("alias", sa.BigInteger))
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
