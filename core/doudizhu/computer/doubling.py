"""加倍: whether a seat expects to gain from the hand, and so wants more at stake.

`python -m tools.training.chances` fits the weights to self-play. Each hand counts there by its
stake, so the log-odds are above zero just where the expected points are.
"""

from math import log

from core.climbing.ranks import TWO, ranks_of
from core.climbing.splits import pack, unpack
from core.doudizhu.computer.bidding import landlord_chance
from core.doudizhu.computer.castings import best_castings
from core.doudizhu.computer.chances import boldness
from core.doudizhu.computer.ratings import Rater
from core.doudizhu.views import SeatView

LANDLORD = {
    "any hand": 0.015,
    "wild game": -2.735,
    "wilds": 0.836,
    "rating": 0.835,
    "rating, wild game": -0.272,
}
PEASANT = {
    "any hand": -0.376,
    "wild game": 0.096,
    "wilds": 0.24,
    "strength": 0.462,
    "landlord's bid": -0.062,
    "twos and jokers in the kitty": -0.234,
    "wilds in the kitty": -0.411,
}
# Points grow in step with the choice, so x2 is only for an edge within the model's error.
_LEAST_LOG_ODDS = {4: 0.2, 2: 0.0}
_SURE = 8  # log-odds, for a hand that goes out at once


def choose_double(view: SeatView) -> int:
    weights = LANDLORD if view.seat == view.public.landlord else PEASANT
    values = traits(view)
    log_odds = sum(weight * values[name] for name, weight in weights.items())
    return next((times for times, least in _LEAST_LOG_ODDS.items() if log_odds > least), 1)


def traits(view: SeatView) -> dict[str, float]:
    table, hand, wild = view.public, view.ranks, view.public.wild
    wilds, kitty = hand.count(wild), ranks_of(table.kitty)
    values: dict[str, float] = {"any hand": 1, "wild game": wild is not None, "wilds": wilds}
    if view.seat == table.landlord:
        rating = min(max(each.log_odds for each in Rater.of(view).best_first()), _SURE)
        return values | {"rating": rating, "rating, wild game": rating * (wild is not None)}
    if wild:
        naturals = pack(rank for rank in hand if rank != wild)
        hand = unpack(naturals + best_castings(naturals, wilds, wild)[0])
    chance = landlord_chance(hand)
    return values | {
        "strength": log(chance / (1 - chance)),
        "landlord's bid": boldness(table),
        "twos and jokers in the kitty": sum(rank >= TWO for rank in kitty),
        "wilds in the kitty": kitty.count(wild),
    }
