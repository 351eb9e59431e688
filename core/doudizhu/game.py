"""One hand of Dou Dizhu: the bidding, the doubling and the play."""

from dataclasses import dataclass, replace
from typing import Self

from core.cards import Card, Suit
from core.climbing.game import ClimbingHand
from core.climbing.ranks import high_first, rank_of
from core.climbing.tricks import PASS, Turn
from core.deck import DECK_54
from core.doudizhu.moves import DOUBLES, REVEAL, Reason, cards_for, play_move, play_of
from core.doudizhu.plays import Play
from core.doudizhu.views import HAND_SIZE, SEATS, TOP_BID, Bid, PublicView, SeatView
from core.fair import Deal
from core.game import Move, Refusal, Setup, Why
from core.house import HouseRules

MAX_DEALS = 3


@dataclass(frozen=True, slots=True)
class DouDizhu(ClimbingHand[PublicView]):
    deal: Deal
    has_wilds: bool = False
    doubles: tuple[int | None, ...] = (None,) * SEATS  # secret until all have chosen

    @classmethod
    def start(cls, setup: Setup, has_wilds: bool = False) -> Self:
        return replace(cls._dealt(setup.deal, setup.rules, 1, steps_before=0), has_wilds=has_wilds)

    @classmethod
    def _dealt(cls, deal: Deal, rules: HouseRules, number: int, steps_before: int) -> Self:
        dealt, left = deal.cards(DECK_54, SEATS, HAND_SIZE, number), (HAND_SIZE,) * SEATS
        table = PublicView(rules, steps_before, number, turn=dealt.drawn_seat, cards_left=left)
        return cls(dealt, tuple(map(high_first, dealt.hands)), table, deal)

    @property
    def progress(self) -> tuple[object, ...]:
        table = self.public
        return table.turn, table.landlord, table.base, table.multiplier, table.cards_left

    def view(self, seat: int) -> SeatView:
        return SeatView(self.public, seat, self.hands[seat], self.doubles[seat])

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        table = self.public
        reveal = (REVEAL,) if table.may_reveal and seat == table.landlord else ()
        if seat not in self.waiting:
            return reveal
        if table.landlord is None:
            return (*table.open_bids, PASS)
        if table.undecided:
            return (*DOUBLES.values(), *reveal)
        plays = [play_move(play, table.wild) for play in self.view(seat).plays]
        return (*plays, *((PASS,) if table.to_beat else reveal))

    def apply(self, seat: int, move: Move) -> Self | Refusal:
        if self.result:
            return Refusal(Why.HAND_OVER)
        if move == REVEAL:
            return self._reveal(seat)
        if move.verb == "double":
            return self._double(seat, move)
        if move != PASS and move.verb not in ("bid", "play"):
            return Refusal(Why.NO_SUCH_MOVE)
        if self.public.undecided:
            return Refusal(Reason.STILL_DOUBLING)
        if seat != self.public.turn:
            return Refusal(Why.NOT_YOUR_TURN)
        if self.public.landlord is None:
            return self._bid(seat, move)
        return Refusal(Reason.BIDDING_OVER) if move.verb == "bid" else self.take_turn(seat, move)

    def _bid(self, seat: int, move: Move) -> Self | Refusal:
        if move.verb == "play":
            return Refusal(Reason.STILL_BIDDING)
        if move != PASS and move not in self.public.open_bids:
            return Refusal(Reason.BAD_BID, " / ".join(bid.arg for bid in self.public.open_bids))
        bids = (*self.public.bids, Bid(seat, int(move.arg or 0)))
        table = replace(self.public, bids=bids, steps_before=self.public.steps_before + 1)
        bidders = [bid.seat for bid in bids if bid.value]
        if len(bids) < SEATS and table.highest_bid < TOP_BID:
            return replace(self, public=replace(table, turn=(seat + 1) % SEATS))
        if len(bids) == SEATS and table.grabs:
            return replace(self, public=replace(table, turn=bidders[0]))  # the caller, once more
        if not bidders and self.dealt.number < MAX_DEALS:
            again = self._dealt(self.deal, table.rules, self.dealt.number + 1, table.steps_before)
            return replace(again, has_wilds=self.has_wilds)
        return self._crown(bidders[-1] if bidders else bids[0].seat, table)

    def _crown(self, landlord: int, table: PublicView) -> Self:
        kitty = high_first(self.dealt.rest)
        wild = rank_of(Card(self.dealt.drawn_rank, Suit.SPADES)) if self.has_wilds else None
        undecided = tuple(range(SEATS)) if table.rules.doubling else ()
        table = replace(table, landlord=landlord, turn=landlord, kitty=kitty, wild=wild)
        hands = (cards + kitty * (seat == landlord) for seat, cards in enumerate(self.hands))
        sorted_again = tuple(high_first(cards, wild) for cards in hands)
        table = replace(table, undecided=undecided, cards_left=tuple(map(len, sorted_again)))
        return replace(self, hands=sorted_again, public=table)

    def _double(self, seat: int, move: Move) -> Self | Refusal:
        table = self.public
        if not table.rules.doubling:
            return Refusal(Reason.NO_DOUBLING)
        if seat not in table.undecided:
            return Refusal(Reason.STILL_BIDDING if table.landlord is None else Reason.DOUBLING_OVER)
        if move not in DOUBLES.values():
            return Refusal(Reason.BAD_DOUBLE)
        doubles = (*self.doubles[:seat], int(move.arg), *self.doubles[seat + 1 :])
        table = replace(table, undecided=tuple(n for n in table.undecided if n != seat))
        if not table.undecided:
            shown = tuple(times or 1 for times in doubles)
            table = replace(table, doubles=shown, steps_before=table.steps_before + 1)
        return replace(self, doubles=doubles, public=table)

    def _reveal(self, seat: int) -> Self | Refusal:
        if not self.public.rules.reveal:
            return Refusal(Reason.NO_REVEALING)
        if not (self.public.may_reveal and seat == self.public.landlord):
            return Refusal(Reason.CANNOT_REVEAL)
        return replace(self, public=replace(self.public, laid_open=self.hands[seat]))

    def turn_of(self, seat: int, move: Move) -> Turn[Play] | Refusal:
        if isinstance(play := play_of(move, self.view(seat)), Refusal):
            return play
        return Turn(seat, play, cards_for(play, move.cards or self.hands[seat]))
