"""A finished hand, gone through again for one of its players."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from bot.sessions import queries, questions
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.thinking import Question
from bot.sessions.transaction import Transaction
from bot.sessions.views import PlayerView, TableView, player_view, seat_of, table_view
from bot.store import history
from core.deck import Cards
from core.game import LEAST_COST, Ground, Move
from core.games import GAMES
from core.hand import By, Hand
from core.table import Table

LOOKS_BACK = 200  # hands, for the last that can be reviewed
MOST_LESSONS = 3


class Mark(NamedTuple):
    """One of the player's own moves. Chances are in percent, that their side wins."""

    place: int  # among all the hand's moves
    made: Move
    chance: int | None  # None for a bid, or once the winners are known
    best: Move
    best_chance: int | None
    by_clock: bool = False  # their time ran out
    by_auto: bool = False
    cost: float = 0  # where 1 is a certain win thrown away
    loss: float = 0  # in points
    grounds: tuple[Ground, ...] = ()  # for the best
    faults: tuple[Ground, ...] = ()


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
    ended, seat = reviewable(tx, hand_id, player)
    return _judged(tx, ended, seat)


def look_back(tx: Transaction, hand_id: str, player: int) -> LookBack:
    """At any hand that they played."""
    ended = _played(tx, hand_id, player)
    seat = seat_of(ended, player)
    view = player_view(ended, player)
    if ended.game.judge is None:
        return LookBack(view)
    return LookBack(view, _judged(tx, ended, seat), each_moment(ended))


def lessons(judged: Sequence[Mark]) -> list[Mark]:
    """The costliest moves, in the order that they were made."""
    costly = sorted((mark for mark in judged if mark.cost >= LEAST_COST), key=lambda m: -m.cost)
    return sorted(costly[:MOST_LESSONS])


def moments(tx: Transaction, hand_id: str, player: int) -> list[Moment]:
    """Before each move, and after the last."""
    ended, _ = reviewable(tx, hand_id, player)
    return each_moment(ended)


def each_moment(ended: Table) -> list[Moment]:
    found, seats = [], range(len(ended.seats))
    for hand in each_step(ended):
        cards = (tuple(filter(None, hand.state.view(seat).cards)) for seat in seats)
        found.append(Moment(table_view(replace(ended, hand=hand)), tuple(cards)))
    return found


def _played(tx: Transaction, hand_id: str, player: int) -> Table:
    if (ended := queries.replayed(history.by_id(tx.db, hand_id))) is None:
        raise Refused(Reason.NO_HAND_YET)
    if player not in ended.people:
        raise Refused(Reason.NOT_YOUR_HAND)
    return ended


def reviewable(tx: Transaction, hand_id: str, player: int) -> tuple[Table, int]:
    ended = _played(tx, hand_id, player)
    if ended.game.judge is None:
        raise Refused(Reason.NOTHING_TO_REVIEW)
    return ended, seat_of(ended, player)


@cached(LRUCache(32), key=lambda ended: (ended.hand_id, ended.hand.moves), lock=Lock())
def each_step(ended: Table) -> list[Hand]:
    assert ended.hand
    steps = [Hand.start(ended.hand_id, ended.game_key, ended.hand.setup)]
    for played in ended.hand.moves:
        steps.append(allowed(steps[-1].apply(*played)))
    return steps


def _judged(tx: Transaction, ended: Table, seat: int) -> tuple[Mark, ...]:
    game, steps, asked = ended.game, each_step(ended), {}
    moves = steps[-1].moves
    for place, (before, (mover, move, _)) in enumerate(zip(steps, moves, strict=False)):
        # A turn that the table skips, as after the rocket, was never theirs.
        if mover == seat and not game.is_plainly_empty(view := before.state.view(seat)):
            asked[place] = Question(questions.judge, (game.key, view, move))
    marks = []
    for place, found in zip(
        asked, tx.ask([*asked.values()], ended.seats[seat].player), strict=True
    ):
        if found:
            _, move, by = moves[place]
            best, rest = found.best, (by is By.CLOCK, by is By.AUTO, found.cost, found.loss)
            moves_and_chances = (move, percent(found.chance), best.move, percent(best.chance))
            marks.append(Mark(place, *moves_and_chances, *rest, best.grounds, found.faults))
    return tuple(marks)


def percent(chance: float | None) -> int | None:
    """Only what is certain is given as 0 or 100."""
    if chance is None:
        return None
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
