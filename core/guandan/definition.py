"""Guandan as the table knows it."""

from core.climbing.game import ClimbingGame
from core.climbing.tricks import PASS
from core.game import Level, Move
from core.guandan.computer.player import choose, ideas, judge
from core.guandan.game import Guandan
from core.guandan.ladder import HAND_SIZE, SEATS, verdict
from core.guandan.typed import read, read_bare
from core.guandan.views import DECK, SeatView


def _on_timeout(view: SeatView) -> Move:
    return PASS if view.public.to_beat else choose(view, Level.HARD)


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
    read=lambda move, view, _: read(move, view),
    read_bare=read_bare,
)
