"""What the end of a practice hand means for its lesson, and how it compares with the real one."""

from dataclasses import replace
from typing import NamedTuple

from bot.sessions import questions, review
from bot.sessions.contests import calendar
from bot.sessions.refusals import Reason, Refused
from bot.sessions.thinking import Question
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView, seat_of, table_view
from bot.store import lessons
from bot.store.lessons import Lesson
from core.game import LEAST_COST, Move
from core.hand import Hand
from core.series import Practice
from core.table import Table


class Attempt(NamedTuple):
    move: Move
    points: int  # that the hand then made


class BothAttempts(NamedTuple):
    practice: Practice
    before: TableView  # at the turn
    real: Attempt
    again: Attempt
    was_helped: bool


def compare(tx: Transaction, hand_id: str, person: int) -> BothAttempts:
    again, seat = review.reviewable(tx, hand_id, person)
    if not isinstance(practice := again.series, Practice):
        raise Refused(Reason.NO_SUCH_REPORT)
    real, _ = review.reviewable(tx, practice.hand_id, person)

    def attempt(hand: Hand | None) -> Attempt:
        assert hand and hand.state.result
        move = hand.moves[_place_tried(hand, seat, practice)].move
        return Attempt(move, hand.state.result.points[seat])

    before = table_view(replace(real, hand=review.each_step(real)[practice.place]))
    attempts = attempt(real.hand), attempt(again.hand)
    return BothAttempts(practice, before, *attempts, person in again.helped)


def conclude(tx: Transaction, table: Table, practice: Practice) -> Practice:
    assert table.hand
    seat = seat_of(table, person := table.people[0])
    place = _place_tried(table.hand, seat, practice)
    view, move = review.each_step(table)[place].state.view(seat), table.hand.moves[place].move
    [judged] = tx.ask([Question(questions.judge, (table.game_key, view, move))])
    is_right = person not in table.helped and (judged is None or judged.cost < LEAST_COST)
    lesson = Lesson(practice.hand_id, practice.place)
    lessons.note_try(tx.db, person, lesson, calendar.today(tx), is_right)
    return replace(practice, is_right=is_right)


def _place_tried(hand: Hand, seat: int, practice: Practice) -> int:
    """Of the seat's first move. Where several seats choose at once, others may come before it."""
    later = enumerate(hand.moves[practice.place :], practice.place)
    return next(place for place, played in later if played.seat == seat)
