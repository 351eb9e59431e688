"""A computer's turn: it thinks from its seat's view, and its moves come back as a command."""

from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from bot.sessions import questions
from bot.sessions.progress import advance
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.thinking import Question
from bot.sessions.transaction import Transaction
from core.game import Move


class ComputerMoves(NamedTuple):
    table_id: str
    hand_id: str
    made: int  # how many moves the hand had
    moves: dict[int, Move]  # by seat

    def run(self, tx: Transaction) -> None:
        table = tx.lock(self.table_id)
        hand = table.hand
        is_same = hand and (hand.id, len(hand.moves)) == (self.hand_id, self.made)
        if not (is_same and all(table.seats[seat].plays_itself for seat in self.moves)):
            raise Refused(Reason.MOVED_ON)
        for seat, move in self.moves.items():
            table = allowed(table.play_for(seat, move))
        advance(tx, replace(table, clocks=replace(table.clocks, computer_at=None)))


def think(tx: Transaction, table_id: str) -> ComputerMoves | None:
    """None unless it is time for one. It changes nothing, and locks nothing."""
    table = tx.tables.by_id(table_id)
    if not (table and table.hand) or (table.clocks.computer_at or float("inf")) > tx.now:
        return None
    state, made = table.hand.state, len(table.hand.moves)
    # So the same deal and moves get the same answer, which no player can work out.
    dice = sha256(f"computer {table.deal} {made}".encode()).digest()
    asked = {
        seat: Question(questions.choose, (table.game_key, state.view(seat), sitter.level, dice))
        for seat, sitter in enumerate(table.seats)
        if seat in state.waiting and sitter.plays_itself
    }
    moves = dict(zip(asked, tx.ask([*asked.values()]), strict=True))
    return ComputerMoves(table_id, table.hand_id, made, moves)
