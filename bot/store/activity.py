"""How much the bot is used, for its host."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, distinct, false, func, select

from bot.store.schema import chats, hand_seats, hands, people, seats, tables

PAGE = 2000


class Counts(NamedTuple):
    hands: int
    seated: int
    people: int
    groups: int


class PlayedHand(NamedTuple):
    number: int
    ended_at: float
    game: str
    series: str
    chat_id: int | None
    players: set[int]


class Group(NamedTuple):
    id: int
    title: str
    is_gone: bool
    hands: int
    players: int
    open_tables: int
    last_hand_at: float | None


_GROUPS = (chats.c.id < 0) & chats.c.moved_to.is_(None)
_COUNTS = select(
    select(func.count()).select_from(hands).scalar_subquery(),
    select(func.count(distinct(seats.c.person_id)))
    .where(seats.c.table_id == tables.c.id, ~tables.c.is_resting)
    .scalar_subquery(),
    select(func.count()).select_from(people).scalar_subquery(),
    select(func.count()).where(_GROUPS, chats.c.is_gone == false()).scalar_subquery(),
)
_HERE = hands.c.chat_id == chats.c.id
_SEATED_HERE = _HERE & (hand_seats.c.hand == hands.c.number) & (hand_seats.c.player > 0)
_GROUP_ROWS = select(
    chats.c.id,
    chats.c.title,
    chats.c.is_gone,
    select(func.count()).where(_HERE).scalar_subquery(),
    select(func.count(distinct(hand_seats.c.player))).where(_SEATED_HERE).scalar_subquery(),
    select(func.count())
    .where(tables.c.chat_id == chats.c.id, ~tables.c.is_resting)
    .scalar_subquery(),
    select(func.max(hands.c.ended_at)).where(_HERE).scalar_subquery(),
).where(_GROUPS)


def counts(db: Connection) -> Counts:
    return Counts(*db.execute(_COUNTS).one())


def groups(db: Connection) -> list[Group]:
    return [Group(*row) for row in db.execute(_GROUP_ROWS)]


def hands_after(db: Connection, number: int) -> list[PlayedHand]:
    """A page of them, so that no read holds the database for long."""
    columns = (hands.c.number, hands.c.ended_at, hands.c.outcome, hands.c.chat_id)
    rows = db.execute(
        select(*columns).where(hands.c.number > number).order_by(hands.c.number).limit(PAGE)
    )
    found = {}
    for n, ended_at, stored, chat_id in rows:
        outcome = json.loads(stored)
        game, series = outcome["proof"]["game"], outcome["series"]["kind"]
        found[n] = PlayedHand(n, ended_at, game, series, chat_id, set())
    in_page = hand_seats.c.hand.between(number + 1, max(found, default=0))
    for hand, player in db.execute(select(hand_seats.c.hand, hand_seats.c.player).where(in_page)):
        if player > 0 and hand in found:
            found[hand].players.add(player)
    return list(found.values())
