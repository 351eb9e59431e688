"""A match's totals, hand by hand. They come from the history, so that `/forget` reaches them."""

from dataclasses import dataclass
from itertools import accumulate

from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import history
from core.game import Carry, Verdict
from core.games import GAMES


@dataclass(frozen=True, slots=True)
class Standing:
    player: int
    name: str
    totals: tuple[int, ...]  # after each hand
    seat: int  # in their last


@dataclass(frozen=True, slots=True)
class Standings:
    last_hand_id: str
    leaders_first: tuple[Standing, ...]  # by points
    by_seat: tuple[Standing, ...]  # in the last hand
    winners: tuple[Standing, ...]  # if it ends here; none in a draw
    carry: Carry | None  # which decides that, in a game that has any
    is_final: bool  # by the game's own rules

    def totals_at(self, table: TableView) -> list[int]:
        """By seat. Only a finished hand can have seats of people who were forgotten."""
        if table.hand_id == self.last_hand_id:
            return [line.totals[-1] for line in self.by_seat]
        totals = {line.player: line.totals[-1] for line in self.leaders_first}
        return [totals.get(seat.player, 0) for seat in table.seats]


def of_match(tx: Transaction, match_id: str, up_to: str | None = None) -> Standings | None:
    """`up_to` is the id of the last hand to count. None if no hand has been played."""
    hands = history.of_match(tx.db, match_id)
    hands = hands[: next((n for n, hand in enumerate(hands, 1) if hand.id == up_to), None)]
    if not hands:
        return None
    latest = {
        entrant: (hand.names[seat], seat)
        for hand in hands
        for seat, entrant in enumerate(hand.entrants)
    }
    lines = {
        entrant: Standing(
            entrant.player, name, tuple(accumulate(h.points.get(entrant, 0) for h in hands)), seat
        )
        for entrant, (name, seat) in latest.items()
    }
    ranked = sorted(lines.values(), key=lambda line: -line.totals[-1])
    last = hands[-1]
    seated = [lines[entrant] for entrant in last.entrants]
    judge = GAMES[last.game].verdict
    verdict = judge(last.carry) if judge and last.carry else Verdict((), False)
    ahead = [seated[seat] for seat in verdict.ahead]
    if not judge and ranked[0].totals[-1] != ranked[-1].totals[-1]:
        ahead = [line for line in ranked if line.totals[-1] == ranked[0].totals[-1]]
    ranks = (tuple(ranked), tuple(seated), tuple(ahead))
    return Standings(last.id, *ranks, last.carry, verdict.is_final)
