"""Tables that last, with a hand's moves apart; deals and series; who made each move.

It fills in all that older records left unsaid, so that nothing which reads them needs a default.
"""

import html
import json
import re
from contextlib import suppress
from hashlib import sha256
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

Json = dict[str, Any]

REST_SECONDS = {"group": 3600, "private": 3600, "invited": 600}
LATER_RULES = {
    **{"doubling": False, "reveal": False, "tribute": True, "open_counts": False},
    **{"three_tries": False, "computers": "normal"},
}
SEAT_FIELDS = ("player", "name", "username", "auto", "timeouts", "level")
UNREADABLE = (ValueError, KeyError, TypeError, IndexError, AttributeError)


def upgrade() -> None:
    db = op.get_bind()
    old_tables = db.execute(sa.select(_table("tables"))).all()
    op.drop_table("tables")
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("hand_id", sa.Text, nullable=False, unique=True),
        sa.Column("token", sa.Text, unique=True),
        sa.Column("chat_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("thread", sa.BigInteger, nullable=False),
        sa.Column("is_resting", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("wake", sa.Double, nullable=False, index=True),
    )
    op.add_column("hands", sa.Column("deal_id", sa.Text))
    op.execute("UPDATE hands SET deal_id = id")
    op.create_index("ix_hands_deal_id", "hands", ["deal_id"])
    recent = _finished_hands()
    places = [(row.chat_id, row.thread) for row in old_tables]
    rows = [
        _open_row(row, places.count((row.chat_id, row.thread)) > 1 if row.chat_id < 0 else False)
        for row in old_tables
    ]
    for table_id in recent.keys() - {row.id for row in old_tables}:
        rows.append(_resting_row(*recent[table_id]))
    if rows:
        db.execute(_table("tables").insert(), rows)
    _drawn_messages()


def _table(name: str) -> sa.Table:
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind())


def _kind(chat_id: int | None) -> str:
    return "invited" if chat_id == 0 else "group" if (chat_id or 0) < 0 else "private"


def _series(match_id: str | None, hand_id: str, length: int, played: int, carry: Any) -> Json:
    if length == 1:
        return {"id": hand_id, "kind": "single"}
    match = {"id": match_id or hand_id, "length": length, "played": played, "kind": "match"}
    return match | {"has_begun": match_id is not None, "carry": carry}


def _record(old: Json, players: list[int]) -> Json:
    """A pass may have been the bot's, and format 0001 marked none of its moves."""
    record, moves = dict(old), []
    timed_out, auto_played = record.pop("timed_out"), record.pop("auto_played", None)
    for place, (seat, move, *cards) in enumerate(old["moves"]):
        by = None if auto_played is None or move == "pass" else "player"
        by = "clock" if place in timed_out else "auto" if place in (auto_played or ()) else by
        moves.append([seat, move, "computer" if players[seat] < 0 else by, *cards])
    carry = record.pop("ladder", None)
    return record | {"moves": moves, "carry": carry, "rules": LATER_RULES | old["rules"]}


def _finished_hands() -> dict[str, tuple[Any, Json, Json, list[Any]]]:
    """Returns, by table, the last hand of each that would still be resting."""
    db, hands, seats = op.get_bind(), _table("hands"), _table("hand_seats")
    stopped_at = db.scalar(sa.text("SELECT beat_at FROM uptime")) or 0
    change, done, recent = hands.update().where(hands.c.number == sa.bindparam("hand")), 0, {}
    while page := db.execute(
        sa.select(hands).where(hands.c.number > done).order_by(hands.c.number).limit(1000)
    ).all():
        in_page = sa.select(seats).where(seats.c.hand.between(done + 1, page[-1].number))
        seated: dict[int, list[Any]] = {}
        for seat in db.execute(in_page.order_by(seats.c.hand, seats.c.seat)):
            seated.setdefault(seat.hand, []).append(seat)
        changes, done = [], page[-1].number
        for row in page:
            with suppress(*UNREADABLE):
                players = [seat.player for seat in seated[row.number]]
                record = _record(json.loads(row.record), players)
                outcome = _outcome(row, json.loads(row.outcome), len(players))
                texts = {"record": record, "outcome": outcome}
                stored = {name: json.dumps(v, ensure_ascii=False) for name, v in texts.items()}
                changes.append({"hand": row.number, **stored})
                is_recent = row.ended_at + REST_SECONDS[outcome["kind"]] > stopped_at
                if is_recent and row.chat_id is not None and 0 not in players:
                    recent[row.table_id] = (row, record, outcome, seated[row.number])
        if changes:
            db.execute(change, changes)
    return recent


