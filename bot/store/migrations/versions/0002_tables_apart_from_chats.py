"""One record for open and finished hands, ids of their own, and messages drawn when sent."""

import json
import re
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from core.replay import digest, digest_of, play_through

revision = "0002"
down_revision = "0001"

Id, Time, Text, Int = sa.BigInteger, sa.Double, sa.Text, sa.Integer
Json = dict[str, Any]

# What format 0001 left unsaid, because it was the default then.
RULES = {
    **{"hints": True, "two_three_five": "any", "a23_high": False, "straight_over_flush": False},
    **{"blind_rounds": 0, "double_compare": False, "round_cap": 10, "open_deal": True},
    **{"bonus": False, "grab": False},
}
ANTES = {"showdown": 1, "zjh": 1, "ddz": 0}
FORGOTTEN = 0
UNREADABLE = (ValueError, KeyError, TypeError, IndexError, AttributeError)


def upgrade() -> None:
    _bookkeeping()
    _chats_and_people()
    _outbox(_open_tables())
    _finished_hands()


def _table(name: str) -> sa.Table:
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind())


def _bookkeeping() -> None:
    op.create_table(
        "seen_commands",
        sa.Column("id", Text, primary_key=True),
        sa.Column("seen_at", Time, nullable=False),
    )
    op.execute("INSERT INTO seen_commands SELECT 'update:' || id, seen_at FROM seen_updates")
    op.drop_table("seen_updates")
    op.create_table(
        "parked_updates",
        sa.Column("id", Id, primary_key=True, autoincrement=False),
        sa.Column("content", Text, nullable=False),
    )
    op.rename_table("lanes", "send_states")
    op.add_column("send_states", sa.Column("leased_by", Text))
    op.add_column(
        "send_states", sa.Column("ephemeral_at", Text, nullable=False, server_default="[]")
    )
    op.add_column(
        "send_states", sa.Column("last_overdue", Time, nullable=False, server_default="0")
    )
    for name in ("checked_at", "ephemeral_counts_until"):
        op.add_column("uptime", sa.Column(name, Time))


