"""One hand of 跑得快, and the game as the table knows it."""

from dataclasses import dataclass
from typing import Self

from core.cards import format_cards
from core.climbing.game import ClimbingGame, ClimbingHand
from core.climbing.guided import dealt_as, script
from core.climbing.ranks import high_first, rank_of
from core.climbing.tricks import PASS, Turn
from core.fair import Dealt
from core.game import Extra, GuidedHand, Level, Move, Refusal, SameDeals, Setup, Why
from core.house import STANDARD, HouseRules
from core.paodekuai.computer.player import choose, ideas, judge
from core.paodekuai.moves import Reason, play_move, read, read_bare, turn_of
from core.paodekuai.plays import Play
from core.paodekuai.views import DECK, HAND_SIZE, PublicView, SeatView


@dataclass(frozen=True, slots=True)
class PaoDeKuai(ClimbingHand[PublicView]):
    @classmethod
    def start(cls, setup: Setup) -> Self:
        dealt = setup.deal.cards(DECK, setup.seats, HAND_SIZE)
        return cls.holding(dealt, setup.rules, setup.last_winner if setup.carry else None)

    @classmethod
    def holding(cls, dealt: Dealt, rules: HouseRules, winner: int | None = None) -> Self:
        """With no `winner` of a match's last hand, the lowest card leads: ♠♥♣♦ among equals."""
        hands = tuple(map(high_first, dealt.hands))
        lowest = [min((rank_of(card), -(card.suit or 0)) for card in cards) for cards in hands]
        first, left = lowest.index(min(lowest)) if winner is None else winner, map(len, hands)
        table = PublicView(rules, winner is not None, turn=first, cards_left=tuple(left))
        return cls(dealt, hands, table)

    @property
    def progress(self) -> tuple[object, ...]:
        return self.public.turn, self.public.cards_left

    def view(self, seat: int) -> SeatView:
        return SeatView(self.public, seat, self.hands[seat])

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if seat not in self.waiting:
            return ()
        plays = tuple(map(play_move, self.view(seat).plays))
        return (*plays, PASS) if self.public.may_pass or not plays else plays

    def apply(self, seat: int, move: Move) -> Self | Refusal:
        if self.result:
            return Refusal(Why.HAND_OVER)
        after = self.take_turn(seat, move)
        is_passing = move == PASS and not isinstance(after, Refusal)
        if is_passing and not (self.public.may_pass or self.view(seat).is_stuck):
            return Refusal(Reason.MUST_BEAT)
        return after

    def turn_of(self, seat: int, move: Move) -> Turn[Play] | Refusal:
        return turn_of(move, self.view(seat))


def _guided(hand: str, rival: str, moves: str, first: int = 0) -> GuidedHand:
    return GuidedHand(
        PaoDeKuai.holding(dealt_as(DECK, hand, rival), STANDARD, first), script(moves)
    )


GAME = ClimbingGame[SeatView](
    key="pdk",
    names=("paodekuai", "跑得快", "跑的快", "runfast"),
    seats=range(2, 4),
    solo_seats=3,
    deck=DECK,
    hand_size=HAND_SIZE,
    verbs=("play", "pass"),
    house_rules=("passing", "aces_bomb"),
    start=PaoDeKuai.start,
    choose=lambda view, _, level: choose(view, level),
    on_timeout=lambda view: choose(view, Level.HARD),
    ideas=ideas,
    judge=judge,
    same_deals=SameDeals(),
    guided=(
        _guided("4992", "56K", "4/2/99 K 2/9 - 99/9"),
        _guided("334477789TTJJ", "5566QK", "3344/34/33 5566 TTJJ/JJ/77789 - 77789/777/77"),
        _guided("588A", "9Q", "Q A/8/- - 88/5/8 - 5", first=1),
    ),
    extras=lambda dealt: [Extra("kitty", "余牌", format_cards(dealt.rest))] * bool(dealt.rest),
    read=lambda move, view, _: read(move, view),
    read_bare=read_bare,
)
