"""Commands of a hand in play, and the computer's advice."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.sessions import admission, offers, questions
from bot.sessions.lobby import lock_for
from bot.sessions.offers import Act
from bot.sessions.progress import advance
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.thinking import Question
from bot.sessions.transaction import Transaction, live
from bot.sessions.views import TableView, seat_of, state_of
from core.game import AnySeatView, Idea, Move, Refusal, Stamp, Why
from core.table import Table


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
        table = tx.lock(self.table_id)
        seat, move = seat_of(table, self.player), allowed(self._read(table))
        admission.admit_back(tx, table, self.player)
        return advance(tx, allowed(table.set_auto(seat, False).apply(seat, move)))

    def reading(self, tx: Transaction) -> Move | Refusal:
        """What it would be read as, with nothing locked or changed."""
        return self._read(live(tx.tables.by_id(self.table_id)))

    def rehearse(self, tx: Transaction) -> Move:
        """As it would be stored. Raises `Refused` if it would be. Nothing is locked or changed."""
        table = live(tx.tables.by_id(self.table_id))
        move = allowed(self._read(table))
        allowed(table.apply(seat_of(table, self.player), move))
        return move

    def _read(self, table: Table) -> Move | Refusal:
        if self.hand_id not in (None, table.hand_id):
            return Refusal(Reason.MOVED_ON)
        seat = seat_of(table, self.player)
        seen = table.revision if self.revision is None else self.revision
        if not table.turn_revision <= seen <= table.revision:
            return Refusal(Reason.MOVED_ON)
        return table.why_stale(seat, self.stamp) or table.read(seat, self.move)


def set_auto(tx: Transaction, table_id: str, player: int, on: bool | None = None) -> TableView:
    """With `on` None, the other way from now."""
    table = lock_for(tx, table_id, player, Act.AUTO)
    admission.admit_back(tx, table, player)
    seat = seat_of(table, player)
    on = not table.seats[seat].auto if on is None else on
    if on and not table.series.allows_help:
        raise Refused(Reason.NO_HELP)
    return advance(tx, table.set_auto(seat, on))


def refresh(tx: Transaction, table_id: str) -> TableView:
    """A new revision with no change of its own, as when a player asks to be passed for."""
    return advance(tx, tx.lock(table_id))


def require_turn(tx: Transaction, table_id: str, player: int, stamp: Stamp | None) -> AnySeatView:
    table = live(tx.tables.by_id(table_id))
    seat, state = seat_of(table, player), state_of(table)
    allowed(table.why_stale(seat, stamp))
    if seat not in state.waiting:
        raise Refused(Why.NOT_YOUR_TURN)
    return state.view(seat)


def advise(tx: Transaction, table: TableView, player: int, stamp: Stamp | None) -> Sequence[Idea]:
    """Best first."""
    offers.require(table, player, Act.HINT)
    view = require_turn(tx, table.id, player, stamp)
    ideas: Sequence[Idea] = tx.ask([Question(questions.advise, (table.game_key, view))], player)[0]
    return ideas


def note_hint(tx: Transaction, table_id: str, player: int) -> None:
    """Against computers, where the hand may become a challenge, which then says so."""
    tx.tables.save(tx.lock(table_id).with_help_for([player]))
