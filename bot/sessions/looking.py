"""Questions about tables and finished hands. They lock nothing and change nothing."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction, hand_of, seat_of
from bot.sessions.views import PlayerView, TableView, Views, player_view, table_view, views_of
from bot.store import history, tables
from bot.store.history import HandSummary, PastHand
from bot.store.open_table import HAND_ID_LENGTH, OpenTable
from core.cards import parse_cards
from core.deck import MOST_PACKS, Cards
from core.match import Match
from core.replay import replay
from core.table import Table


@dataclass(frozen=True, slots=True)
class FinishedHand:
    """Who played it, and where. It has no room for a secret."""

    id: str
    commitment: str
    chat_id: int | None
    ended_at: float
    opens_at: float | None  # when the seed may be shown; None for never
    players: tuple[int, ...]


def tables_at(tx: Transaction, chat_id: int, thread: int) -> list[TableView]:
    return [*map(table_view, tables.at(tx.db, chat_id, thread))]


def has_others(tx: Transaction, chat_id: int, thread: int) -> bool:
    """Whether a place has any table but its first."""
    return any(opened.number > 1 for opened in tx.at(chat_id, thread))


def tables_in(tx: Transaction, chat_id: int) -> list[TableView]:
    return [*map(table_view, tables.in_chat(tx.db, chat_id))]


def tables_seating(tx: Transaction, player: int) -> list[TableView]:
    """Or queueing them."""
    return [*map(table_view, tables.seating(tx.db, player))]


def open_table(tx: Transaction, hand_id: str) -> TableView | None:
    opened = tx.by_hand(hand_id)
    return table_view(opened) if opened else None


def open_views(tx: Transaction, table_id: str) -> Views | None:
    opened = tables.by_id(tx.db, table_id)
    return views_of(opened) if opened else None


def finished_views(tx: Transaction, hand_id: str) -> Views | None:
    ended = replayed(tx, hand_id)
    return views_of(ended) if ended else None


def last_views_on(tx: Transaction, table_id: str) -> Views | None:
    ended = _reopened(history.last_on(tx.db, table_id))
    return views_of(ended) if ended else None


def own_invitation(tx: Transaction, player: int) -> TableView | None:
    """The invited table whose lobby they sit in."""
    lobbies = (t for t in tables_seating(tx, player) if t.is_invited and not t.is_dealt)
    return next((table for table in lobbies if player in table.people), None)


def invited_table(tx: Transaction, token: str) -> TableView | None:
    opened = tables.by_token(tx.db, token)
    return table_view(opened) if opened else None


def finished_table(tx: Transaction, hand_id: str) -> TableView | None:
    """The table as its hand ended."""
    ended = replayed(tx, hand_id)
    return table_view(ended) if ended else None


def as_player(tx: Transaction, hand_id: str, player: int) -> PlayerView:
    """A person's own view of a hand, open or finished."""
    if opened := tx.by_hand(hand_id) or replayed(tx, hand_id):
        seat = seat_of(opened, player)
        hand_of(opened)
        return player_view(opened, seat)
    raise Refused(Reason.TABLE_GONE)


def finished_hand(tx: Transaction, hand_id: str) -> FinishedHand | None:
    """By its id, or by any longer part of its commitment."""
    past = _finished(history.by_id(tx.db, hand_id[:HAND_ID_LENGTH]))
    return past if past and past.commitment.startswith(hand_id) else None


def last_hand_at(tx: Transaction, chat_id: int, thread: int) -> FinishedHand | None:
    return _finished(history.last_at(tx.db, chat_id, thread))


def last_hand_of(tx: Transaction, player: int) -> FinishedHand | None:
    return _finished(history.last_of(tx.db, player))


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


def _past(tx: Transaction, hand_id: str) -> PastHand:
    if past := history.by_id(tx.db, hand_id):
        return past
    raise Refused(Reason.NO_HAND_YET)


def _finished(past: PastHand | None) -> FinishedHand | None:
    if past is None:
        return None
    commitment = past.proof["commitment"]
    return FinishedHand(
        past.id, commitment, past.chat_id, past.ended_at, past.opens_at, past.players
    )


def replayed(tx: Transaction, hand_id: str) -> OpenTable | None:
    """It holds every secret, so it is not for front ends."""
    return _reopened(history.by_id(tx.db, hand_id))


def _reopened(past: PastHand | None) -> OpenTable | None:
    if past is None or past.chat_id is None:
        return None
    table = replace(_replay_text(json.dumps(past.record)), seats=past.seats)
    ended = past.ended_at
    opened = OpenTable(past.table_id, past.chat_id, past.thread, table, 0, ended, ended)
    match = Match(past.match_length, past.match_played)
    opened = replace(opened, number=past.table_number, revision=past.revision)
    return replace(opened, match_id=past.match_id, match=match)


@lru_cache(maxsize=256)
def _replay_text(record: str) -> Table:
    """The result and each player's last panel all ask for the same hand."""
    return replay(json.loads(record), ())
