"""Dou Dizhu as the table knows it, without wilds and with them."""

from dataclasses import replace
from functools import partial

from core.cards import face_name, format_cards
from core.climbing.game import ClimbingGame
from core.climbing.tricks import PASS
from core.deck import DECK_54
from core.doudizhu.computer.player import choose, ideas, judge
from core.doudizhu.game import DouDizhu
from core.doudizhu.guided import GUIDED
from core.doudizhu.moves import DOUBLES
from core.doudizhu.typed import read, read_bare
from core.doudizhu.views import HAND_SIZE, SEATS, SeatView
from core.fair import Dealt
from core.game import Extra, Level, Move, SameDeals


def _on_timeout(view: SeatView) -> Move:
    if view.public.undecided:
        return DOUBLES[1]
    must_lead = view.public.is_playing and view.public.to_beat is None
    return choose(view, Level.HARD) if must_lead else PASS


def _kitty(dealt: Dealt) -> list[Extra]:
    return [Extra("kitty", "底牌", format_cards(dealt.rest))]


def _kitty_and_wild(dealt: Dealt) -> list[Extra]:
    return [*_kitty(dealt), Extra("wild", "癞子", face_name(dealt.drawn_rank))]


GAME = ClimbingGame[SeatView](
    key="ddz",
    names=("doudizhu", "斗地主", "鬥地主", "地主", "landlord", "fightthelandlord"),
    seats=range(SEATS, SEATS + 1),
    solo_seats=SEATS,
    deck=DECK_54,
    hand_size=HAND_SIZE,
    verbs=("bid", "play", "pass", "double", "reveal"),
    house_rules=("grab", "doubling", "reveal"),
    start=DouDizhu.start,
    choose=lambda view, _, level: choose(view, level),
    on_timeout=_on_timeout,
    extras=_kitty,
    ideas=ideas,
    judge=judge,
    same_deals=SameDeals(),
    guided=GUIDED,
    read=lambda move, view, _: read(move, view),
    read_bare=read_bare,
)
WITH_WILDS = replace(
    GAME,
    key="laizi",
    names=(
        *("癞子", "癩子", "赖子", "賴子", "癞子斗地主", "癩子鬥地主", "赖子斗地主"),
        *("wild", "wilds", "wilddoudizhu", "斗地主癞子", "鬥地主癩子", "ddz癞子", "ddzlaizi"),
    ),
    start=partial(DouDizhu.start, has_wilds=True),
    extras=_kitty_and_wild,
    same_deals=None,
    variant_of=GAME.key,
)
