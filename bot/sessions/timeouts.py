"""What happens when a table's time comes: a reminder, a timeout, a deal or its end.

A turn's time runs only while its player could see it and could be heard.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from bot.sessions import endings, presence, questions
from bot.sessions.deadlines import PAUSE_SECONDS
from bot.sessions.progress import advance, gather
from bot.sessions.refusals import allowed
from bot.sessions.thinking import Question
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView, state_of, table_view
from bot.store import uptime
from core import seating
from core.series import Closing
from core.table import Clocks, Table

UNSHOWN_SECONDS = 600
GRACE = 10  # seconds, for a player whose panel is behind
SLIGHT_DELAY = 5  # seconds added to a clock that are not worth a redraw


class NotYetHeard(Exception):
    """Time is up, but a move that was sent in time may still be on its way."""


@dataclass(frozen=True)
class ClockCommand:
    table_id: str
    heard_until: float = float("inf")  # every move sent before this has been handled,
    behind: Mapping[int, float] = field(default_factory=dict)  # or, for these people, before this

    def run(self, tx: Transaction) -> None:
        if (table := tx.tables.lock(self.table_id)) is None:
            return
        clocks = table.clocks
        if (ahead := clocks.started - tx.now) > SLIGHT_DELAY:  # time has gone back
            table = replace(table, clocks=Clocks(tx.now, clocks.deadline - ahead))
            (tx.tables.save if table.is_resting else partial(advance, tx))(table)
        elif clocks.wake > tx.now or clocks.computer_at:  # a move got there first, or is coming
            tx.tables.save(table)
        elif table.is_resting:
            tx.tables.remove(table.id)
        elif table.hand:
            self._in_play(tx, table)
        elif table.is_pausing:
            if self._is_time_up(tx, table, PAUSE_SECONDS):
                advance(tx, table.dealt())
        elif clocks.deadline <= tx.now:
            endings.close(tx, table, Closing.EXPIRED)
        else:  # the queue has waited long enough for those whose seats are held
            gather(tx, seating.seat_the_queue(seating.without(table, table.held)))

    def _in_play(self, tx: Transaction, table: Table) -> None:
        waiting = state_of(table).waiting
        if table.clocks.pass_at and table.game.empty_move:
            advance(tx, allowed(table.play_for(waiting[0], table.game.empty_move)))
        elif table.clocks.deadline > tx.now:
            for front_end in tx.front_ends:
                front_end.half_time(tx, table_view(table))
            tx.tables.save(_due(table, table.clocks.deadline))
        elif not table.has_clock:
            endings.close(tx, table, Closing.TIME_UP if table.contest else Closing.LAPSED)
        elif self._is_time_up(tx, table, table.turn_seconds):
            asked = (
                (table.game_key, state_of(table).view(n), table.seats[n].level) for n in waiting
            )
            moves = tx.ask([Question(questions.time_out, each) for each in asked])
            played = table
            for seat, move in zip(waiting, moves, strict=True):
                played = allowed(played.time_out(seat, move))
            if table.match_id and played.is_deserted and not played.anyone_acted:
                endings.call_off(tx, table, Closing.DESERTED)
            else:
                advance(tx, played)

    def _is_time_up(self, tx: Transaction, table: Table, seconds: float) -> bool:
        """The one rule: the players have had their `seconds`, seen and heard. If not, it waits."""
        view = table_view(table)
        start, seats = _clock_start(tx, view), view.people_on_turn
        if start is None:
            trying_since = max(table.clocks.started, uptime.back_at(tx.db))
            if tx.now >= trying_since + max(UNSHOWN_SECONDS, 2 * seconds):
                endings.close(tx, table, Closing.UNSHOWN)
            else:
                tx.tables.save(_due(table, tx.now + seconds))
        elif start + seconds > tx.now:
            if start < table.clocks.started + SLIGHT_DELAY:
                tx.tables.save(_due(table, start + seconds))
            else:
                advance(tx, _due(table, start + seconds))
        elif any(end.owes_news(tx, view, seat) for end in tx.front_ends for seat in seats):
            tx.tables.save(_due(table, tx.now + min(seconds, GRACE)))
        else:
            heard_until = [self.behind.get(person, self.heard_until) for person in table.people]
            if min(self.heard_until, *heard_until, float("inf")) < start + seconds:
                raise NotYetHeard
            return True
        return False


def deadline(tx: Transaction, table: TableView) -> float:
    """When time will be up, if those who have not seen the turn see it now."""
    if tx.now < table.turn_started + 1 or not (table.people_on_turn and table.has_clock):
        return table.deadline
    start = _clock_start(tx, table)
    return max(table.deadline, (tx.now if start is None else start) + table.turn_seconds)


def _clock_start(tx: Transaction, table: TableView) -> float | None:
    """None while someone has not been shown their turn or, in a pause, the next commitment."""
    starts = [table.turn_started, uptime.back_at(tx.db)]
    for seat in table.timed_seats:
        if (since := presence.seen_since(tx, table, seat)) is None:
            return None
        starts.append(since)
    return max(starts)


def _due(table: Table, at: float) -> Table:
    return replace(table, clocks=replace(table.clocks, deadline=at, remind_at=None))
