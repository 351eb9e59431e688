"""Positions that are set up and not dealt: the guided hands, and a puzzle's."""

from core.climbing.guided import dealt_as, script
from core.climbing.ranks import high_first
from core.deck import DECK_54
from core.doudizhu.game import DouDizhu
from core.doudizhu.views import PublicView
from core.fair import Deal
from core.game import GuidedHand
from core.house import STANDARD


def holding(*hands: str, landlord: int = 0) -> DouDizhu:
    """At the landlord's lead. With two hands it has a winner, but its points mean nothing."""
    dealt = dealt_as(DECK_54, *hands)
    left = tuple(map(len, dealt.hands))
    table = PublicView(STANDARD, landlord=landlord, turn=landlord, cards_left=left)
    return DouDizhu(dealt, tuple(map(high_first, dealt.hands)), table, Deal(""))


GUIDED = (
    GuidedHand(holding("4992", "56K", "78Q"), script("4/2/99 K - 2/9/- - - 99/9")),
    GuidedHand(
        holding("345678888A", "49TJQK", "556"), script("34567/3456/3 9TJQK - 8888/A/- - - A")
    ),
    GuidedHand(
        holding("3688AA", "79KK", "455TJQ", landlord=2),
        script("55 88/6/AA KK - -/AA 7 Q A/6/- - - 3/A 9"),
    ),
)
