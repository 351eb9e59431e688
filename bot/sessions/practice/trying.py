"""Playing a turn of a finished hand again, and bringing a person's lessons back."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from bot.sessions import admission, endings, opening, queries, review
from bot.sessions.contests import calendar
from bot.sessions.progress import advance
from bot.sessions.refusals import Reason, Refused
from bot.sessions.review import Mark
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView, table_view
from bot.store import history, lessons
from bot.store.lessons import Lesson
from core.company import Seat
from core.seating import spare_computers
from core.series import Closing, Practice
from core.table import Clocks, Table


def keep_lessons(tx: Transaction, person: int, hand_id: str, marks: Sequence[Mark]) -> None:
    """Those of a review that they are shown: their own moves, in a real hand."""
    own = [mark for mark in review.lessons(marks) if not (mark.by_clock or mark.by_auto)]
    ended = queries.finished_table(tx, hand_id)
    if ended and not isinstance(ended.series, Practice):
        found = (Lesson(hand_id, mark.place) for mark in own)
        lessons.add(tx.db, person, found, calendar.today(tx) + 1)


def next_lesson(tx: Transaction, who: Seat) -> TableView | None:
    """Or the one that they are in the middle of. None if none is due."""
    for table in _practising(tx, who.player):
        return table_view(table)
    for lesson in lessons.due(tx.db, who.player, calendar.today(tx)):
        ended = queries.finished_table(tx, lesson.hand_id)
        if ended and ended.game_key in tx.options.games:
            return play_from(tx, who, lesson)
    return None


def play_from(tx: Transaction, who: Seat, lesson: Lesson) -> TableView:
    """It takes the place of any practice that they have left unfinished."""
    admission.admit_alone(tx, who.player)
    ended, seat = review.reviewable(tx, lesson.hand_id, who.player)
    past, steps = history.by_id(tx.db, lesson.hand_id), review.each_step(ended)
    if lesson.place >= len(steps) or seat not in steps[lesson.place].state.waiting:
        raise Refused(Reason.NO_SUCH_LESSON)
    hand = replace(steps[lesson.place], id=opening.new_id())
    for other in _practising(tx, who.player):
        if other.hand and (other.deal, other.hand.moves) == (ended.deal, hand.moves):
            return table_view(other)
        endings.close(tx, tx.lock(other.id), Closing.CANCELLED)
    assert past
    opening.offered(tx, ended.game)
    table = replace(
        Table.around(hand, _against_computers(ended.seats, seat, who)),
        id=uuid4().hex,
        turn_seconds=tx.options.turn_seconds,
        series=Practice(opening.new_id(), *lesson, past.opens_at, hand.setup.carry),
        clocks=Clocks(tx.now, tx.now),
    )
    return advance(tx, table)


def _practising(tx: Transaction, person: int) -> list[Table]:
    return [table for table in tx.tables.seating(person) if isinstance(table.series, Practice)]


def _against_computers(seats: Sequence[Seat], own: int, who: Seat) -> tuple[Seat, ...]:
    """Those of the real hand stay as they were, and hard ones take the other people's seats."""
    free = spare_computers(seats)
    return tuple(
        who if place == own else seat if seat.is_computer else Seat(next(free))
        for place, seat in enumerate(seats)
    )