def _chats_and_people() -> None:
    op.add_column(
        "people", sa.Column("auto_pass", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("people", sa.Column("last_input", Text))
    for name in ("last_input_at", "forget_asked_at"):
        op.add_column("people", sa.Column(name, Time))
    op.create_table(
        "departures",
        sa.Column("person_id", Id, primary_key=True, autoincrement=False),
        sa.Column("chat_id", Id, primary_key=True, autoincrement=False),
        sa.Column("left_at", Time, nullable=False),
    )
    db, chats, people = op.get_bind(), _table("chats"), _table("people")
    for chat in db.execute(sa.select(chats).where(chats.c.rules != "{}")).all():
        with suppress(*UNREADABLE):
            whole = json.dumps(RULES | json.loads(chat.rules))
            db.execute(chats.update().where(chats.c.id == chat.id), {"rules": whole})
    for person in db.execute(sa.select(people).where(people.c.whisper.is_not(None))).all():
        whisper = json.dumps({"kind": "drawn", "content": {"html": person.whisper}})
        db.execute(people.update().where(people.c.id == person.id), {"whisper": whisper})


def _record(game: str, old: Json, shuffle: Json, seats: int, last_winner: int | None) -> Json:
    setup = {"game": game, "version": 1, "seats": seats, "ante": ANTES[game]}
    setup |= {"last_winner": last_winner, "rules": RULES | old["rules"], "timed_out": []}
    return setup | {"seed": shuffle["seed"], "cuts": shuffle["cuts"], "moves": old["moves"]}


def _open_tables() -> dict[str, str | None]:
    """Each readable table's id, and the turn that it is at. Its hand has the same id."""
    db = op.get_bind()
    rows, turns = db.execute(sa.select(_table("tables"))).all(), {}
    op.drop_table("tables")
    tables = op.create_table(
        "tables",
        sa.Column("id", Text, primary_key=True),
        sa.Column("match_id", Text),
        sa.Column("hand_id", Text, nullable=False, unique=True),
        sa.Column("token", Text, unique=True),
        sa.Column("chat_id", Id, nullable=False, index=True),
        sa.Column("thread", Id, nullable=False),
        sa.Column("revision", Int, nullable=False),
        sa.Column("state", Text, nullable=False),
        sa.Column("wake", Time, nullable=False, index=True),
    )
    for row in rows:
        state = row.state
        with suppress(*UNREADABLE):  # kept as it is, to be set aside when it is next read
            state, turns[row.id] = _open_state(row.id, json.loads(row.state))
        db.execute(
            tables.insert(), {**row._asdict(), "hand_id": row.id, "revision": 1, "state": state}
        )
    return turns


def _open_state(table_id: str, old: Json) -> tuple[str, str | None]:
    kept = ("turn_seconds", "deadline", "computer_at", "remind_at", "seats", "awaited")
    state = {name: old[name] for name in (*kept, "last_winner")}
    state["turn_started"] = old["clock_started"]
    if not old["dealt"]:
        lobby = {name: old[name] for name in ("game", "seed", "cuts")}
        return json.dumps(state | {"lobby": lobby | {"rules": RULES | old["rules"]}}), None
    players = [seat[0] for seat in old["seats"]]
    winner = players.index(old["last_winner"]) if old["last_winner"] in players else None
    record = _record(old["game"], old, old, len(players), winner)
    hand = play_through(record)
    state["hand"] = record | {"digest": digest_of(hand)}
    return json.dumps(state), f"{table_id}:{hand.stamp.turn}"


def _outbox(turns: dict[str, str | None]) -> None:
    op.alter_column("outbox", "letter", new_column_name="message")
    op.alter_column("outbox", "pending_since", new_column_name="wanted_by")
    op.add_column("outbox", sa.Column("patience", Int, nullable=False, server_default="0"))
    op.add_column("outbox", sa.Column("anchor", Id))
    for name in ("hand_id", "shown_digest", "shown_turn"):
        op.add_column("outbox", sa.Column(name, Text))
    op.add_column("outbox", sa.Column("shown_at", Time))
    op.create_index("ix_outbox_hand_id", "outbox", ["hand_id"])
    db, outbox = op.get_bind(), _table("outbox")
    for row in db.execute(sa.select(outbox)).all():
        with suppress(*UNREADABLE):
            message = _already_drawn(json.loads(row.message))
            changes: Json = {}
            named = re.match(r"(table|reminder):(\w+)", row.key)
            if named and (table_id := named[2]) in turns:
                changes["hand_id"] = message["hand_id"] = table_id
                if named[1] == "table":
                    kind = "panel" if row.chat_id > 0 or message.get("receiver") else "table"
                    message["subject"] = {"kind": kind, "hand_id": table_id}
                if row.due is None:
                    changes |= {"shown_turn": turns[table_id], "shown_at": 0}
            this = (outbox.c.chat_id == row.chat_id, outbox.c.key == row.key)
            db.execute(outbox.update().where(*this), changes | {"message": json.dumps(message)})


def _already_drawn(letter: Json) -> Json:
    letter["subject"] = {"kind": "drawn", "content": letter.pop("content")}
    if letter.get("fallback"):
        letter["fallback"] = _already_drawn(letter["fallback"])
    return letter


def _finished_hands() -> None:
    for name in ("table_id", "match_id", "outcome"):
        op.add_column("hands", sa.Column(name, Text))
    op.create_index("ix_hands_match_id", "hands", ["match_id"])
    db, hands, seats = op.get_bind(), _table("hands"), _table("hand_seats")
    change = hands.update().where(hands.c.number == sa.bindparam("hand"))
    winners: dict[tuple[int | None, int], int | None] = {}  # of the last hand at each place
    done = 0
    while page := db.execute(
        sa.select(hands).where(hands.c.number > done).order_by(hands.c.number).limit(1000)
    ).all():
        in_page = sa.select(seats).where(seats.c.hand.between(done + 1, page[-1].number))
        players: dict[int, list[int]] = {}
        for seat in db.execute(in_page.order_by(seats.c.hand, seats.c.seat)):
            players.setdefault(seat.hand, []).append(seat.player)
        changes = []
        for row in page:
            with suppress(*UNREADABLE):
                old, seated, place = (
                    json.loads(row.record),
                    players[row.number],
                    (row.chat_id, row.thread),
                )
                # Forgotten people's private chats have lost their ids, and look like one place.
                last = FORGOTTEN if row.chat_id is None else winners.get(place)
                outcome = {name: old[name] for name in ("proof", "points", "winners")}
                texts = {"record": _finished_record(old, seated, last), "outcome": outcome}
                stored = {name: json.dumps(v, ensure_ascii=False) for name, v in texts.items()}
                changes.append({"hand": row.number, "table_id": row.id, **stored})
                winners[place] = seated[old["winners"][0]] if len(old["winners"]) == 1 else None
        if changes:
            db.execute(change, changes)
        done = page[-1].number


def _finished_record(old: Json, players: list[int], last_winner: int | None) -> Json:
    """Its digest comes from what was announced, so a replay that differs is refused."""
    proof = old["proof"]
    announced = digest(proof["hands"], (old["points"], old["winners"]))
    seat = players.index(last_winner) if last_winner in players else None
    record = _record(proof["game"], old, proof, len(players), seat) | {"digest": announced}
    if proof["game"] != "zjh":  # no other game looks at the last winner
        return record | {"last_winner": None} if last_winner == FORGOTTEN else record

    def fits(dealer: int | None) -> bool:
        with suppress(*UNREADABLE):
            return digest_of(play_through(record | {"last_winner": dealer})) == announced
        return False

    # Where the history does not say who dealt, the order of the moves usually does. If it fits
    # several dealers, they all replay to the same result.
    forgotten = [seat for seat, player in enumerate(players) if player == FORGOTTEN]
    likeliest = [*forgotten, None] if last_winner == FORGOTTEN else [seat]
    for dealer in (*likeliest, *range(len(players))):
        if fits(dealer):
            return record | {"last_winner": dealer}
    return record
