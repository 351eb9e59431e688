"""Which messages are out of date. One row a message, so that pending edits merge."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Result,
    and_,
    bindparam,
    case,
    delete,
    exists,
    func,
    select,
    tuple_,
    update,
)

from bot.store.schema import Time, outbox, send_states, tables
from bot.store.upsert import Upsert

# A call that failed may still land this much later, on top of newer ones.
LATE_SECONDS = 10
DIGEST_LENGTH = 16  # in `shown_digest`, a mark may follow it


class Posting(NamedTuple):
    chat_id: int
    key: str
    hand_id: str | None
    message: str  # what to draw, in the chat's own format
    reply_trigger: str | None
    priority: int
    edition: int  # 1 asks for a new message in place of the old, since edits don't notify
    due: float  # not before
    patience: int  # seconds past that for which it lets others go first
    expires: float
    anchor: int | None = None  # the root of the comment thread that the message belongs in


class Shown(NamedTuple):
    """What is in the chat."""

    message_id: int | None = None
    picture: str | None = None
    digest: str | None = None
    turn: str | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    chat_id: int
    key: str
    hand_id: str | None
    message: str
    reply_trigger: str | None
    priority: int
    revision: int  # counts changes
    edition: int  # counts requests for a new message
    due: float | None  # None once the chat is up to date
    patience: int
    wanted_by: float | None  # when messages must wait, the earliest of these goes first
    anchor: int | None
    expires: float
    failures: int
    retry_at: float
    message_id: int | None
    shown_edition: int | None
    shown_picture: str | None
    shown_digest: str | None
    shown_turn: str | None
    shown_at: float | None  # when `shown_turn` first reached the chat

    @property
    def needs_new_message(self) -> bool:
        return self.message_id is None or self.edition != self.shown_edition

    @property
    def shown(self) -> Shown:
        return Shown(self.message_id, self.shown_picture, self.shown_digest, self.shown_turn)

    @property
    def where(self) -> dict[str, Any]:
        return {"chat": self.chat_id, "name": self.key, "as_of": self.revision}


_old, _NOW = outbox.c, bindparam("now", type_=Time)


def _merged(new: Any) -> dict[str, ColumnElement[Any]]:
    more_pressing = and_(
        _old.due.is_not(None), _old.expires > new.due, _old.priority < new.priority
    )
    return {
        "message": new.message,
        "reply_trigger": func.coalesce(new.reply_trigger, _old.reply_trigger),
        "priority": case((more_pressing, _old.priority), else_=new.priority),
        "revision": _old.revision + 1,
        "edition": _old.edition + new.edition,
        "due": case(
            (_old.retry_at > new.due, _old.retry_at), (_old.due < new.due, _old.due), else_=new.due
        ),
        "wanted_by": case((_old.wanted_by < new.wanted_by, _old.wanted_by), else_=new.wanted_by),
        "patience": new.patience,
        "anchor": func.coalesce(_old.anchor, new.anchor),
        "expires": new.expires,
    }


_POST = Upsert(outbox, _merged)
_ROW = and_(_old.chat_id == bindparam("chat"), _old.key == bindparam("name"))
_CHANGED = _old.revision != bindparam("as_of")
_GET = select(outbox).where(_ROW)
_OF_HAND = select(outbox).where(_old.hand_id == bindparam("hand"))
_KEYS = _OF_HAND.with_only_columns(_old.key, _old.due).where(_old.chat_id == bindparam("chat"))
_LEASED_ELSEWHERE = exists().where(
    send_states.c.chat_id == _old.chat_id,
    send_states.c.leased_until > _NOW,
    send_states.c.leased_by != bindparam("replica"),
)
_CLAIM = (
    select(outbox)
    .where(_old.due <= _NOW, _old.chat_id.not_in(bindparam("busy", expanding=True)))
    .where(~_LEASED_ELSEWHERE)
    .order_by(func.coalesce(_old.wanted_by, _old.due), _old.priority)
    .limit(bindparam("limit"))
    .with_for_update(skip_locked=True, of=outbox)
)
_NEXT_DUE = select(func.min(_old.due)).where(_old.due > _NOW)
_CHANGE = update(outbox).where(_ROW)
_SENT = _CHANGE.values(
    failures=0,
    due=case((_CHANGED, _old.due), else_=bindparam("again_at", type_=Time)),
    wanted_by=case((_CHANGED, _NOW + _old.patience)),
)
_FAILED = _CHANGE.values(failures=_old.failures + 1, shown_digest=None)
_WITHDRAW = delete(outbox).where(_ROW)
_DROP = _WITHDRAW.where(~_CHANGED)


def post(db: Connection, postings: Iterable[Posting]) -> None:
    # One order everywhere, so that two transactions can't wait for each other.
    in_order = sorted(postings, key=lambda posting: (posting.chat_id, posting.key))
    rows = [{**p._asdict(), "revision": 0, "wanted_by": p.due + p.patience} for p in in_order]
    _POST.run(db, rows)


def get(db: Connection, chat_id: int, key: str) -> Entry | None:
    return next(iter(_entries(db.execute(_GET, {"chat": chat_id, "name": key}))), None)


def of_hand(db: Connection, hand_id: str) -> dict[tuple[int, str], Entry]:
    """The messages that show a hand, by chat and key."""
    return {(e.chat_id, e.key): e for e in _entries(db.execute(_OF_HAND, {"hand": hand_id}))}


def hand_shown_in(db: Connection, chat_id: int, message_id: int) -> str | None:
    """The hand that one of the last day's messages is about."""
    there = select(_old.hand_id).where(_old.chat_id == chat_id, _old.message_id == message_id)
    hand_id: str | None = db.scalar(there)
    return hand_id