def _outcome(row: Any, old: Json, seats: int) -> Json:
    length, played = old.get("match_length", 1), old.get("match_played", 1)
    number = old.get("table_number", 1)
    return {
        **{name: old[name] for name in ("proof", "points", "winners")},
        "levels": old.get("levels", ["hard"] * seats),
        "series": _series(row.match_id, row.id, length, played, old.get("ladder")),
        "kind": _kind(row.chat_id),
        "table_number": number if number > 1 else 0,
        "revision": old.get("revision", 0),
    }


def _open_row(row: Any, has_neighbours: bool) -> Json:
    kept = {name: getattr(row, name) for name in ("id", "hand_id", "token", "chat_id", "thread")}
    state, moves = row.state, ""
    with suppress(*UNREADABLE):  # kept as it is, to be set aside when it is next read
        state, moves = _open_state(row, json.loads(row.state), has_neighbours)
    rest = {"is_resting": False, "version": 1, "wake": row.wake}
    return kept | rest | {"state": state, "moves": moves}


def _open_state(row: Any, old: Json, has_neighbours: bool) -> tuple[str, str]:
    db, game, hand, moves = op.get_bind(), old.get("hand") or old["lobby"], None, []
    seats, queue = (
        [dict(zip(SEAT_FIELDS, seat, strict=False)) for seat in old.get(name, ())]
        for name in ("seats", "queue")
    )
    deal, rules = {"seed": game["seed"], "cuts": game["cuts"]}, LATER_RULES | game["rules"]
    if "hand" in old:
        record = _record(game, [seat["player"] for seat in seats])
        kept = ("seats", "rules", "last_winner", "ante", "version", "carry")
        hand = [{name: record[name] for name in kept} | {"deal": deal}, record["digest"]]
        moves = record["moves"]
    name_of = sa.text("SELECT name FROM people WHERE id = :id")
    awaited = [{"player": p, "name": db.scalar(name_of, {"id": p}) or ""} for p in old["awaited"]]
    last = db.execute(
        sa.text("SELECT id, ended_at FROM hands WHERE table_id = :id ORDER BY number DESC LIMIT 1"),
        {"id": row.id},
    ).first()
    (length, played, votes), number = old.get("match", (1, 0, [])), old.get("number", 1)
    lists = ("barred", "away", "leaving", "drop_votes")
    company = {
        **{name: getattr(row, name) for name in ("id", "chat_id", "thread", "token", "hand_id")},
        **{name: old.get(name, []) for name in lists},
        **{"kind": _kind(row.chat_id), "number": number if number > 1 or has_neighbours else 0},
        **{"game_key": game["game"], "rules": rules, "turn_seconds": old["turn_seconds"]},
        **{"seats": seats, "queue": queue, "awaited": [] if hand else awaited},
        **{"maker": old.get("maker"), "last_winner": old["last_winner"], "stop_votes": votes},
        **{"places": game.get("places", []), "anyone_acted": old.get("anyone_acted", True)},
        **{"revision": row.revision, "last_hand_id": last and last.id},
        "series": _series(row.match_id, row.hand_id, length, played, game.get("ladder")),
    }
    clocks = {name: old.get(name) for name in ("deadline", "computer_at", "remind_at", "pass_at")}
    clocks["started"] = old["turn_started"]
    if hand and not queue and sum(seat["player"] > 0 for seat in seats) == 1:
        # Format 0001 had a clock for someone alone against computers.
        clocks |= {"deadline": old["turn_started"] + 7 * 24 * 3600, "remind_at": None}
    state: Json = {"company": company, "deal": deal, "clocks": clocks, "hand": hand}
    state |= {
        "turn_revision": old.get("turn_revision", 0),
        "ended_at": last.ended_at if last else 0,
    }
    return json.dumps(state), "".join(json.dumps(move) + "\n" for move in moves)


