"""How a hand ends, and whether its table goes on to another."""

from collections import Counter
from dataclasses import replace

from bot.sessions import timing
from bot.sessions.revisions import new_shuffle, publish, remove, save
from bot.sessions.transaction import Change, Closing, Transaction
from bot.sessions.views import TableView, table_view
from bot.store import chats, history, scores
from bot.store.open_table import NO_CHAT, OpenTable
from core import seating
from core.game import Result
from core.match import Match


def finish(tx: Transaction, opened: OpenTable, result: Result, out: tuple[int, ...]) -> TableView:
    table, match = opened.table, replace(opened.match, played=opened.match.played + 1)
    assert table.hand
    opened = replace(opened, match=match)
    scores.add(tx.db, opened.chat_id, table, result, tx.now)
    history.add(tx.db, opened, table.hand, result, tx.now)
    ladder, why = table.hand.public().next_ladder, None
    has_more = match.played < match.length and not (ladder and ladder.is_passed)
    if has_more:
        if table.is_deserted or (table.away and not table.anyone_acted):
            why = Closing.DESERTED
        elif table.all_agree(match.stop_votes):
            why = Closing.STOPPED
    goes_on = has_more and why is None
    ends_match = opened.match_id is not None and not goes_on
    view = publish(
        tx, Change(table_view(opened), knocked_out=out, ends_match=ends_match, cut_short=why)
    )
    points = Counter({seat.player: result.points[n] for n, seat in enumerate(table.seats)})
    _carry_on(tx, opened, goes_on, _match_totals(tx, opened) if ends_match else points)
    return view


def call_off(tx: Transaction, opened: OpenTable, why: Closing) -> TableView:
    """End a hand or a lobby with no points moved. Those in the queue still get their game."""
    is_wanted = opened.match_id is not None and not opened.table.all_agree(opened.match.stop_votes)
    goes_on = why is Closing.DROPPED and is_wanted
    view = _announce_closing(tx, opened, why, ends_match=not goes_on)
    _carry_on(tx, replace(opened, revision=view.revision), goes_on, _match_totals(tx, opened))
    return view


def close(tx: Transaction, opened: OpenTable, why: Closing) -> TableView:
    """End a table with no points moved."""
    view = _announce_closing(tx, opened, why, ends_match=True)
    remove(tx, replace(opened, revision=view.revision))
    return view


def _announce_closing(
    tx: Transaction, opened: OpenTable, why: Closing, ends_match: bool
) -> TableView:
    view = replace(table_view(opened), revision=opened.revision + 1, closed=True)
    tx.closed[opened.id] = why
    ends_match = ends_match and opened.match.played > 0
    return publish(tx, Change(view, closed=why, ends_match=ends_match, cut_short=why))


def _match_totals(tx: Transaction, opened: OpenTable) -> Counter[int]:
    totals: Counter[int] = Counter()
    for hand in history.of_match(tx.db, opened.match_id) if opened.match_id else ():
        totals.update({entrant.player: points for entrant, points in hand.points.items()})
    return totals


def _carry_on(tx: Transaction, ended: OpenTable, in_match: bool, points: Counter[int]) -> None:
    """Open the next hand's lobby, if a match or a queue calls for one."""
    if not (in_match or (ended.table.queue and ended.table.game_key in tx.options.games)):
        remove(tx, ended)
        return
    rules, seconds = ended.table.rules, ended.turn_seconds
    if ended.chat_id != NO_CHAT:
        chat = chats.get(tx.db, ended.chat_id)
        rules, seconds = chat.rules, timing.turn_seconds(tx, chat)
    if in_match:
        table = seating.next_in_match(ended.table, rules, new_shuffle())
        opened = replace(ended, table=table, match=replace(ended.match, stop_votes=()))
    else:
        table = seating.rematch(ended.table, rules, new_shuffle(), points)
        opened = replace(ended, table=table, match=Match(ended.match.length), match_id=None)
    opened = replace(
        opened,
        revision=ended.revision + 1,
        turn_seconds=seconds,
        turn_started=tx.now,
        deadline=tx.now + timing.LOBBY_SECONDS,
        computer_at=None,
        pass_at=None,
        seen=(),
    )
    opened = timing.in_lobby(tx, opened, was_pausing=False)
    save(tx, opened, ended)
    seated = tuple(player for player in ended.table.queued if player in table.people)
    out = tuple({*ended.table.people} - {*table.people, *table.held, *ended.table.leaving})
    publish(tx, Change(table_view(opened), follows=ended.hand_id, from_queue=seated, made_way=out))
