"""The messages for a board, a challenge, a club night or an opening, and how urgent each is."""

from collections.abc import Iterator
from dataclasses import replace

from bot.chat.messages import ANSWER_SECONDS, KEEP_SECONDS, OutgoingMessage, Patience, Priority
from bot.chat.subjects import ReportPage
from bot.sessions import admission
from bot.sessions.contests import night_views
from bot.sessions.news import BoardMoved, ChallengeTried, News, NightMoved, NightNews, Opened
from bot.sessions.transaction import Transaction
from bot.store import chats, nights, viewers
from bot.store.boards import Board
from bot.store.nights import Night
from bot.store.outbox import Posting

BOARD_HOLD = 5  # seconds for which an edit waits for more to show
WAITING_HOLD = 15  # likewise, for the DM of each who waits for a round to end
TIMELY_SECONDS = 10  # after which the next round may have begun, and its panel must not be buried


def postings_for(tx: Transaction, news: News) -> Iterator[Posting]:
    match news:
        case BoardMoved(board, day, is_closed) if _may_speak(tx, board.chat_id):
            message = replace(board_message(board, day), patience=Patience.BOARD, is_quiet=True)
            yield replace(message, edit_only=is_closed).posting(tx.now, hold=BOARD_HOLD)
            if is_closed:
                line = _word(board.chat_id, board.thread, f"winners {board.chat_id} {day}")
                line = replace(line, patience=Patience.BOARD, lifetime=KEEP_SECONDS, is_quiet=True)
                yield line.posting(tx.now, hold=BOARD_HOLD)
        case ChallengeTried(challenge_id, maker, at):
            dm = _kept(maker, 0, f"challenge:{challenge_id}", f"deal {challenge_id} 1")
            yield replace(dm, patience=Patience.TABLE_EDIT).posting(tx.now, True, at - tx.now)
        case Opened(_, people, hand_id, night_id):
            path = f"table-opened {hand_id}" if hand_id else f"night-opened {night_id}"
            for person in people:
                yield replace(_word(person, 0, path), patience=Patience.BRIEF).posting(tx.now)
        case NightMoved(night, moment, people):
            yield from _in_group(tx, night, moment) if _may_speak(tx, night.chat_id) else ()
            yield from _in_dms(tx, night, moment, people)


def board_message(board: Board, day: int) -> OutgoingMessage:
    return _kept(board.chat_id, board.thread, f"board:{day}", f"board {board.chat_id} {day} day")


def night_message(night: Night, chat_id: int) -> OutgoingMessage:
    """Its one message, in its group or in an entrant's DM."""
    thread = night.thread if chat_id == night.chat_id else 0
    return _kept(chat_id, thread, f"night:{night.id}", f"night {night.id}")


def _in_group(tx: Transaction, night: Night, moment: NightNews) -> Iterator[Posting]:
    message = night_message(night, night.chat_id)
    is_result = moment is NightNews.ENDED and night.counted > 0
    # It must get through, however busy the group's own tables are.
    yield replace(message, priority=Priority.OVERDUE_REPLY).posting(tx.now, resend=is_result)
    paths = {
        NightNews.CALLED: f"call {night.id}",
        NightNews.ROUND: f"round {night.id} {night.round}",
    }
    if moment in paths:
        word = _word(night.chat_id, night.thread, paths[moment])
        yield replace(word, priority=Priority.OVERDUE_REPLY).posting(tx.now)


def _in_dms(
    tx: Transaction, night: Night, moment: NightNews, people: tuple[int, ...]
) -> Iterator[Posting]:
    if moment is NightNews.WAITING:
        yield from _while_waiting(tx, night, people)
    entered = nights.entrants_of(tx.db, night.id) if night.is_signing_up else {}
    for organiser in (p for p, each in entered.items() if each.is_organiser and p not in people):
        dm = replace(night_message(night, organiser), patience=Patience.TABLE_EDIT, edit_only=True)
        yield dm.posting(tx.now, hold=BOARD_HOLD)
    for person in () if moment in (NightNews.WAITING, NightNews.ROUND) else people:
        dm = replace(night_message(night, person), patience=Patience.BRIEF)
        if moment is NightNews.CHANGED:
            yield replace(dm, edit_only=True).posting(tx.now)
        else:  # If it can't reach them, the group's message is to say so.
            sign_up = night_message(night, night.chat_id) if moment is NightNews.ENTERED else None
            yield replace(dm, fallback=sign_up).posting(tx.now, resend=True)


def _while_waiting(tx: Transaction, night: Night, finished: tuple[int, ...]) -> Iterator[Posting]:
    view = night_views.of(tx, night)
    seated = {person for table in view.tables for person in table.people}
    in_page = {person for person in finished if viewers.is_looking(tx.db, person, tx.now)}
    for person in set(view.ready) - seated - in_page if seated else ():
        dm = night_message(night, person)
        if person in finished:
            dm = replace(dm, patience=Patience.BRIEF, lifetime=TIMELY_SECONDS)
            yield dm.posting(tx.now, resend=True)
        else:
            dm = replace(dm, patience=Patience.WAITING_PANEL, edit_only=True)
            yield dm.posting(tx.now, hold=WAITING_HOLD)


def _kept(chat_id: int, thread: int, key: str, path: str) -> OutgoingMessage:
    where = (chat_id, key, ReportPage(path), Priority.REPLY, thread)
    return OutgoingMessage(*where, lifetime=2 * KEEP_SECONDS)


def _word(chat_id: int, thread: int, path: str) -> OutgoingMessage:
    """Said once, and never edited."""
    return replace(_kept(chat_id, thread, path, path), final=True, lifetime=ANSWER_SECONDS)


def _may_speak(tx: Transaction, chat_id: int) -> bool:
    return not (chats.get(tx.db, chat_id).is_gone or admission.why_barred(tx, chat_id, 0))
