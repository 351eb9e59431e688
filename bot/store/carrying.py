"""What a restore changes in a backup: no tables open, and the blocks and erasures since.

A backup may have any format and keeps it, so the schema here is reflected, never imported.
"""

from dataclasses import dataclass

from sqlalchemy import Connection, MetaData, Table, delete, inspect, select, update

from bot.store.commands import SEEN_SECONDS
from bot.store.history import FORGOTTEN, MORE_THAN_SEATS

Tables = dict[str, Table]

IN_EVERY_FORMAT = {"alembic_version", "people", "chats", "tables", "hands", "hand_seats", "uptime"}
# These go too: every table but `hands` that has a `table_id`.
_IN_PROGRESS = ("tables", "broken_tables", "outbox", "parked_updates")
_HELD_BLOCKS = "held_blocks"  # in a format with no `blocks`, until it is upgraded


@dataclass(frozen=True)
class Facts:
    """Enough of a database to tell what has happened in it since a backup."""

    people: set[int]
    blocks: set[int]
    hands: set[str]
    blanked: set[tuple[str, int]]  # a hand and a seat
    welcomes: set[tuple[int, float]]  # a chat and a time, which no other bot shares
    commands: set[tuple[str, float]]  # those of the last two days, and their times
    beat_at: float

    def follows(self, earlier: "Facts") -> bool:
        """Whether it is the same database, later on."""
        shared = earlier.welcomes & self.welcomes or earlier.commands & self.commands
        lacks_commands = any(
            at > self.beat_at - SEEN_SECONDS / 2 for _, at in earlier.commands - self.commands
        )
        return bool(earlier.hands or shared) and earlier.hands <= self.hands and not lacks_commands


@dataclass(frozen=True)
class Carried:
    closed: int
    erased: int
    blocked: set[int]
    blocked_again: set[int]  # the backup has them, and they had been lifted
    blocks_are_held: bool
    is_whole: bool  # the replaced database followed from the backup, so no erasure is missed


def read_facts(db: Connection) -> Facts:
    tables = _reflect(db)
    hands, seats, chats = tables["hands"].c, tables["hand_seats"].c, tables["chats"].c
    blanked = select(hands.id, seats.seat).where(
        seats.hand == hands.number, seats.player == FORGOTTEN
    )
    welcomes = select(chats.id, chats.welcomed_at).where(chats.welcomed_at.is_not(None))
    seen = [select(tables[name]) for name in {"seen_commands", "seen_updates"} & set(tables)]
    blocks = [select(tables[name].c.id) for name in {"blocks", _HELD_BLOCKS} & set(tables)]
    return Facts(
        people=set(db.scalars(select(tables["people"].c.id))),
        blocks={blocked for query in blocks for blocked in db.scalars(query)},
        hands=set(db.scalars(select(hands.id))),
        blanked={(hand, seat) for hand, seat in db.execute(blanked)},
        welcomes={(chat, at) for chat, at in db.execute(welcomes)},
        commands={
            (str(row.id).removeprefix("update:"), row.seen_at)
            for query in seen
            for row in db.execute(query)
        },
        beat_at=db.scalar(select(tables["uptime"].c.beat_at)) or 0,
    )


def amend(db: Connection, present: Facts | None) -> Carried:
    """`db` holds the backup. `present` is of the database that it replaces, if that was read."""
    tables, backup = _reflect(db), read_facts(db)
    closed = _close_tables(db, tables)
    if "contests" in tables:
        _close_contests(db, tables, backup.beat_at)
    if present is None:
        return Carried(closed, 0, set(), set(), blocks_are_held=False, is_whole=False)
    forgotten = _forgotten(db, tables, backup, present)
    for person in forgotten:
        _erase(db, tables, person)
    _block(db, tables, blocked := present.blocks - backup.blocks)
    is_whole = present.follows(backup)
    again = backup.blocks - present.blocks if is_whole else set()
    return Carried(closed, len(forgotten), blocked, again, "blocks" not in tables, is_whole)


