"""Whole hands of Dou Dizhu in our own engine."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from typing import NamedTuple

from core.doudizhu.computer.player import choose
from core.doudizhu.game import DouDizhu
from core.doudizhu.views import SEATS, TOP_BID, PublicView, SeatView
from core.game import Level, Move, Setup
from core.house import STANDARD, HouseRules
from tools.arena.figures import Estimate, progress
from tools.arena.hands import applied, deal_for

Player = Callable[[SeatView], Move]

GAMES = {"no wilds": False, "wilds": True}
FIT_SEED = 1 << 64  # constants are fitted on this seed's deals, so measure on any other


class Played(NamedTuple):
    moves: list[tuple[SeatView, Move]]
    end: PublicView

    def won(self, seat: int) -> bool:
        return self.end.result is not None and seat in self.end.result.winners


def at_level(level: Level) -> Player:
    return partial(choose, level=level)


def played_out(hand: DouDizhu, landlord: Player, others: Player) -> Played:
    moves = []
    while hand.waiting:
        view = hand.view(hand.waiting[0])
        moves.append((view, (landlord if view.seat == hand.public.landlord else others)(view)))
        hand = applied(hand, view.seat, moves[-1][1])
    return Played(moves, hand.public)


def self_play(player: Player, has_wilds: bool, deals: int, seed: int) -> Iterator[Played]:
    """With bidding and doubling. One deal in four is under 抢地主."""
    for deal in progress(deals, "self-play"):
        rules = HouseRules(doubling=True, grab=deal % 4 == 3)
        hand = DouDizhu.start(Setup(SEATS, rules, deal_for(seed, deal)), has_wilds)
        yield played_out(hand, player, player)


def win_rate(player: Player, rival: Player, has_wilds: bool, deals: int, seed: int) -> Estimate:
    """The first to speak is the landlord. `player` has each deal as it, and as both peasants."""
    wins = []
    for deal in progress(deals, "duel"):
        hand = DouDizhu.start(Setup(SEATS, STANDARD, deal_for(seed, deal)), has_wilds)
        seat = hand.public.turn
        hand = applied(hand, seat, Move("bid", str(TOP_BID)))
        as_landlord, as_peasants = played_out(hand, player, rival), played_out(hand, rival, player)
        wins.append(fmean((as_landlord.won(seat), not as_peasants.won(seat))))
    return Estimate.of(wins)