def _resting_row(row: Any, record: Json, outcome: Json, seated: list[Any]) -> Json:
    """So that its Again still brings back its players. Its maker is taken to have sat first."""
    db, kind, ends_at = op.get_bind(), outcome["kind"], row.ended_at + REST_SECONDS[outcome["kind"]]
    seats = [
        {"player": seat.player, "name": seat.name, "level": level}
        for seat, level in zip(seated, outcome["levels"], strict=True)
    ]
    people = [seat for seat in seats if seat["player"] > 0]
    maker = people[0]["player"] if kind == "invited" else None
    token = sha256(f"link {record['seed']} {row.ended_at}".encode()).hexdigest()[:22]
    clock = db.scalar(sa.text("SELECT turn_seconds FROM chats WHERE id = :id"), {"id": maker})
    place = {"id": row.table_id, "hand_id": row.id, "chat_id": row.chat_id, "thread": row.thread}
    place |= {"token": token if maker else None, "is_resting": True}
    winners, length = outcome["winners"], outcome["series"].get("length", 1)
    company = {
        **place,
        **{"kind": kind, "number": outcome["table_number"], "maker": maker, "awaited": people},
        **{"game_key": record["game"], "rules": record["rules"], "turn_seconds": clock or 45},
        **{"revision": outcome["revision"], "last_hand_id": row.id},
        "series": _series(None, row.id, length, 0, None),
        "seats": [seat for seat in seats if seat["player"] < 0],
        "last_winner": seats[winners[0]]["player"] if len(winners) == 1 else None,
        "places": [seat["player"] for seat in seats] if record["game"] == "guandan" else [],
    }
    state: Json = {"company": company, "deal": {"seed": record["seed"]}, "hand": None}
    state |= {"clocks": {"started": row.ended_at, "deadline": ends_at}}
    state |= {"turn_revision": 0, "ended_at": row.ended_at}
    members = [{"table_id": row.table_id, "person_id": seat["player"]} for seat in people]
    db.execute(_table("seats").insert(), members)
    return place | {"version": 1, "state": json.dumps(state), "moves": "", "wake": ends_at}


def _drawn_messages() -> None:
    """Format 0001 stored a message's words. A result is drawn anew; the rest go as plain text."""
    db, outbox, people = op.get_bind(), _table("outbox"), _table("people")

    def subject(old: Json, key: str) -> Json:
        if old["kind"] != "drawn":
            return old
        name, _, hand_id = key.partition(":")
        finished = sa.text("SELECT 1 FROM hands WHERE id = :id")
        if name == "table" and db.scalar(finished, {"id": hand_id}):
            return {"kind": "result", "hand_id": hand_id}
        text = html.unescape(re.sub("<[^>]+>", "", old["content"]["html"]))
        return {"kind": "phrase", "key": "my-type", "values": {"type": text}}  # which adds no word

    def message(old: Json) -> Json:
        fallback = old.get("fallback") and message(old["fallback"])
        return old | {"subject": subject(old["subject"], old["key"]), "fallback": fallback}

    for row in db.execute(sa.select(outbox).where(outbox.c.message.contains('"drawn"'))).all():
        with suppress(*UNREADABLE):
            this = (outbox.c.chat_id == row.chat_id, outbox.c.key == row.key)
            new = json.dumps(message(json.loads(row.message)))
            db.execute(outbox.update().where(*this).values(message=new))
    for row in db.execute(sa.select(people).where(people.c.whisper.contains('"drawn"'))).all():
        new = json.dumps(subject(json.loads(row.whisper), ""))
        db.execute(people.update().where(people.c.id == row.id).values(whisper=new))
