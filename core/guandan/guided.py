"""Guandan's guided hands."""

from core.cards import parse_cards
from core.climbing.guided import script
from core.fair import Dealt
from core.game import GuidedHand
from core.guandan.game import Guandan
from core.guandan.ladder import Ladder
from core.house import STANDARD


def guided_hand(hands: str, moves: str, level: int = 2, first: int = 0) -> GuidedHand:
    dealt = Dealt(1, tuple(parse_cards(hand, 2) for hand in hands.split(",")), (), first)
    return GuidedHand(Guandan.holding(dealt, STANDARD, Ladder((level, level))), script(moves))


GUIDED = (
    guided_hand(
        "♣4 ♠9 ♦9 ♥A, ♠5 ♠6 ♠K, ♣7 ♦7, ♣3 ♣8 ♣10",
        "4/A/99 K - - A/9/- - - - 99/9 - - - 77",
    ),
    guided_hand(
        "♠3 ♥3 ♣3 ♦4 ♣4 ♠6 ♠6 ♥6 ♣6 ♦6 ♥K, ♠5 ♠7 ♠A ♥A ♣A ♦A, ♠Q ♦Q, ♣8 ♣9",
        "33344/3334/333 AAAA - - 66666/6666/- - - - K - - - QQ",
    ),
    guided_hand(
        "♠7 ♥7 ♣9 ♦10 ♠J ♦K, ♠3 ♠4 ♠6, ♠5 ♦5, ♣3 ♣8 ♣A",
        "A 7/K/- - - - 9TJWK/9TJK/9 - - - 55",
        level=7,
        first=3,
    ),
)
