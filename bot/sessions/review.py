"""A finished hand, gone through again for one of its players."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from bot.sessions import looking, questions
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.thinking import Question
from bot.sessions.transaction import Transaction, hand_of, seat_of
from bot.sessions.views import PlayerView, TableView, player_view, table_view
from bot.store import history
from bot.store.open_table import OpenTable
from core.deck import Cards
from core.game import Move
from core.games import GAMES
from core.table import Table

LOOKS_BACK = 200  # hands, for the last that can be reviewed
MOST_LESSONS = 3
LEAST_COST = 5  # points of chance; less is within the network's own error


class Mark(NamedTuple):
    """One of the player's own moves. Chances are in percent, that their side wins."""

    place: int  # among all the hand's moves
    made: Move
    chance: int
    best: Move
    best_chance: int
    by_clock: bool = False  # their time ran out
    by_auto: bool = False

    @property
    def cost(self) -> int:
        return self.best_chance - self.chance


@dataclass(frozen=True, slots=True)
class Moment:
    """With every hand open, so only for a finished hand of a game that ends by showing them."""

    table: TableView
    hands: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class LookBack:
    view: PlayerView  # as the hand ended
    marks: tuple[Mark, ...] = ()
    moments: Sequence[Moment] = ()  # none for a game that is not reviewed


def last_to_review(tx: Transaction, player: int) -> str:
    for hand in history.recent_of(tx.db, player, LOOKS_BACK):
        if GAMES[hand.game].judge:
            return hand.id
    raise Refused(Reason.NOTHING_TO_REVIEW)


def marks(tx: Transaction, hand_id: str, player: int) -> tuple[Mark, ...]:
    ended, seat = _reviewable(tx, hand_id, player)
    return _judged(tx, ended.table, seat)


def look_back(tx: Transaction, hand_id: str, player: int) -> LookBack:
    """At any hand that they played."""
    ended = _played(tx, hand_id, player)
    seat = seat_of(ended, player)
    view = player_view(ended, seat)
    if ended.table.game.judge is None:
        return LookBack(view)
    return LookBack(view, _judged(tx, ended.table, seat), _moments(ended))


def lessons(judged: Sequence[Mark]) -> list[Mark]:
    """The costliest moves, in the order that they were made."""
    costly = sorted((mark for mark in judged if mark.cost >= LEAST_COST), key=lambda m: -m.cost)
    return sorted(costly[:MOST_LESSONS])


def moments(tx: Transaction, hand_id: str, player: int) -> list[Moment]:
    """Before each move, and after the last."""
    ended, _ = _reviewable(tx, hand_id, player)
    return _moments(ended)


def _moments(ended: OpenTable) -> list[Moment]:
    found = []
    for table in _states(ended.table):
        then, seats = replace(ended, table=table), range(len(table.seats))
        hands = (tuple(filter(None, hand_of(then).view(seat).cards)) for seat in seats)
        found.append(Moment(table_view(then), tuple(hands)))
    return found


def _played(tx: Transaction, hand_id: str, player: int) -> OpenTable:
    if (ended := looking.replayed(tx, hand_id)) is None:
        raise Refused(Reason.NO_HAND_YET)
    if player not in ended.table.people:
        raise Refused(Reason.NOT_YOUR_HAND)
    return ended


def _reviewable(tx: Transaction, hand_id: str, player: int) -> tuple[OpenTable, int]:
    ended = _played(tx, hand_id, player)
    if ended.table.game.judge is None:
        raise Refused(Reason.NOTHING_TO_REVIEW)
    return ended, seat_of(ended, player)


@cached(LRUCache(32), key=lambda ended: (ended.setup, ended.moves, ended.seats), lock=Lock())
def _states(ended: Table) -> list[Table]:
    assert ended.setup
    states = [replace(ended, moves=(), hand=ended.game.start(ended.setup))]
    for seat, move in ended.moves:
        states.append(allowed(states[-1].apply(seat, move)))
    return states


def _judged(tx: Transaction, ended: Table, seat: int) -> tuple[Mark, ...]:
    game, states, asked = ended.game, _states(ended), {}
    for place, (table, (mover, move)) in enumerate(zip(states, ended.moves, strict=False)):
        # A turn that the table skips, as after the rocket, was never theirs.
        if mover == seat and table.hand and not game.is_plainly_empty(table.hand.view(seat)):
            asked[place] = Question(questions.judge, (game.key, table.hand.view(seat), move))
    judgements = tx.ask([*asked.values()], ended.seats[seat].player)
    return tuple(
        Mark(
            place,
            ended.moves[place].move,
            percent(found.chance),
            found.best,
            percent(found.best_chance),
            place in ended.timed_out,
            place in ended.auto_played,
        )
        for place, found in zip(asked, judgements, strict=True)
        if found
    )


def percent(chance: float) -> int:
    """Only what is certain is given as 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
