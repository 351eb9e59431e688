"""From the network's rating to an honest chance.

The network learnt with no bidding and no wilds, so it doesn't know that a landlord chose the role,
nor what an unseen wild can do. `python -m tools.training.chances` fits the corrections.
"""

from math import inf, tanh

from core.climbing.packed import count_at
from core.climbing.ranks import THREE
from core.doudizhu.computer.position import LANDLORD, Position
from core.doudizhu.views import PublicView

PLAIN = {
    "rating": 0.75,
    "rating, levelled off": 0.908,
    "any turn": 0.005,
    "peasant": -0.621,
    "landlord's cards": 0.788,
    "landlord's bid": -0.508,
    "peasants' cards": -0.038,
}
WITH_WILDS = {
    "rating": 0.104,
    "rating, levelled off": 1.683,
    "any turn": -1.729,
    "peasant": 1.588,
    "landlord's cards": 0.44,
    "landlord's bid": -0.038,
    "peasants' cards": 2.125,
    "rating, with no wild unseen": 0.243,
    "own wilds": 0.004,
    "rivals' wilds": -0.763,
    "partner's wilds": 0.375,
}


def chance_of(log_odds: float, table: PublicView, position: Position) -> float:
    """Within a turn, a higher rating is always a higher chance."""
    if log_odds == inf:
        return 1.0
    weights, values = WITH_WILDS if table.wild else PLAIN, traits(log_odds, table, position)
    return 0.5 + 0.5 * tanh(sum(weight * values[name] for name, weight in weights.items()) / 2)


def traits(log_odds: float, table: PublicView, position: Position) -> dict[str, float]:
    seat, left = position.seat, position.cards_left
    is_peasant = seat != LANDLORD
    rivals_cards = left[LANDLORD] if is_peasant else sum(left) - left[LANDLORD]
    # What the bidding said of a hand counts for less as the hand is played.
    hidden = rivals_cards / (20 if is_peasant else 34)
    values = {
        "rating": log_odds,
        "rating, levelled off": tanh(log_odds / 2),
        "any turn": 1,
        "peasant": is_peasant,
        "landlord's cards": hidden * is_peasant,
        "landlord's bid": hidden * is_peasant * boldness(table),
        "peasants' cards": hidden * (not is_peasant),
    }
    if table.wild is None:
        return values
    slot = table.wild - THREE
    unseen, known = count_at(position.unseen, slot), count_at(position.kitty_held, slot)
    rivals = known + (unseen - known) * rivals_cards / (sum(left) - left[seat])
    return values | {
        "rating, with no wild unseen": log_odds * (unseen == 0),
        "own wilds": count_at(position.hand, slot),
        "rivals' wilds": rivals,
        "partner's wilds": unseen - rivals,
    }


def boldness(table: PublicView) -> int:
    """How strong a hand the landlord claimed: 3 for the top bid or a grab."""
    if table.rules.grab and table.highest_bid:
        return 3
    return table.highest_bid
