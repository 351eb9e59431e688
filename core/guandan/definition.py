"""Guandan as the table knows it."""

from core.climbing.game import ClimbingGame
from core.climbing.tricks import PASS
from core.fair import Deal
from core.game import Carry, Level, Move, SameDeals
from core.guandan.computer.player import choose, ideas, judge
from core.guandan.game import Guandan
from core.guandan.guided import GUIDED
from core.guandan.ladder import HAND_SIZE, SEATS, Ladder, verdict
from core.guandan.typed import read, read_bare
from core.guandan.views import DECK, SeatView


def _on_timeout(view: SeatView) -> Move:
    return PASS if view.public.to_beat else choose(view, Level.HARD)


def _drawn_level(deal: Deal) -> Carry:
    level = deal.cards(DECK, SEATS, HAND_SIZE).drawn_rank
    return Ladder(levels=(level, level)).carry


GAME = ClimbingGame[SeatView](
    key="guandan",
    names=("gd", "掼蛋", "摜蛋", "惯蛋", "慣蛋", "灌蛋", "贯蛋"),
    seats=range(SEATS, SEATS + 1),
    solo_seats=SEATS,
    deck=DECK,
    hand_size=HAND_SIZE,
    verbs=("play", "pass", "give"),
    house_rules=("tribute", "open_counts", "three_tries"),
    start=Guandan.start,
    choose=lambda view, _, level: choose(view, level),
    on_timeout=_on_timeout,
    ideas=ideas,
    judge=judge,
    verdict=verdict,
    has_partners=True,
    same_deals=SameDeals(in_a_round=2, minutes_each=20, quick_tries=2, carry=_drawn_level),
    read=lambda move, view, _: read(move, view),
    read_bare=read_bare,
    guided=GUIDED,
)
