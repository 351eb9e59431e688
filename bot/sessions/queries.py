"""Questions about tables and finished hands. They lock nothing and change nothing."""

from dataclasses import dataclass, replace
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from pydantic import TypeAdapter

from bot.sessions.deadlines import REST_SECONDS
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction
from bot.sessions.views import PlayerView, TableView, player_view, table_view
from bot.store import history
from bot.store.history import HandSummary, PastHand
from core.cards import parse_cards
from core.company import Kind
from core.deck import MOST_PACKS, Cards
from core.fair import ID_LENGTH
from core.hand import Hand
from core.replay import replay
from core.series import Series
from core.table import Clocks, Table

_SERIES: TypeAdapter[Series] = TypeAdapter(Series)


@dataclass(frozen=True, slots=True)
class FinishedHand:
    """Who played it, and where. It has no room for a secret."""

    id: str
    deal_id: str
    table_id: str
    table_number: int
    game_key: str
    chat_id: int | None
    thread: int
    ended_at: float
    opens_at: float | None  # when the seed may be shown; None for never
    players: tuple[int, ...]
    contest_id: str | None


def tables_at(tx: Transaction, chat_id: int, thread: int) -> list[TableView]:
    return [*map(table_view, tx.tables.at(chat_id, thread))]


def tables_in(tx: Transaction, chat_id: int) -> list[TableView]:
    return [*map(table_view, tx.tables.in_chat(chat_id))]


def tables_seating(tx: Transaction, player: int) -> list[TableView]:
    """Or queueing them, or holding their seat."""
    return [*map(table_view, tx.tables.seating(player))]


def company(tx: Transaction, table_id: str) -> TableView | None:
    """A resting table's too."""
    return table_view(table) if (table := tx.tables.by_id(table_id)) else None


def live_table(tx: Transaction, table_id: str) -> TableView | None:
    table = tx.tables.by_id(table_id)
    return table_view(table) if table and not table.is_resting else None


def open_table(tx: Transaction, hand_id: str) -> TableView | None:
    table = tx.tables.by_hand(hand_id)
    return table_view(table) if table else None


def invited_table(tx: Transaction, token: str) -> TableView | None:
    table = tx.tables.by_token(token)
    return table_view(table) if table else None


def finished_table(tx: Transaction, hand_id: str) -> TableView | None:
    """The table as its hand ended."""
    ended = replayed(history.by_id(tx.db, hand_id))
    return table_view(ended) if ended else None


def as_player(tx: Transaction, hand_id: str, player: int) -> PlayerView:
    """A person's own view of a hand, open or finished."""
    if table := tx.tables.by_hand(hand_id) or replayed(history.by_id(tx.db, hand_id)):
        return player_view(table, player)
    raise Refused(Reason.TABLE_GONE)


def finished_hand(tx: Transaction, hand_id: str) -> FinishedHand | None:
    return _finished(history.by_id(tx.db, hand_id))


def hands_named(tx: Transaction, name: str) -> list[FinishedHand]:
    """By a hand's id, or by its deal's, or by any longer part of its commitment."""
    found = [history.by_id(tx.db, name), *history.by_deal(tx.db, name[:ID_LENGTH])]
    named = (p for p in found if p and (p.id == name or p.proof["commitment"].startswith(name)))
    return [*filter(None, map(_finished, named))]


def last_hand_at(tx: Transaction, chat_id: int, thread: int) -> FinishedHand | None:
    return _finished(history.last_at(tx.db, chat_id, thread))


def last_hand_of(tx: Transaction, player: int) -> FinishedHand | None:
    return _finished(history.last_of(tx.db, player))


def last_hands_at(tx: Transaction, chat_id: int, thread: int, player: int) -> list[FinishedHand]:
    """The place's last or, where it has had several tables, the person's own or else each one's."""
    last = last_hand_at(tx, chat_id, thread)
    if last is None or not last.table_number:
        return [last] if last else []
    if own := _finished(history.last_of_at(tx.db, player, chat_id, thread, tx.now - REST_SECONDS)):
        return [own]
    here = (*tx.tables.at(chat_id, thread, resting=True), *tx.tables.at(chat_id, thread))
    by_age = sorted((table for table in here if table.number), key=lambda table: table.ended_at)
    ids = {table.number: table.last_hand_id for table in by_age if table.last_hand_id}
    return [*filter(None, (finished_hand(tx, ids[number]) for number in sorted(ids)))] or [last]


def recent_hands(tx: Transaction, player: int, limit: int) -> list[HandSummary]:
    """The newest first."""
    return history.recent_of(tx.db, player, limit)


def proof(tx: Transaction, hand_id: str) -> dict[str, Any]:
    """The record that lets anyone check the deal, once the hand's rules allow it to be seen."""
    past = _past(tx, hand_id)
    if past.opens_at is None or past.opens_at > tx.now:
        raise Refused(Reason.NEVER_OPENED)
    return past.proof


def cards_dealt(tx: Transaction, hand_id: str, player: int) -> Cards:
    past = _past(tx, hand_id)
    if player not in past.players:
        raise Refused(Reason.NOT_SEATED)
    return parse_cards(past.proof["hands"][past.players.index(player)], MOST_PACKS)


def replayed(past: PastHand | None) -> Table | None:
    """It holds every secret, so it is not for front ends."""
    if past is None or past.chat_id is None:
        return None
    return replace(
        Table.around(_replay(past), past.seats),
        id=past.table_id,
        kind=Kind(past.kind),
        chat_id=past.chat_id,
        thread=past.thread,
        number=past.table_number,
        series=_SERIES.validate_python(past.series),
        revision=past.revision,
        helped=tuple(past.players[seat] for seat in past.helped),
        clocks=Clocks(past.ended_at, past.ended_at),
    )


@cached(LRUCache(256), key=lambda past: (past.id, past.record["digest"]), lock=Lock())
def _replay(past: PastHand) -> Hand:
    """The result and each player's last panel all ask for the same hand."""
    return replay(past.id, past.record)


def _past(tx: Transaction, hand_id: str) -> PastHand:
    if past := history.by_id(tx.db, hand_id):
        return past
    raise Refused(Reason.NO_HAND_YET)


def _finished(past: PastHand | None) -> FinishedHand | None:
    if past is None:
        return None
    ids = (past.id, past.deal_id, past.table_id, past.table_number, past.record["game"])
    times = (past.ended_at, past.opens_at)
    return FinishedHand(*ids, past.chat_id, past.thread, *times, past.players, past.contest_id)
