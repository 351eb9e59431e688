"""How a hand or a lobby ends. The table's series says whether another follows."""

from dataclasses import replace

from bot.sessions import deadlines, opening, standings
from bot.sessions.changes import Change
from bot.sessions.contests import results
from bot.sessions.practice.results import conclude
from bot.sessions.revisions import publish, revise
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView, table_view
from bot.store import history, scores
from core import seating
from core.game import Result
from core.series import Closing, Practice, Sequel
from core.table import Clocks, Table


def finish(tx: Transaction, table: Table, result: Result, out: tuple[int, ...]) -> TableView:
    assert table.hand
    series, revision = table.series.after(table.hand), table.revision + 1
    if isinstance(series, Practice):
        series = conclude(tx, table, series)
    ended = replace(table, series=series, revision=revision, ended_at=tx.now)
    history.add(tx.db, ended, table.hand, result, tx.now)
    if table.contest:
        results.record(tx, ended, table.contest, result)
    elif not table.is_arranged:
        scores.add(tx.db, ended, result, tx.now)
    sequel = series.sequel(ended, None)
    view = _announce(tx, ended, None, sequel, out)
    points = {seat.player: gain for seat, gain in zip(table.seats, result.points, strict=True)}
    _carry_on(tx, replace(ended, last_hand_id=table.hand_id), sequel, points)
    return view


def call_off(tx: Transaction, table: Table, why: Closing) -> TableView:
    """End a hand or a lobby with no points moved. Those in the queue still get their game."""
    ended, sequel = replace(table, revision=table.revision + 1), table.series.sequel(table, why)
    view = _announce(tx, ended, why, sequel)
    _carry_on(tx, ended, sequel, {})
    return view


def close(tx: Transaction, table: Table, why: Closing) -> TableView:
    """End a table with no points moved."""
    view = _announce(tx, replace(table, revision=table.revision + 1), why, Sequel(False, why))
    tx.tables.remove(table.id)
    return view


def empty(tx: Transaction, before: Table, table: Table) -> TableView:
    """The last person has stood up. Any who were awaited can still wake it."""
    ended = replace(before, revision=before.revision + 1)
    view = _announce(tx, ended, Closing.EMPTY, Sequel(False, Closing.EMPTY))
    _rest(tx, replace(seating.rematch(table, {}), revision=ended.revision))
    return view


def _announce(
    tx: Transaction, ended: Table, why: Closing | None, sequel: Sequel, out: tuple[int, ...] = ()
) -> TableView:
    ends_match = ended.series.played > 0 and not sequel.goes_on
    view = replace(table_view(ended), closed=why)
    change = Change(view, knocked_out=out, ends_match=ends_match, cut_short=sequel.cut_short)
    return publish(tx, ended, change)


def _carry_on(tx: Transaction, ended: Table, sequel: Sequel, points: dict[int, int]) -> None:
    if ended.contest:
        return results.carry_on(tx, ended, ended.contest, sequel)
    if ended.is_arranged:
        return tx.tables.remove(ended.id)
    if sequel.goes_on:
        lobby = seating.same_seats(ended)
    elif ended.queue and ended.game_key in tx.options.games:
        if totals := ended.match_id and standings.of_match(tx, ended.match_id):
            points = {line.player: line.totals[-1] for line in totals.leaders_first}
        series = opening.series_of(ended.series.length)
        lobby = replace(seating.rematch(ended, points), series=series)
    else:
        return _rest(tx, seating.rematch(replace(ended, queue=()), {}))
    revise(tx, ended, opening.next_lobby(tx, lobby))
    return None


def _rest(tx: Transaction, table: Table) -> None:
    until = table.ended_at + deadlines.rest_seconds(table)
    if until <= tx.now:  # which it is if it has finished no hand
        return tx.tables.remove(table.id)
    return tx.tables.save(replace(table, is_resting=True, clocks=Clocks(tx.now, until)))
