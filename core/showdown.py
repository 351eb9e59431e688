"""Showdown (比大小): three cards each, and the best hand takes the antes."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from core.deck import DECK_52, Cards
from core.fair import Dealt
from core.game import (
    BasePublicView,
    GameDefinition,
    Move,
    Refusal,
    Result,
    Setup,
    Stamp,
    Why,
    split_pot,
)
from core.house import THREE_CARD_RULES, HouseRules
from core.spelling import squeezed
from core.zhajinhua.hands import high_first, name_hand, winners

ANTE = 1
SHOW = Move("show")


class Reason(StrEnum):
    ALREADY_SHOWN = "already-shown"


@dataclass(frozen=True, slots=True)
class PublicView(BasePublicView):
    pot: int
    ready: tuple[bool, ...]
    hands: tuple[Cards, ...]  # empty until everyone has shown


@dataclass(frozen=True, slots=True)
class SeatView:
    public: PublicView
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Showdown:
    rules: HouseRules
    dealt: Dealt
    waiting: tuple[int, ...]
    ante: int

    @classmethod
    def start(cls, setup: Setup) -> Self:
        dealt = setup.deal.cards(DECK_52, setup.seats, 3)
        return cls(setup.rules, dealt, tuple(range(setup.seats)), setup.ante)

    @property
    def active(self) -> tuple[int, ...]:
        return self.waiting

    @property
    def stamp(self) -> Stamp:
        return Stamp(0)  # one clock runs for everyone

    @property
    def result(self) -> Result | None:
        if self.waiting:
            return None
        best = winners(self.dealt.hands, self.rules)
        return Result(tuple(split_pot([self.ante] * len(self.dealt.hands), best)), tuple(best))

    @property
    def progress(self) -> tuple[object, ...]:
        return self.public.pot, self.waiting

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        return (SHOW,) if seat in self.waiting else ()

    def apply(self, seat: int, move: Move) -> Self | Refusal:
        if move != SHOW:
            return Refusal(Why.NO_SUCH_MOVE)
        if seat not in self.waiting:
            return Refusal(Reason.ALREADY_SHOWN)
        return replace(self, waiting=tuple(other for other in self.waiting if other != seat))

    @property
    def public(self) -> PublicView:
        ready = tuple(seat not in self.waiting for seat in range(len(self.dealt.hands)))
        hands = () if self.waiting else tuple(map(high_first, self.dealt.hands))
        return PublicView(self.rules, self.ante * len(ready), ready, hands)

    def view(self, seat: int) -> SeatView:
        return SeatView(self.public, seat, high_first(self.dealt.hands[seat]))


def _read_bare(text: str, view: SeatView, in_group: bool) -> Move | None:
    return SHOW if re.fullmatch("我?[亮开翻]牌?了?|ready", squeezed(text)) else None


GAME = GameDefinition[SeatView](
    key="showdown",
    names=("比大小", "bidaxiao", "show"),
    seats=range(2, 18),
    solo_seats=3,
    deck=DECK_52,
    hand_size=3,
    verbs=("show",),
    house_rules=THREE_CARD_RULES,
    start=Showdown.start,
    choose=lambda *_: SHOW,
    on_timeout=lambda _: SHOW,
    on_leave=SHOW,
    ante=ANTE,
    name_hand=name_hand,
    read_bare=_read_bare,
)
