"""Dou Dizhu's picker. Without wilds, any play is within three taps."""

from core.climbing.picker import Menu, menu_at
from core.doudizhu.order import likeliest_first
from core.doudizhu.plays import Kind, Play
from core.doudizhu.ranks import Ranks


def menu(hand: Ranks, last: Play | None, path: str = "", wild: int | None = None) -> Menu[Play]:
    return menu_at(likeliest_first(hand, last, wild), Kind, path, is_lead=last is None)
