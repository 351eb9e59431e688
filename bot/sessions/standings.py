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
    ids = list(hands)[: list(hands).index(up_to) + 1 if up_to in hands else None]
    if not ids:
        return None
    names = {player: name for hand_id in ids for player, name, _ in hands[hand_id]}

    def totals(player: int) -> tuple[int, ...]:
        gains = (sum(n for other, _, n in hands[hand_id] if other == player) for hand_id in ids)
        return tuple(accumulate(gains))

    seats = {player: seat for hand_id in ids for seat, (player, *_) in enumerate(hands[hand_id])}
    lines = [
        Standing(player, name, totals(player), seats[player]) for player, name in names.items()
    ]
    lines.sort(key=lambda line: -line.totals[-1])
    last = history.by_id(tx.db, ids[-1])
    if last and (ladder := Ladder.from_json(last.ladder)):
        ahead = [player for seat, player in enumerate(last.players) if seat % 2 in ladder.leaders]
        is_draw = len(ladder.leaders) > 1
    else:
        ahead = [line.player for line in lines if line.totals[-1] == lines[0].totals[-1]]
        ladder, is_draw = None, len(ahead) == len(lines)
    winners = tuple(line for line in lines if line.player in ahead and not is_draw)
    return Standings(ids[-1], tuple(lines), winners, ladder)
