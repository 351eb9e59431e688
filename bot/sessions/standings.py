"""A match's totals, hand by hand. They come from the history, so that `/forget` reaches them."""

from dataclasses import dataclass
from itertools import accumulate

from bot.sessions.transaction import Transaction
from bot.store import history
from core.match import Ladder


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
    winners: tuple[Standing, ...]  # if it ends here; none in a draw
    ladder: Ladder | None = None  # which decides that, where there is one


def of_match(tx: Transaction, match_id: str, up_to: str | None = None) -> Standings | None:
    """`up_to` is the id of the last hand to count. None if no hand has been played."""
    hands = history.of_match(tx.db, match_id)
    hands = hands[: next((n for n, hand in enumerate(hands, 1) if hand.id == up_to), None)]
    if not hands:
        return None
    latest = {
        player: (hand.names[seat], seat)
        for hand in hands
        for seat, player in enumerate(hand.players)
    }
    lines = [
        Standing(player, name, tuple(accumulate(hand.gain_of(player) for hand in hands)), seat)
        for player, (name, seat) in latest.items()
    ]
    lines.sort(key=lambda line: -line.totals[-1])
    last = hands[-1]
    if ladder := last.ladder:
        ahead = [player for seat, player in enumerate(last.players) if seat % 2 in ladder.leaders]
        is_draw = len(ladder.leaders) > 1
    else:
        ahead = [line.player for line in lines if line.totals[-1] == lines[0].totals[-1]]
        is_draw = len(ahead) == len(lines)
    winners = tuple(line for line in lines if line.player in ahead and not is_draw)
    return Standings(last.id, tuple(lines), winners, ladder)
