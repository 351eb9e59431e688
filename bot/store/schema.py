"""The tables, as the newest migration leaves them. Times are Unix seconds."""

from typing import Any

import sqlalchemy as sa

Id, Time, Text, Int, Flag = sa.BigInteger, sa.Double, sa.Text, sa.Integer, sa.Boolean

metadata = sa.MetaData()


def _key(name: str, kind: Any, index: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False, index=index)


def _required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


people = sa.Table(
    "people",
    metadata,
    _key("id", Id),
    _required("name", Text, default=""),
    _required("language_code", Text, default=""),
    sa.Column("language", Text),
    _required("dm_closed", Flag, default=False),
    sa.Column("whisper", Text),
    sa.Column("last_input", Text),
    sa.Column("last_input_at", Time),
    sa.Column("forget_asked_at", Time),
    _required("auto_pass", Flag, server_default=sa.false()),
)
departures = sa.Table(
    "departures", metadata, _key("person_id", Id), _key("chat_id", Id), _required("left_at", Time)
)
chats = sa.Table(
    "chats",
    metadata,
    _key("id", Id),
    _required("title", Text, default=""),
    sa.Column("language", Text),
    sa.Column("turn_seconds", Int),
    _required("rules", Text, default="{}"),
    sa.Column("last_game", Text),
    sa.Column("welcomed_at", Time),
    sa.Column("moved_to", Id),
    _required("is_gone", Flag, server_default=sa.false()),
)
blocks = sa.Table("blocks", metadata, _key("id", Id), sa.Column("due", Time, index=True))
tables = sa.Table(
    "tables",
    metadata,
    _key("id", Text),
    _required("hand_id", Text, unique=True),
    sa.Column("token", Text, unique=True),
    _required("chat_id", Id, index=True),
    _required("thread", Id),
    _required("is_resting", Flag),
    _required("version", Int),  # counts its saves
    _required("state", Text),
    _required("moves", Text),
    _required("wake", Time, index=True),
)
seats = sa.Table("seats", metadata, _key("table_id", Text), _key("person_id", Id, index=True))
viewers = sa.Table(
    "viewers",
    metadata,
    _key("id", Text),
    _required("table_id", Text, index=True),
    _required("person_id", Id, index=True),
    _required("replica", Text),
    _required("since", Time),
    _required("renewed_at", Time),
)
broken_tables = sa.Table(
    "broken_tables", metadata, _key("id", Text), _required("chat_id", Id), _required("state", Text)
)
hands = sa.Table(
    "hands",
    metadata,
    sa.Column("number", Id().with_variant(Int, "sqlite"), primary_key=True),
    _required("id", Text, unique=True),
    sa.Column("table_id", Text, index=True),
    sa.Column("match_id", Text, index=True),
    sa.Column("deal_id", Text, index=True),
    sa.Column("chat_id", Id),
    _required("thread", Id),
    _required("ended_at", Time),
    sa.Column("opens_at", Time),
    _required("record", Text),
    sa.Column("outcome", Text),
    sa.Index("hands_by_place", "chat_id", "thread", "number"),
)
hand_seats = sa.Table(
    "hand_seats",
    metadata,
    _key("hand", Id),
    _key("seat", Int),
    _required("player", Id),
    _required("name", Text),
    sa.Column("alias", Id),  # of someone forgotten: the same through one match, and nowhere else
    sa.Index("hands_by_player", "player", "hand"),
)
scores = sa.Table(
    "scores",
    metadata,
    _key("chat_id", Id),
    _key("person_id", Id, index=True),
    _key("game", Text),
    _key("ranked", Flag),
    _required("points", Id),
    _required("hands", Id),
    _required("wins", Id),
)
records = sa.Table(
    "records",
    metadata,
    _key("person_id", Id),
    _key("chat_id", Id, index=True),
    _key("game", Text),
    _required("streak", Int),
    _required("best_streak", Int),
    _required("best_points", Id),
)
evenings = sa.Table(
    "evenings", metadata, _key("chat_id", Id), _required("began", Id), _required("last_at", Time)
)
daily_scores = sa.Table(
    "daily_scores",
    metadata,
    _key("chat_id", Id),
    _key("day", Int),
    _key("evening", Id),
    _key("person_id", Id, index=True),
    _key("game", Text),
    _required("points", Id),
    _required("hands", Id),
    _required("wins", Id),
)
contests = sa.Table(
    "contests", metadata, _key("id", Text), _required("game", Text), sa.Column("closes_at", Time)
)

