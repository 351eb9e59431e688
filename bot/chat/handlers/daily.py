"""`/daily` and `/challenge`."""

from dataclasses import replace

from bot.chat.handlers import reports
from bot.chat.handlers.finding import find_table, named_game, replied_hand
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.intents import SWITCH
from bot.chat.messages import Priority
from bot.chat.news import board_message
from bot.chat.subjects import Phrase, ReportPage
from bot.games.contests import commands
from bot.games.contests.days import LINK
from bot.sessions import lobby
from bot.sessions.contests import boards, calendar, challenges, daily, dealing
from bot.sessions.refusals import Refused
from bot.store import boards as stored_boards
from bot.store.boards import Board
from core.spelling import squeezed


def ask(responder: Responder) -> None:
    if SWITCH.get(squeezed(responder.action.arg)) is False:
        _leave_boards(responder)
    elif responder.intent.is_private:
        play(responder, responder.action.arg)
    else:
        _post_board(responder)


def play(responder: Responder, game_name: str) -> None:
    game = dealing.game_or_usual(responder.tx, named_game(game_name))
    reports.show_table_or(
        responder, daily.play(responder.tx, responder.seat, game), f"day {game.key}"
    )


def play_from_board(responder: Responder) -> None:
    """The answer to the tap opens their DM, and starts the deal there."""
    reports.require_member(responder)
    tx, intent = responder.tx, responder.intent
    game_key = commands.board(tx, responder.sender.id, responder.action.arg, intent.thread)
    if intent.is_private:
        play(responder, game_key)
    else:
        responder.after.opens = LINK + game_key


def challenge(responder: Responder) -> None:
    if not responder.intent.is_private:
        raise Refused(ChatReason.CHALLENGE_IN_DM)
    hand_id = responder.action.hand or replied_hand(responder.tx, responder.intent) or ""
    reports.show(responder, f"link {challenges.make(responder.tx, responder.sender.id, hand_id)}")


def accept(responder: Responder, challenge_id: str) -> None:
    table = challenges.accept(responder.tx, responder.seat, challenge_id)
    reports.show_table_or(responder, table, f"deal {challenge_id} 1")


def give_up(responder: Responder) -> None:
    table = lobby.give_up(responder.tx, find_table(responder).id, responder.sender.id)
    if table.series.kind == "daily":
        responder.edit_pressed(ReportPage(f"day {table.game_key}"))
    else:
        responder.edit_pressed(ReportPage(f"deal {table.series.id} 1"))


def _post_board(responder: Responder) -> None:
    tx, game = responder.tx, dealing.game_or_usual(responder.tx, named_game(responder.action.arg))
    board = Board(*responder.place, game.key)
    responder.settle_in()
    boards.join(tx, board, responder.sender.id)
    message = board_message(board, calendar.today(tx))
    responder.post(replace(message, priority=Priority.OVERDUE_REPLY), resend=True)


def _leave_boards(responder: Responder) -> None:
    """In a DM, every group's."""
    tx, me = responder.tx, responder.sender.id
    for board in stored_boards.of_person(tx.db, me):
        if responder.intent.is_private or board.chat_id == responder.chat_id:
            boards.leave(tx, board.chat_id, me)
    responder.tell(Phrase("board-left"))
