"""Finished hands. Who played is kept apart from what happened, so that it can be erased."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    exists,
    func,
    insert,
    or_,
    select,
    update,
)

from bot.store.schema import hand_seats, hands
from core.company import Kind, Seat
from core.game import Carry, Result
from core.hand import Hand
from core.record import make_record
from core.replay import HandRecord, record_of
from core.series import Practice
from core.table import Table

FORGOTTEN = 0  # the player in a seat whose person was erased
PAGE = 500
MORE_THAN_SEATS = 100


@dataclass(frozen=True, slots=True)
class PastHand:
    number: int
    id: str
    deal_id: str
    table_id: str
    match_id: str | None
    chat_id: int | None  # None: a forgotten person's private chat
    thread: int
    ended_at: float
    opens_at: float | None  # when the seed may be shown; None for never
    record: HandRecord
    players: tuple[int, ...]
    names: tuple[str, ...]
    # The rest are kept beside the record, so that reading them needs no replay.
    proof: dict[str, Any]
    points: list[int]
    winners: list[int]
    levels: list[str]  # by seat
    series: dict[str, Any]  # as this hand left it
    kind: Kind  # its table's,
    table_number: int
    revision: int  # as it ended
    helped: Sequence[int] = ()  # the seats whose people had a hint or auto-play

    @property
    def seats(self) -> tuple[Seat, ...]:
        seats = zip(self.players, self.names, self.levels, strict=True)
        return tuple(Seat(player, name, level=level) for player, name, level in seats)

    @property
    def contest_id(self) -> str | None:
        return self.series["id"] if "closes_at" in self.series else None

    @property
    def sole_winner(self) -> int | None:
        return self.players[self.winners[0]] if len(self.winners) == 1 else None


class Wanted(NamedTuple):
    """Which hands to export."""

    chat_id: int | None = None
    since: float | None = None
    before: float | None = None

    @property
    def conditions(self) -> list[ColumnElement[bool]]:
        return [
            *([] if self.chat_id is None else [hands.c.chat_id == self.chat_id]),
            *([] if self.since is None else [hands.c.ended_at >= self.since]),
            *([] if self.before is None else [hands.c.ended_at < self.before]),
        ]


EVERYTHING = Wanted()


class HandSummary(NamedTuple):
    id: str
    game: str
    ended_at: float
    points: int  # of the person whose hands were asked for


class Entrant(NamedTuple):
    """One player of a match."""

    player: int
    alias: int | None  # which of them, if they are `FORGOTTEN`


class MatchHand(NamedTuple):
    id: str
    entrants: list[Entrant]
    names: list[str]
    points: dict[Entrant, int]
    game: str
    carry: Carry | None  # after this hand


_ADD, _ADD_SEATS = insert(hands), insert(hand_seats)
_SEATS = (
    select(hand_seats).where(hand_seats.c.hand == bindparam("number")).order_by(hand_seats.c.seat)
)
_BY_ID = select(hands).where(hands.c.id == bindparam("hand_id"))
_LAST = select(hands).order_by(hands.c.number.desc()).limit(1)
_LAST_AT = _LAST.where(hands.c.chat_id == bindparam("chat"), hands.c.thread == bindparam("topic"))
_LAST_NUMBER = select(func.max(hand_seats.c.hand)).where(hand_seats.c.player == bindparam("person"))
_LAST_OF = select(hands).where(hands.c.number == _LAST_NUMBER.scalar_subquery())
_LAST_OF_AT = _LAST_AT.where(
    hand_seats.c.hand == hands.c.number,
    hand_seats.c.player == bindparam("person"),
    hands.c.ended_at > bindparam("since"),
)
_LAST_ON = _LAST.where(hands.c.table_id == bindparam("table"))
_OF_MATCH = (
    select(hands.c.id, hands.c.outcome, hand_seats.c.player, hand_seats.c.name)
    .add_columns(hand_seats.c.alias)
    .join_from(hands, hand_seats, hand_seats.c.hand == hands.c.number)
    .where(hands.c.match_id == bindparam("match"))
    .order_by(hands.c.number, hand_seats.c.seat)
)
_RECENT = (
    select(hands.c.id, hands.c.ended_at, hands.c.outcome, hand_seats.c.seat)
    .join_from(hand_seats, hands, hand_seats.c.hand == hands.c.number)
    .where(hand_seats.c.player == bindparam("person"))
    .order_by(hand_seats.c.hand.desc())
    .limit(bindparam("limit"))
)


def add(db: Connection, table: Table, ended: Hand, result: Result, now: float) -> None:
    outcome = {"proof": make_record(table.game, table.deal, ended.state.dealt), **result._asdict()}
    outcome |= {"levels": [seat.level for seat in table.seats], "series": asdict(table.series)}
    outcome |= {"kind": table.kind, "table_number": table.number, "revision": table.revision}
    outcome["helped"] = [n for n, seat in enumerate(table.seats) if seat.player in table.helped]
    hand = {
        "id": ended.id,
        "deal_id": table.deal.id,
        "table_id": table.id,
        "match_id": table.match_id,
        "chat_id": table.chat_id,
        "thread": table.thread,
        "ended_at": now,
        "opens_at": _opens_at(table, now),
        "record": json.dumps(record_of(ended), ensure_ascii=False),
        "outcome": json.dumps(outcome, ensure_ascii=False),
    }
    key = db.execute(_ADD, hand).inserted_primary_key
    assert key
    seats = [
        {"hand": key.number, "seat": index, "player": seat.player, "name": seat.name}
        for index, seat in enumerate(table.seats)
    ]
    db.execute(_ADD_SEATS, seats)


def _opens_at(table: Table, now: float) -> float | None:
    if table.contest:
        return table.contest.closes_at
    if isinstance(table.series, Practice):
        return table.series.opens_at
    sealed = table.game.sealed_for(table.rules)
    return None if sealed is None else now + sealed


def has_played(db: Connection, player: int, game_keys: Iterable[str]) -> bool:
    starts = (hands.c.record.startswith(json.dumps({"game": key})[:-1]) for key in game_keys)
    theirs = (hand_seats.c.player == player, hand_seats.c.hand == hands.c.number)
    return bool(db.scalar(select(exists().where(*theirs, or_(*starts)))))


def forget(db: Connection, person_id: int) -> None:
    """Their alias in a match comes from their first seat in it, so it links no two matches."""
    theirs = hand_seats.c.player == person_id
    seats = select(hands.c.match_id, hand_seats.c.hand, hand_seats.c.seat).where(theirs)
    aliases: dict[str | None, int] = {}
    in_matches = seats.where(hand_seats.c.hand == hands.c.number, hands.c.match_id.is_not(None))
    for match_id, hand, seat in db.execute(in_matches.order_by(hand_seats.c.hand)).all():
        alias = aliases.setdefault(match_id, hand * MORE_THAN_SEATS + seat)
        db.execute(update(hand_seats).where(theirs, hand_seats.c.hand == hand).values(alias=alias))
    db.execute(update(hand_seats).where(theirs).values(player=FORGOTTEN, name=""))
    db.execute(update(hands).where(hands.c.chat_id == person_id).values(chat_id=None))


def by_id(db: Connection, hand_id: str) -> PastHand | None:
    return _one(db, _BY_ID, hand_id=hand_id)


def by_deal(db: Connection, deal_id: str) -> list[PastHand]:
    """The newest first."""
    played = select(hands).where(hands.c.deal_id == deal_id).order_by(hands.c.number.desc())
    return _select(db, played.limit(PAGE))


def last_at(db: Connection, chat_id: int, thread: int) -> PastHand | None:
    return _one(db, _LAST_AT, chat=chat_id, topic=thread)


def last_of(db: Connection, player: int) -> PastHand | None:
    return _one(db, _LAST_OF, person=player)


def last_of_at(
    db: Connection, player: int, chat_id: int, thread: int, since: float
) -> PastHand | None:
    return _one(db, _LAST_OF_AT, person=player, chat=chat_id, topic=thread, since=since)


def last_on(db: Connection, table_id: str) -> PastHand | None:
    return _one(db, _LAST_ON, table=table_id)


def recent_of(db: Connection, player: int, limit: int) -> list[HandSummary]:
    """The newest first."""
    found = []
    for row in db.execute(_RECENT, {"person": player, "limit": limit}).all():
        outcome = json.loads(row.outcome)
        game, points = outcome["proof"]["game"], outcome["points"][row.seat]
        found.append(HandSummary(row.id, game, row.ended_at, points))
    return found


def of_match(db: Connection, match_id: str) -> list[MatchHand]:
    """In the order that they were played."""
    found = []
    rows = db.execute(_OF_MATCH, {"match": match_id})
    for (hand_id, stored), group in groupby(rows, lambda row: (row.id, row.outcome)):
        outcome, seats = json.loads(stored), list(group)
        entrants, names = [Entrant(s.player, s.alias) for s in seats], [s.name for s in seats]
        points = dict(zip(entrants, outcome["points"], strict=True))
        game, carry = outcome["proof"]["game"], outcome["series"]["carry"]
        found.append(MatchHand(hand_id, entrants, names, points, game, carry))
    return found


def page_after(db: Connection, number: int, wanted: Wanted = EVERYTHING) -> list[PastHand]:
    after = select(hands).where(hands.c.number > number, *wanted.conditions)
    return _select(db, after.order_by(hands.c.number).limit(PAGE))


def count(db: Connection, wanted: Wanted) -> int:
    return db.execute(
        select(func.count()).select_from(hands).where(*wanted.conditions)
    ).scalar_one()


def _one(db: Connection, query: Select[Any], **values: object) -> PastHand | None:
    return next(iter(_select(db, query, **values)), None)


def _select(db: Connection, query: Select[Any], **values: object) -> list[PastHand]:
    found = []
    for row in db.execute(query, values).all():
        seats, fields = db.execute(_SEATS, {"number": row.number}).all(), row._asdict()
        fields |= json.loads(fields.pop("outcome")) | {"record": json.loads(row.record)}
        players, names = tuple(s.player for s in seats), tuple(s.name for s in seats)
        found.append(PastHand(**fields, players=players, names=names))
    return found
