"""One hand of Zha Jin Hua: the public, the comparisons and the pot."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from core.cards import Card
from core.deck import DECK_52, Cards
from core.fair import Dealt
from core.game import BasePublicView, Move, Refusal, Result, Setup, Stamp, Why, split_pot
from core.zhajinhua.hands import HandType, classify, compare, high_first, winners

ANTE = 1
RAISES = (2, 5, 10)
BONUSES = {HandType.THREE_OF_A_KIND: 10, HandType.STRAIGHT_FLUSH: 5}
LOOK, CALL, FOLD = Move("look"), Move("call"), Move("fold")


class Reason(StrEnum):
    ALREADY_OUT = "already-out"
    ALREADY_LOOKED = "already-looked"
    MUST_STAY_BLIND = "must-stay-blind"
    OTHER_PRICE = "other-price"
    UNREADABLE_BET = "unreadable-bet"
    BAD_RAISE = "bad-raise"
    STAKE_AT_TOP = "stake-at-top"
    COMPARE_TOO_EARLY = "compare-too-early"
    BAD_RIVAL = "bad-rival"
    WHICH_RIVAL = "which-rival"


def raise_to(stake: int) -> Move:
    return Move("raise", str(stake))


def compare_with(seat: int) -> Move:
    """The move names its rival as players do, by seat number from 1."""
    return Move("compare", str(seat + 1))


class Event(NamedTuple):
    seat: int
    move: Move
    paid: int = 0
    seen: bool = False  # whether the seat had looked by then
    loser: int | None = None  # of a compare


@dataclass(frozen=True, slots=True)
class PublicView(BasePublicView):
    """The betting is all public, so this is also the whole state but for the cards."""

    dealer: int
    turn: int  # the seat to act
    paid: tuple[int, ...]
    active: tuple[int, ...]
    seen: frozenset[int] = frozenset()
    stake: int = 1
    round: int = 1
    turns_taken: int = 0
    events: tuple[Event, ...] = ()
    shown: tuple[tuple[int, Cards], ...] = ()
    bonuses: tuple[tuple[int, int], ...] = ()  # a winner, and what each other seat paid it
    result: Result | None = None

    @property
    def pot(self) -> int:
        return sum(self.paid)

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.turns_taken, self.price(self.turn, CALL))

    def price(self, seat: int, move: Move) -> int:
        if move in (LOOK, FOLD):
            return 0
        stake = int(move.arg) if move.verb == "raise" else self.stake
        doubled_compare = move.verb == "compare" and self.rules.double_compare
        return stake * (2 if seat in self.seen else 1) * (2 if doubled_compare else 1)

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        moves: tuple[Move, ...] = (LOOK, FOLD)
        if seat == self.turn:
            moves = (LOOK, CALL, *map(raise_to, RAISES), *map(compare_with, self.active), FOLD)
        return tuple(move for move in moves if self.why_not(seat, move) is None)

    def why_not(self, seat: int, move: Move) -> Refusal | None:
        if self.result:
            return Refusal(Why.HAND_OVER)
        if move == LOOK:
            if seat in self.seen:
                return Refusal(Reason.ALREADY_LOOKED)
            if self.round <= self.rules.blind_rounds:
                return Refusal(Reason.MUST_STAY_BLIND, str(self.rules.blind_rounds))
            return None
        if seat not in self.active:
            return Refusal(Reason.ALREADY_OUT)
        if move == FOLD:
            return None
        if seat != self.turn:
            return Refusal(Why.NOT_YOUR_TURN)
        if move.verb == "raise":
            higher = [str(stake) for stake in RAISES if stake > self.stake]
            if not higher:
                return Refusal(Reason.STAKE_AT_TOP)
            return None if move.arg in higher else Refusal(Reason.BAD_RAISE, " / ".join(higher))
        if move.verb == "compare":
            if self.round == 1 and len(self.active) > 2:
                return Refusal(Reason.COMPARE_TOO_EARLY)
            rivals = [compare_with(other).arg for other in self.active if other != seat]
            if move.arg in rivals:
                return None
            return Refusal(Reason.BAD_RIVAL if move.arg else Reason.WHICH_RIVAL, " / ".join(rivals))
        return None if move == CALL else Refusal(Why.NO_SUCH_MOVE)


@dataclass(frozen=True, slots=True)
class SeatView:
    public: PublicView
    seat: int
    known: Cards | None  # None while blind

    @property
    def cards(self) -> tuple[Card | None, ...]:
        return self.known or (None, None, None)


@dataclass(frozen=True, slots=True)
class ZhaJinHua:
    dealt: Dealt
    public: PublicView

    @classmethod
    def start(cls, setup: Setup) -> Self:
        seats = setup.seats
        dealt = setup.deal.cards(DECK_52, seats, 3)
        dealer = dealt.drawn_seat if setup.last_winner is None else setup.last_winner
        first, antes = (dealer + 1) % seats, (setup.ante,) * seats
        return cls(dealt, PublicView(setup.rules, dealer, first, antes, (*range(seats),)))

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.result else (self.public.turn,)

    @property
    def active(self) -> tuple[int, ...]:
        return self.public.active

    @property
    def stamp(self) -> Stamp:
        return self.public.stamp

    @property
    def result(self) -> Result | None:
        return self.public.result

    @property
    def progress(self) -> tuple[object, ...]:
        table = self.public
        return table.dealer, table.turn, table.round, table.stake, table.paid, table.active

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        return self.public.legal_moves(seat)

    def view(self, seat: int) -> SeatView:
        may_see = seat in self.public.seen or self.result is not None
        return SeatView(self.public, seat, high_first(self.dealt.hands[seat]) if may_see else None)

    def apply(self, seat: int, move: Move) -> Self | Refusal:
        before = self.public
        if refusal := before.why_not(seat, move):
            return refusal
        rival = int(move.arg) - 1 if move.verb == "compare" else None
        loser = None if rival is None else self._loser(seat, rival)
        out = seat if move == FOLD else loser
        price = before.price(seat, move)
        after = replace(
            before,
            paid=tuple(paid + price * (payer == seat) for payer, paid in enumerate(before.paid)),
            active=tuple(other for other in before.active if other != out),
            seen=before.seen | {seat} if move == LOOK else before.seen,
            stake=int(move.arg) if move.verb == "raise" else before.stake,
            events=(*before.events, Event(seat, move, price, seat in before.seen, loser)),
        )
        if len(after.active) == 1:
            after = self._settle(after, shown=() if rival is None else (seat, rival))
        elif seat == before.turn and move != LOOK:
            after = self._pass_turn(after)
        return replace(self, public=after)

    def _loser(self, challenger: int, rival: int) -> int:
        hands = self.dealt.hands
        wins = compare(hands[challenger], hands[rival], self.public.rules) > 0
        return rival if wins else challenger

    def _pass_turn(self, state: PublicView) -> PublicView:
        def place(seat: int) -> int:
            return (seat - state.dealer - 1) % len(state.paid)

        later = [seat for seat in state.active if place(seat) > place(state.turn)]
        if not later and state.round == state.rules.round_cap:
            return self._settle(state, shown=state.active)
        return replace(
            state,
            turn=min(later or state.active, key=place),
            round=state.round + (not later),
            turns_taken=state.turns_taken + 1,
        )

    def _settle(self, state: PublicView, shown: tuple[int, ...]) -> PublicView:
        hands = self.dealt.hands
        best = [state.active[i] for i in winners([hands[s] for s in state.active], state.rules)]
        points = split_pot(state.paid, best)
        bonuses = {
            seat: bonus
            for seat in best
            if state.rules.bonus and (bonus := BONUSES.get(classify(hands[seat])))
        }
        for winner, bonus in bonuses.items():
            points = [gain - bonus for gain in points]
            points[winner] += bonus * len(points)
        return replace(
            state,
            shown=tuple((seat, high_first(hands[seat])) for seat in sorted({*shown, *bonuses})),
            bonuses=tuple(bonuses.items()),
            result=Result(tuple(points), tuple(best)),
        )
