"""A match's totals, hand by hand. They come from the history, so that `/forget` reaches them."""

from dataclasses import dataclass
from itertools import accumulate

from bot.sessions.transaction import Transaction
from bot.store import history


@dataclass(frozen=True, slots=True)
class Standing:
    player: int
    name: str
    totals: tuple[int, ...]  # after each hand


@dataclass(frozen=True, slots=True)
class Standings:
    last_hand_id: str
    leaders_first: tuple[Standing, ...]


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

    lines = (Standing(player, name, totals(player)) for player, name in names.items())
    return Standings(ids[-1], tuple(sorted(lines, key=lambda line: -line.totals[-1])))