shared_deals = sa.Table(
    "shared_deals",
    metadata,
    _key("seed", Text),
    _required("game", Text),
    sa.Column("contest", Text),  # none, for a spare
    sa.Column("number", Int),
    _required("computers", Text),
    sa.Index("deals_by_contest", "contest", "number", unique=True),
)

tries = sa.Table(
    "tries",
    metadata,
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

tallies = sa.Table(
    "tallies",
    metadata,
    _key("contest", Text),
    _key("number", Int),
    _key("seat", Int),
    _key("points", Int),
    _required("times", Int),
)

day_tallies = sa.Table(
    "day_tallies",
    metadata,
    _key("contest", Text),
    _key("points1", Int),
    _key("points2", Int),
    _key("points3", Int),
    _required("times", Int),
    sqlite_with_rowid=False,
)

spent_tries = sa.Table("spent_tries", metadata, _key("contest", Text), _key("digest", Text))

streaks = sa.Table(
    "streaks", metadata, _key("person_id", Id), _required("day", Int), _required("length", Int)
)

challenges = sa.Table(
    "challenges",
    metadata,
    _key("id", Text),
    _required("person_id", Id, index=True),
    _required("hand_id", Text, unique=True),
    _required("told_at", Time),
)

boards = sa.Table(
    "boards", metadata, _key("chat_id", Id), _required("thread", Id), _required("game", Text)
)

board_members = sa.Table(
    "board_members", metadata, _key("chat_id", Id), _key("person_id", Id, index=True)
)

board_days = sa.Table(
    "board_days",
    metadata,
    _key("chat_id", Id),
    _key("day", Int),
    _key("game", Text),
    _key("person_id", Id, index=True),
    _required("mean", sa.Double),
)

nights = sa.Table(
    "nights",
    metadata,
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

entrants = sa.Table(
    "entrants",
    metadata,
    _key("night", Text),
    _key("person_id", Id, index=True),
    _required("entered_at", Time),
    _required("status", Text),
    _required("is_organiser", Flag),
    sa.Column("pair", Text),
    sa.Column("mean", sa.Double),
    sa.Column("place", Int),
)

notified = sa.Table(
    "notified",
    metadata,
    _key("chat_id", Id),
    _key("person_id", Id, index=True),
    _required("told_at", Time),
)

agenda = sa.Table(
    "agenda", metadata, _key("job", Text), _key("about", Text), _required("due", Time, index=True)
)

lessons = sa.Table(
    "lessons",
    metadata,
    _key("person_id", Id),
    _key("hand_id", Text),
    _key("place", Int),
    sa.Column("due", Int),
)

drills = sa.Table("drills", metadata, _key("person_id", Id), _required("state", Text))

drills_done = sa.Table(
    "drills_done",
    metadata,
    _key("person_id", Id),
    _key("kind", Text),
    _key("number", Int),
    _required("was_helped", Flag),
)

outbox = sa.Table(
    "outbox",
    metadata,
    _key("chat_id", Id),
    _key("key", Text),
    sa.Column("hand_id", Text, index=True),
    _required("message", Text),
    sa.Column("reply_trigger", Text),
    _required("priority", Int),
    _required("revision", Int),
    _required("edition", Int),
    sa.Column("due", Time, index=True),
    sa.Column("wanted_by", Time),
    _required("patience", Int, server_default="0"),
    sa.Column("anchor", Id),
    _required("expires", Time),
    _required("failures", Int, server_default="0"),
    _required("retry_at", Time, server_default="0"),
    sa.Column("message_id", Id),
    sa.Column("shown_edition", Int),
    sa.Column("shown_picture", Text),
    sa.Column("shown_digest", Text),
    sa.Column("shown_turn", Text),
    sa.Column("shown_at", Time),
)
send_states = sa.Table(
    "send_states",
    metadata,
    _key("chat_id", Id),
    _required("sent_at", Text, default="[]"),
    _required("last_public", Time, default=0),
    _required("last_overdue", Time, server_default="0"),
    _required("blocked_until", Time, default=0),
    _required("leased_until", Time, default=0),
    sa.Column("leased_by", Text),
    _required("ephemeral_at", Text, server_default="[]"),
)
seen_commands = sa.Table("seen_commands", metadata, _key("id", Text), _required("seen_at", Time))
parked_updates = sa.Table("parked_updates", metadata, _key("id", Id), _required("content", Text))
uptime = sa.Table(
    "uptime",
    metadata,
    _required("beat_at", Time),
    _required("back_at", Time),
    sa.Column("checked_at", Time),
    sa.Column("ephemeral_counts_until", Time),
    sa.Column("main_app_url", Text),
)