def release_held_blocks(db: Connection) -> None:
    """For a database that has just been upgraded."""
    if inspect(db).has_table(_HELD_BLOCKS):
        db.exec_driver_sql(
            f"INSERT INTO blocks (id, due) SELECT id, 0 FROM {_HELD_BLOCKS} "
            "WHERE id NOT IN (SELECT id FROM blocks)"
        )
        db.exec_driver_sql(f"DROP TABLE {_HELD_BLOCKS}")


def _reflect(db: Connection) -> Tables:
    (found := MetaData()).reflect(db)
    return dict(found.tables)


def _close_tables(db: Connection, tables: Tables) -> int:
    """Their decks may have been shown since, and so may the seeds of lobbies."""
    closed = sum(
        not row.get("is_resting") for row in db.execute(select(tables["tables"])).mappings()
    )
    for name, table in tables.items():
        if name in _IN_PROGRESS or ("table_id" in table.c and name != "hands"):
            db.execute(delete(table))
    db.execute(update(tables["people"]).values(whisper=None))
    return closed


def _close_contests(db: Connection, tables: Tables, backed_up_at: float) -> None:
    """Tries since the backup are lost, so whoever had one could have a second."""
    contests, deals, nights = tables["contests"], tables["shared_deals"], tables["nights"]
    is_open = contests.c.closes_at.is_(None) | (contests.c.closes_at > backed_up_at)
    db.execute(update(contests).where(is_open).values(closes_at=backed_up_at))
    db.execute(delete(deals).where(deals.c.contest.is_(None)))
    under_way = update(nights).where(nights.c.stage.in_(("between", "playing")))
    db.execute(under_way.values(stage="between", rounds=nights.c.round, until=0))  # so it ends


def _forgotten(db: Connection, tables: Tables, backup: Facts, present: Facts) -> set[int]:
    """A blanked seat proves it, even of someone who came back.

    Whoever never played leaves only an absence, which says nothing in an unrelated database.
    """
    hands, seats = tables["hands"].c, tables["hand_seats"].c
    seated = select(hands.id, seats.seat, seats.player).where(
        seats.hand == hands.number, seats.player > 0
    )
    forgotten, absent = set(), backup.people - present.people
    for hand, seat, player in db.execute(seated):
        absent.discard(player)
        if (hand, seat) in present.blanked:
            forgotten.add(player)
    return forgotten | absent if present.follows(backup) else forgotten


def _erase(db: Connection, tables: Tables, person: int) -> None:
    """As `people.forget` does in the newest format."""
    hands, seats = tables["hands"], tables["hand_seats"]
    theirs = seats.c.player == person
    if "alias" in seats.c:
        aliases: dict[str, int] = {}
        in_matches = select(hands.c.match_id, seats.c.hand, seats.c.seat).where(
            theirs, seats.c.hand == hands.c.number, hands.c.match_id.is_not(None)
        )
        for match, hand, seat in db.execute(in_matches.order_by(seats.c.hand)).all():
            alias = aliases.setdefault(match, hand * MORE_THAN_SEATS + seat)
            db.execute(update(seats).where(theirs, seats.c.hand == hand).values(alias=alias))
    db.execute(update(seats).where(theirs).values(player=FORGOTTEN, name=""))
    db.execute(update(hands).where(hands.c.chat_id == person).values(chat_id=None))
    for name, table in tables.items():
        for column in ("id",) if name in ("people", "chats") else ("person_id", "chat_id"):
            if column in table.c:
                db.execute(delete(table).where(table.c[column] == person))


def _block(db: Connection, tables: Tables, ids: set[int]) -> None:
    for blocked in ids:
        if "blocks" in tables:
            db.execute(tables["blocks"].insert().values(id=blocked, due=0))
        else:  # making `blocks` here would stop the migration that makes it
            db.exec_driver_sql(f"CREATE TABLE IF NOT EXISTS {_HELD_BLOCKS} (id BIGINT PRIMARY KEY)")
            db.exec_driver_sql(f"INSERT INTO {_HELD_BLOCKS} VALUES ({blocked:d})")
