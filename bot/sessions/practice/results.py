"""What the end of a practice hand means for its lesson."""

from dataclasses import replace

from bot.sessions import questions, review
from bot.sessions.contests import calendar
from bot.sessions.thinking import Question
from bot.sessions.transaction import Transaction
from bot.sessions.views import seat_of
from bot.store import lessons
from bot.store.lessons import Lesson
from core.game import LEAST_COST
from core.hand import Hand
from core.series import Practice
from core.table import Table


def conclude(tx: Transaction, table: Table, practice: Practice) -> Practice:
    assert table.hand
    seat = seat_of(table, person := table.people[0])
    place = place_tried(table.hand, seat, practice)
    view, move = review.each_step(table)[place].state.view(seat), table.hand.moves[place].move
    [judged] = tx.ask([Question(questions.judge, (table.game_key, view, move))])
    is_right = person not in table.helped and (judged is None or judged.cost < LEAST_COST)
    lesson = Lesson(practice.hand_id, practice.place)
    lessons.note_try(tx.db, person, lesson, calendar.today(tx), is_right)
    return replace(practice, is_right=is_right)


def place_tried(hand: Hand, seat: int, practice: Practice) -> int:
    """Of the seat's first move. Where several seats choose at once, others may come before it."""
    later = enumerate(hand.moves[practice.place :], practice.place)
    return next(place for place, played in later if played.seat == seat)
