"""The easier levels: they play as a casual player does, and notice only a costly mistake."""

from math import tanh

from core.climbing.ranks import JOKERS, Ranks
from core.doudizhu.computer.ratings import Rater
from core.doudizhu.menu import likeliest_first
from core.doudizhu.plays import Play
from core.doudizhu.views import SEATS, SeatView
from core.game import Level

# How much of its side's chance the habit must throw away before the level thinks again.
UNNOTICED = {Level.EASY: 0.5, Level.NORMAL: 0.2}

_FEW_CARDS = 4  # bombs are hoarded until someone is this near to going out
_HIGH_RANK = 12  # a partner is overtaken only below the queen


def casual_play(view: SeatView, level: Level) -> Play | None:
    rater = Rater.of(view)
    if rater.way_out or len(rated := rater.choices()) == 1:
        return rater.way_out or rated[0].play
    best, usual = max(rated, key=lambda each: each.log_odds), habit(view, level)
    found = next((each for each in rated if each.play == usual), None) or rater.rate(usual)
    cost = (tanh(best.log_odds / 2) - tanh(found.log_odds / 2)) / 2
    return best.play if cost > UNNOTICED[level] else usual


def habit(view: SeatView, level: Level) -> Play | None:
    """Lead low, beat a rival whenever possible and with the cheapest thing, and hoard bombs."""
    table, rivals = view.public, {*range(SEATS)} - {view.seat, view.partner}
    plays = likeliest_first(view.ranks, table.play_to_beat, table.wild)
    if level == Level.EASY:
        bombs = _ranks_in_bombs(view.ranks)
        plays.sort(key=lambda play: _at_a_glance(play, bombs, table.wild))
    ordinary = [play for play in plays if not play.is_bomb]
    if table.to_beat is None:
        is_last_card = any(table.cards_left[rival] == 1 for rival in rivals)
        if is_last_card and ordinary:  # even a beginner doesn't feed it a low single
            wide = [play for play in ordinary if len(play) > 1]
            return wide[0] if wide else max(ordinary, key=lambda play: play.body)
        return plays[0]
    if table.to_beat.seat not in rivals:
        cheap = (p for p in ordinary[:1] if p.body[-1] < _HIGH_RANK and table.wild not in p.ranks)
        return next(cheap, None)
    after_a_bomb = len(view.cards) - 4
    fewest = min(table.cards_left[table.to_beat.seat], after_a_bomb)
    return next(iter(ordinary or (plays if fewest <= _FEW_CARDS else [])), None)


def _at_a_glance(play: Play, bombs: set[int], wild: int | None) -> tuple[bool, int, int]:
    """A beginner sheds the lowest cards first, whatever run or set that breaks, but for a bomb."""
    ranks = play.ranks
    return not bombs.isdisjoint(ranks), ranks.count(wild), play.body[0]


def _ranks_in_bombs(hand: Ranks) -> set[int]:
    fours = {rank for rank in hand if hand.count(rank) == 4}
    return fours | set(JOKERS) if hand[-2:] == JOKERS else fours
