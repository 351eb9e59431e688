"""Whether a 17-card hand is worth playing as the landlord."""

from core.doudizhu.ranks import BIG_JOKER, SMALL_JOKER, TWO, Ranks


def choose_bid(hand: Ranks, highest: int) -> int:
    """A bid above `highest`, or 0 to pass."""
    bid = min(3, _strength(hand) - 5)
    return bid if bid > highest else 0


def wants_landlord(hand: Ranks, grabs: int) -> bool:
    """Whether to call (`grabs` is -1) or to grab, under 抢地主."""
    return _strength(hand) >= 7 + grabs


def _strength(hand: Ranks) -> int:
    bombs = sum(hand.count(rank) == 4 for rank in set(hand))
    return 4 * (BIG_JOKER in hand) + 3 * (SMALL_JOKER in hand) + 2 * hand.count(TWO) + 4 * bombs
