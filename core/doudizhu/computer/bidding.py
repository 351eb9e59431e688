"""Whether a 17-card hand is worth playing as the landlord.

`python -m tools.training.bidding` fits the three constants here to the network's self-play.
"""

from math import exp

from core.cards import ACE, BIG_JOKER, SMALL_JOKER
from core.climbing.packed import at_least, size
from core.climbing.ranks import JOKERS, TWO, Ranks
from core.climbing.splits import pack, plays_needed, splits_of

LOG_ODDS = {
    "any hand": -0.128,
    "big joker": 1.977,
    "small joker": 1.195,
    "rocket": -0.113,
    "twos": 0.546,
    "aces": 0.255,
    "court cards": 0.084,
    "cards under seven": -0.065,
    "bombs": 0.934,
    "ranks": -0.055,
    "plays needed": -0.228,
}
# The least chance of winning as the landlord that is worth a bid of 1, 2 and 3,
BID_CHANCES = (0.3, 0.4, 0.5)
# and that is worth a call and each grab in turn.
GRAB_CHANCES = (0.44, 0.64, 0.7, 0.76)


def choose_bid(hand: Ranks, highest: int) -> int:
    """A bid above `highest`, or 0 to pass."""
    chance = landlord_chance(hand)
    bid = sum(chance >= least for least in BID_CHANCES)
    return bid if bid > highest else 0


def wants_landlord(hand: Ranks, grabs: int) -> bool:
    """Whether to call (`grabs` is -1) or to grab, under 抢地主."""
    return landlord_chance(hand) >= grab_chance(grabs)


def grab_chance(grabs: int) -> float:
    return GRAB_CHANCES[min(grabs + 1, len(GRAB_CHANCES) - 1)]


def landlord_chance(hand: Ranks) -> float:
    """The chance of winning as the landlord among equals, before seeing the kitty."""
    log_odds = sum(LOG_ODDS[name] * value for name, value in traits(hand).items())
    return 1 / (1 + exp(-log_odds))


def traits(hand: Ranks) -> dict[str, int]:
    cards = pack(hand)
    return {
        "any hand": 1,
        "big joker": BIG_JOKER in hand,
        "small joker": SMALL_JOKER in hand,
        "rocket": all(joker in hand for joker in JOKERS),
        "twos": hand.count(TWO),
        "aces": hand.count(ACE),
        "court cards": sum(10 < rank < ACE for rank in hand),
        "cards under seven": sum(rank < 7 for rank in hand),
        "bombs": size(at_least(cards, 4)),
        "ranks": len(set(hand)),
        "plays needed": plays_needed(cards, splits_of(cards, 0, 0)),
    }
