"""Dou Dizhu's picker. Without wilds, any play is within three taps."""

from core.climbing.picker import Menu, page_at
from core.doudizhu.order import likeliest_first
from core.doudizhu.plays import Kind, Play
from core.doudizhu.ranks import Ranks


def menu(hand: Ranks, last: Play | None, path: str = "", wild: int | None = None) -> Menu[Play]:
    page = page_at(likeliest_first(hand, last, wild), Kind, path)
    if last is None or page.back is not None or len(page.plays) < 2:
        return page
    by_rank = sorted(page.plays, key=lambda play: (play.tier, play.traits))
    return page._replace(plays=by_rank, likeliest=page.plays[0])
