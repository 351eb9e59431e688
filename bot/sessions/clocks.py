"""What happens when a table's time comes: a computer's move, a reminder or a timeout.

A turn's time runs only while its player could see it and could be heard.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.sessions import presence, questions, timing
from bot.sessions.endings import call_off, close
from bot.sessions.progress import advance, gather
from bot.sessions.refusals import allowed
from bot.sessions.revisions import save
from bot.sessions.thinking import Question
from bot.sessions.transaction import Closing, Transaction, hand_of
from bot.sessions.views import TableView, table_view
from bot.store import bookkeeping
from bot.store.open_table import OpenTable
from core import seating

UNSHOWN_SECONDS = 600
GRACE = 10  # seconds, for a player whose panel is behind
SLIGHT_DELAY = 5  # seconds added to a clock that are not worth a redraw


class NotYetHeard(Exception):
    """Time is up, but a move that was sent in time may still be on its way."""


@dataclass(frozen=True)
class Ring:
    """The clock's command."""

    table_id: str
    heard_until: float = float("inf")  # every move sent before this has been handled,
    behind: Mapping[int, float] = field(default_factory=dict)  # or, for these people, before this

    def run(self, tx: Transaction) -> TableView:
        opened = tx.lock(self.table_id)
        if (ahead := opened.turn_started - tx.now) > SLIGHT_DELAY:  # time has gone back
            restarted = replace(opened, turn_started=tx.now, deadline=opened.deadline - ahead)
            return advance(
                tx, replace(restarted, computer_at=None, remind_at=None, pass_at=None), opened.table
            )
        if opened.wake > tx.now:  # a move got there first
            return _quietly(tx, opened)
        if opened.table.hand is None:
            return _wake_lobby(tx, opened, self)
        if opened.computer_at:
            return _play_computers(tx, opened)
        if opened.pass_at:
            table, [seat] = opened.table, hand_of(opened).waiting
            assert table.game.empty_move
            return advance(tx, opened, allowed(table.apply(seat, table.game.empty_move)))
        if opened.deadline > tx.now:
            for front_end in tx.front_ends:
                front_end.half_time(tx, table_view(opened))
            return _quietly(tx, replace(opened, remind_at=None))
        return _run_out(tx, opened, self) if opened.has_clock else _lapse(tx, opened)


def deadline(tx: Transaction, table: TableView) -> float:
    """When time will be up, if those who have not seen the turn see it now."""
    if not (table.people_on_turn and table.has_clock) or tx.now < table.turn_started + 1:
        return table.deadline
    start = _clock_start(tx, table)
    return max(table.deadline, (tx.now if start is None else start) + table.turn_seconds)


def _clock_start(tx: Transaction, table: TableView) -> float | None:
    """None while someone has not been shown their turn or, in a pause, the next commitment."""
    starts = [table.turn_started, bookkeeping.back_at(tx.db)]
    for seat in table.timed_seats:
        if (since := presence.seen_since(tx, table, seat)) is None:
            return None
        starts.append(since)
    return max(starts)


def _play_computers(tx: Transaction, opened: OpenTable) -> TableView:
    table, hand = opened.table, hand_of(opened)
    asked = {
        seat: Question(questions.choose, (table.game_key, hand.view(seat), table.seats[seat].level))
        for seat in hand.waiting
        if table.seats[seat].plays_itself
    }
    for seat, move in zip(asked, tx.ask([*asked.values()]), strict=True):
        table = allowed(table.play_for(seat, move))
    return advance(tx, replace(opened, computer_at=None), table)


def _wake_lobby(tx: Transaction, opened: OpenTable, ring: Ring) -> TableView:
    table = opened.table
    if opened.is_pausing:
        waits = _if_time_is_not_up(tx, opened, timing.PAUSE_SECONDS, ring)
        return waits or advance(tx, opened, allowed(table.deal()))
    if opened.deadline <= tx.now:
        return close(tx, opened, Closing.EXPIRED)
    for player in table.held:  # the queue has waited for them long enough
        table = seating.without(table, player)
    return gather(tx, opened, seating.seat_the_queue(table))


def _lapse(tx: Transaction, opened: OpenTable) -> TableView:
    lapses_at = opened.turn_started + timing.ALONE_SECONDS
    if lapses_at <= tx.now:
        return close(tx, opened, Closing.LAPSED)
    return _quietly(tx, replace(opened, deadline=lapses_at))  # dealt by a release that had a clock


def _run_out(tx: Transaction, opened: OpenTable, ring: Ring) -> TableView:
    if waits := _if_time_is_not_up(tx, opened, opened.turn_seconds, ring):
        return waits
    table, hand = opened.table, hand_of(opened)
    asked = [Question(questions.time_out, (table.game_key, hand.view(s))) for s in hand.waiting]
    for seat, move in zip(hand.waiting, tx.ask(asked), strict=True):
        table = allowed(table.time_out(seat, move))
    if opened.match_id and table.is_deserted and not table.anyone_acted:
        return call_off(tx, opened, Closing.DESERTED)
    return advance(tx, opened, table)


def _if_time_is_not_up(
    tx: Transaction, opened: OpenTable, seconds: float, ring: Ring
) -> TableView | None:
    """The one rule. None: the players have had their `seconds`, seen and heard."""
    table = table_view(opened)
    start = _clock_start(tx, table)
    if start is None:
        trying_since = max(opened.turn_started, bookkeeping.back_at(tx.db))
        if tx.now >= trying_since + max(UNSHOWN_SECONDS, 2 * seconds):
            return close(tx, opened, Closing.UNSHOWN)
        return _quietly(tx, replace(opened, deadline=tx.now + seconds, remind_at=None))
    if start + seconds > tx.now:
        extended = replace(opened, deadline=start + seconds, remind_at=None)
        if start < opened.turn_started + SLIGHT_DELAY:
            return _quietly(tx, extended)
        return advance(tx, extended, opened.table)
    if any(
        end.owes_news(tx, table, seat) for end in tx.front_ends for seat in table.people_on_turn
    ):
        return _quietly(tx, replace(opened, deadline=tx.now + min(seconds, GRACE), remind_at=None))
    heard_until = (ring.behind.get(person, ring.heard_until) for person in opened.table.people)
    if min(ring.heard_until, *heard_until) < start + seconds:
        raise NotYetHeard
    return None


def _quietly(tx: Transaction, opened: OpenTable) -> TableView:
    """Save the clocks, with no new revision."""
    save(tx, opened, opened)
    return table_view(opened)
