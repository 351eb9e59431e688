"""Dou Dizhu's bidding, measured in our own engine. All three seats play their cards alike."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from statistics import fmean

from core.climbing.ranks import Ranks, ranks_of
from core.climbing.tricks import PASS
from core.doudizhu.computer.advice import suggest
from core.doudizhu.computer.player import choose
from core.doudizhu.game import DouDizhu
from core.doudizhu.moves import play_move
from core.doudizhu.plays import Play
from core.doudizhu.views import SEATS, SeatView
from core.game import Level, Move, Setup
from core.house import HouseRules
from tools.arena.figures import Estimate, Figure, progress
from tools.arena.hands import applied, deal_for

Bidder = Callable[[SeatView], Move]
Adviser = Callable[[Ranks, Ranks, tuple[Play | None, ...]], Play | None]

RULES = {"bids": HouseRules(), "grabs": HouseRules(grab=True)}
RIVALS: dict[str, Bidder] = {
    "always bid": lambda view: view.public.open_bids[-1],
    "never bid": lambda _: PASS,
}


def fitted(view: SeatView) -> Move:
    return choose(view, Level.HARD)


def points(setup: Setup, bidders: Sequence[Bidder], adviser: Adviser) -> tuple[int, ...]:
    hand = DouDizhu.start(setup)
    while not (result := hand.result):
        table = hand.public
        view = hand.view(table.turn)
        if table.landlord is None:
            move = bidders[table.turn](view)
        else:
            history = table.history
            move = play_move(adviser(view.ranks, ranks_of(table.kitty), history))
        hand = applied(hand, table.turn, move)
    return result.points


def against_fixed_bidders(deals: int, seed: int) -> Iterator[Figure]:
    """One fitted bidder sits with two rivals, and takes each seat of each deal in turn."""
    # A deal with the same landlord plays out the same way, whatever was bid.
    adviser = lru_cache(maxsize=2048)(suggest)
    gains = defaultdict(list)
    for deal in progress(deals, "bidding"):
        for rules, rival in product(RULES, RIVALS):
            setup = Setup(SEATS, RULES[rules], deal_for(seed, deal))
            by_seat = []
            for seat in range(SEATS):
                bidders = [fitted if other == seat else RIVALS[rival] for other in range(SEATS)]
                by_seat.append(points(setup, bidders, adviser)[seat])
            gains[rules, rival].append(fmean(by_seat))
    for (rules, rival), samples in gains.items():
        yield f"Points a hand against {rival}, {deals:,} deals, {rules}", Estimate.of(samples)