def due_by_key(db: Connection, hand_id: str, chat_id: int) -> dict[str, float | None]:
    """Of the messages that show a hand in one chat."""
    return {row.key: row.due for row in db.execute(_KEYS, {"hand": hand_id, "chat": chat_id})}


def claim(
    db: Connection, now: float, replica: str, busy: Collection[int], limit: int
) -> list[Entry]:
    """The most pressing entries that nobody is working on, in chats where nothing is being sent."""
    values = {"now": now, "replica": replica, "busy": list(busy), "limit": limit}
    return _entries(db.execute(_CLAIM, values))


def held_by_others(db: Connection, entries: Sequence[Entry]) -> set[tuple[int, str]]:
    """Lock the entries' rows, and name by chat and key those that another transaction has."""
    if db.dialect.name == "sqlite" or not entries:
        return set()
    names = tuple_(_old.chat_id, _old.key)
    there = select(_old.chat_id, _old.key).where(names.in_([(e.chat_id, e.key) for e in entries]))
    ours = {(r.chat_id, r.key) for r in db.execute(there.with_for_update(skip_locked=True))}
    if len(ours) == len(entries):
        return set()
    return {(row.chat_id, row.key) for row in db.execute(there)} - ours


def next_due(db: Connection, now: float) -> float | None:
    soonest: float | None = db.scalar(_NEXT_DUE, {"now": now})
    return soonest


def backlog(db: Connection) -> int:
    return db.execute(select(func.count(_old.due))).scalar_one()


def postpone(db: Connection, entries: Sequence[tuple[Entry, float]]) -> None:
    if entries:
        rows = [{"chat": e.chat_id, "name": e.key, "due": until} for e, until in entries]
        db.execute(_CHANGE, rows)


def mark_sent(db: Connection, sent: Sequence[tuple[Entry, Shown]], now: float) -> None:
    """An entry that changed on its way stays due; one that lately failed is redrawn once more."""
    rows = []
    for entry, shown in sorted(sent, key=lambda pair: (pair[0].chat_id, pair[0].key)):
        settled_at = entry.retry_at + LATE_SECONDS
        rows.append(
            {
                **entry.where,
                "now": now,
                "again_at": settled_at if settled_at > now else None,
                "message_id": shown.message_id,
                "shown_edition": entry.edition,
                "shown_picture": shown.picture,
                "shown_digest": None if settled_at > now else shown.digest,
                "shown_turn": shown.turn,
                "shown_at": entry.shown_at if shown.turn == entry.shown_turn else now,
            }
        )
    if rows:
        db.execute(_SENT, rows)


def mark_failed(db: Connection, entry: Entry, retry_at: float) -> None:
    times = {"retry_at": retry_at, "due": retry_at}
    db.execute(_FAILED, {"chat": entry.chat_id, "name": entry.key, **times})


def drop(db: Connection, entries: Sequence[Entry]) -> None:
    """Each that has not changed since it was read."""
    if entries:
        db.execute(_DROP, [entry.where for entry in entries])


def withdraw(db: Connection, chat_id: int, key: str) -> None:
    db.execute(_WITHDRAW, {"chat": chat_id, "name": key})


def clear(db: Connection, chat_id: int) -> None:
    db.execute(delete(outbox).where(_old.chat_id == chat_id))


def ask_to_resend(db: Connection, chat_id: int, key: str) -> None:
    """For a message that is already due."""
    db.execute(_CHANGE.values(edition=_old.edition + 1), {"chat": chat_id, "name": key})


def lock_without_mark(db: Connection, mark: str) -> list[Entry]:
    """Messages in a chat whose digest has another mark, but for those that are being changed."""
    unmarked = func.substr(func.coalesce(_old.shown_digest, ""), DIGEST_LENGTH + 1) != mark
    found = select(outbox).where(_old.message_id.is_not(None), unmarked)
    return _entries(db.execute(found.with_for_update(skip_locked=True)))


def redraw(db: Connection, entry: Entry, due: float, patience: int, expires: float) -> None:
    """For a locked entry. One that is already due keeps its place."""
    values = {"revision": entry.revision + 1, "expires": max(entry.expires, expires)}
    if entry.due is None:
        values |= {"due": due, "wanted_by": due + patience}
    db.execute(_CHANGE, {"chat": entry.chat_id, "name": entry.key, **values})


def hasten(db: Connection, chat_id: int, key: str, now: float) -> None:
    db.execute(_CHANGE.where(_old.due > now), {"chat": chat_id, "name": key, "due": now})


def retry_now(db: Connection, chat_id: int, now: float) -> None:
    failing = update(outbox).where(_old.chat_id == chat_id, _old.failures > 0)
    db.execute(failing.values(due=now, retry_at=now, failures=0))


def move(db: Connection, old: int, new: int, now: float) -> None:
    """Message ids stay behind in the old chat, so tables and whatever is due are posted again."""
    taken = db.scalars(select(_old.key).where(_old.chat_id == new)).all()
    db.execute(delete(outbox).where(_old.chat_id == old, _old.key.in_(taken)))
    settled = and_(
        ~exists().where(tables.c.hand_id == _old.hand_id, ~tables.c.is_resting), _old.due.is_(None)
    )
    db.execute(delete(outbox).where(_old.chat_id == old, settled))
    unsent = dict.fromkeys(("message_id", "shown_picture", "shown_digest", "shown_turn"))
    moved = update(outbox).where(_old.chat_id == old)
    db.execute(moved.values(chat_id=new, due=now, wanted_by=now, **unsent))


def _entries(rows: Result[Any]) -> list[Entry]:
    return [Entry(**row._asdict()) for row in rows.all()]
