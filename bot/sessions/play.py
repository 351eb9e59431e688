"""Commands of a hand in play, and the computer's advice."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.sessions import questions
from bot.sessions.progress import advance
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.thinking import Question
from bot.sessions.transaction import Transaction, hand_of, seat_of
from bot.sessions.views import TableView
from bot.store import tables
from bot.store.open_table import OpenTable
from core.game import AnySeatView, Idea, Move, Refusal, Stamp, Why


@dataclass(frozen=True)
class MakeMove:
    """It also takes the seat back from the computer."""

    table_id: str
    player: int
    move: Move  # as typed, or in its standard spelling
    stamp: Stamp | None = None  # the turn and price that it was meant for
    revision: int | None = None  # or else the revision that its player had before them,
    hand_id: str | None = None  # and its hand

    def run(self, tx: Transaction) -> TableView:
        opened = tx.lock(self.table_id)
        seat, move = seat_of(opened, self.player), allowed(self._read(opened))
        return advance(tx, opened, allowed(opened.table.set_auto(seat, False).apply(seat, move)))

    def reading(self, tx: Transaction) -> Move | Refusal:
        """What it would be read as, with nothing locked or changed."""
        return self._read(_peek(tx, self.table_id))

    def rehearse(self, tx: Transaction) -> Move:
        """As it would be stored. Raises `Refused` if it would be. Nothing is locked or changed."""
        opened = _peek(tx, self.table_id)
        move = allowed(self._read(opened))
        allowed(opened.table.apply(seat_of(opened, self.player), move))
        return move

    def _read(self, opened: OpenTable) -> Move | Refusal:
        if self.hand_id not in (None, opened.hand_id):
            return Refusal(Reason.MOVED_ON)
        table, seat = opened.table, seat_of(opened, self.player)
        seen = opened.revision if self.revision is None else self.revision
        if not opened.turn_revision <= seen <= opened.revision:
            return Refusal(Reason.MOVED_ON)
        return table.why_stale(seat, self.stamp) or table.read(seat, self.move)


@dataclass(frozen=True)
class SetAuto:
    table_id: str
    player: int
    on: bool | None = None  # None: the other way from now

    def run(self, tx: Transaction) -> TableView:
        opened = tx.lock(self.table_id)
        seat = seat_of(opened, self.player)
        hand_of(opened)
        on = not opened.table.seats[seat].auto if self.on is None else self.on
        return advance(tx, opened, opened.table.set_auto(seat, on))


@dataclass(frozen=True)
class Refresh:
    """A new revision with no change of its own, as when a player asks to be passed for."""

    table_id: str

    def run(self, tx: Transaction) -> TableView:
        opened = tx.lock(self.table_id)
        return advance(tx, opened, opened.table)


def require_turn(tx: Transaction, table_id: str, player: int, stamp: Stamp | None) -> AnySeatView:
    opened = _peek(tx, table_id)
    seat, hand = seat_of(opened, player), hand_of(opened)
    allowed(opened.table.why_stale(seat, stamp))
    if seat not in hand.waiting:
        raise Refused(Why.NOT_YOUR_TURN)
    return hand.view(seat)


def advise(tx: Transaction, table: TableView, player: int, stamp: Stamp | None) -> Sequence[Idea]:
    """Best first."""
    if not table.rules.hints:
        raise Refused(Reason.HINTS_OFF)
    view = require_turn(tx, table.id, player, stamp)
    ideas: Sequence[Idea] = tx.ask([Question(questions.advise, (table.game_key, view))], player)[0]
    return ideas


def _peek(tx: Transaction, table_id: str) -> OpenTable:
    if opened := tables.by_id(tx.db, table_id):
        return opened
    raise Refused(Reason.TABLE_GONE)
