"""Scores by day and evening, streaks and best hands, worked out from the hands so far."""

import json
from collections import Counter, defaultdict
from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Id, Time, Text, Int = sa.BigInteger, sa.Double, sa.Text, sa.Integer
DAY, EVENING_GAP = 24 * 3600, 6 * 3600
_PLAYED = """SELECT number, chat_id, ended_at, outcome, player FROM hands
    JOIN hand_seats ON hand = number WHERE chat_id IS NOT NULL AND outcome IS NOT NULL
    ORDER BY number, seat"""


def upgrade() -> None:
    records = op.create_table(
        "records",
        sa.Column("person_id", Id, primary_key=True),
        sa.Column("chat_id", Id, primary_key=True, index=True),
        sa.Column("game", Text, primary_key=True),
        sa.Column("streak", Int, nullable=False),
        sa.Column("best_streak", Int, nullable=False),
        sa.Column("best_points", Id, nullable=False),
    )
    evenings = op.create_table(
        "evenings",
        sa.Column("chat_id", Id, primary_key=True, autoincrement=False),
        sa.Column("began", Id, nullable=False),
        sa.Column("last_at", Time, nullable=False),
    )
    daily_scores = op.create_table(
        "daily_scores",
        sa.Column("chat_id", Id, primary_key=True),
        sa.Column("day", Int, primary_key=True),
        sa.Column("evening", Id, primary_key=True),
        sa.Column("person_id", Id, primary_key=True, index=True),
        sa.Column("game", Text, primary_key=True),
        *(sa.Column(name, Id, nullable=False) for name in ("points", "hands", "wins")),
    )
    bests: dict[tuple[int, int, str], tuple[int, int, int]] = {}
    latest: dict[int, tuple[int, float]] = {}
    days: defaultdict[tuple[int, int, int, int, str], Counter[str]] = defaultdict(Counter)
    with op.get_bind().execute(sa.text(_PLAYED).execution_options(yield_per=1000)) as rows:
        for (_, chat, at, text), seats in groupby(rows, lambda row: row[:4]):
            outcome, players = json.loads(text), [seat.player for seat in seats]
            game, ranked = outcome["proof"]["game"], chat < 0 <= min(players)
            began, last_at = latest.get(chat, (0, 0.0))
            if ranked:
                latest[chat] = (began if at - last_at < EVENING_GAP else int(at), at)
            for seat, player in enumerate(players):
                points, won = outcome["points"][seat], int(seat in outcome["winners"])
                if player > 0:
                    streak, longest, most = bests.get((player, chat, game), (0, 0, 0))
                    streak = (streak + 1) * won
                    bests[player, chat, game] = (streak, max(longest, streak), max(most, points))
                if player > 0 and ranked:
                    day = (chat, int(at // DAY), latest[chat][0], player, game)
                    days[day].update(points=points, hands=1, wins=won)
    for table, found in (
        (records, [(*key, *values) for key, values in bests.items()]),
        (evenings, [(chat, *values) for chat, values in latest.items()]),
        (daily_scores, [(*key, n["points"], n["hands"], n["wins"]) for key, n in days.items()]),
    ):
        op.bulk_insert(table, [dict(zip(table.c.keys(), row, strict=True)) for row in found])
