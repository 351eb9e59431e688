"""One hand of Dou Dizhu: the bidding, the doubling and the play."""

from dataclasses import dataclass, replace
from typing import Self

from core.cards import Card, Suit
from core.climbing.mistakes import Mistake
from core.climbing.tricks import Turn
from core.deck import DECK_54, Cards
from core.doudizhu.moves import DOUBLES, PASS, REVEAL, Reason, cards_for, play_move, play_of
from core.doudizhu.views import (
    HAND_SIZE,
    SEATS,
    TOP_BID,
    Bid,
    PublicView,
    SeatView,
    rank_of,
    ranks_of,
)
from core.doudizhu.wilds import legal_plays
from core.fair import Deal, Dealt
from core.game import Move, Refusal, Result, Setup, Stamp, Why
from core.house import HouseRules

MAX_DEALS = 3


def _high_first(cards: Cards, wild: int | None = None) -> Cards:
    def height(card: Card) -> tuple[bool, int, int]:
        return rank_of(card) == wild, rank_of(card), card.suit or 0

    return tuple(sorted(cards, key=height, reverse=True))


@dataclass(frozen=True, slots=True)
class DouDizhu:
    deal: Deal
    dealt: Dealt
    hands: tuple[Cards, ...]
    public: PublicView
    has_wilds: bool = False
    doubles: tuple[int | None, ...] = (None,) * SEATS  # secret until all have chosen

    @classmethod
    def start(cls, setup: Setup, has_wilds: bool = False) -> Self:
        return replace(cls._dealt(setup.deal, setup.rules, 1, turns_taken=0), has_wilds=has_wilds)

    @classmethod
    def _dealt(cls, deal: Deal, rules: HouseRules, number: int, turns_taken: int) -> Self:
        dealt = deal.cards(DECK_54, SEATS, HAND_SIZE, number)
        table = PublicView(rules, dealt.drawn_seat, turns_taken, number)
        return cls(deal, dealt, tuple(map(_high_first, dealt.hands)), table)

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.result else self.public.undecided or (self.public.turn,)

    @property
    def active(self) -> tuple[int, ...]:
        return tuple(range(SEATS))

    @property
    def stamp(self) -> Stamp:
        return self.public.stamp

    @property
    def result(self) -> Result | None:
        return self.public.result

    @property
    def progress(self) -> tuple[object, ...]:
        table = self.public
        return table.turn, table.landlord, table.base, table.multiplier, table.cards_left

    def view(self, seat: int) -> SeatView:
        return SeatView(self.public, seat, self.hands[seat], self.doubles[seat])

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        table, last = self.public, self.public.play_to_beat
        reveal = (REVEAL,) if table.may_reveal and seat == table.landlord else ()
        if seat not in self.waiting:
            return reveal
        if table.landlord is None:
            return (*table.open_bids, PASS)
        if table.undecided:
            return (*DOUBLES.values(), *reveal)
        plays = legal_plays(ranks_of(self.hands[seat]), last, table.wild)
        return (*[play_move(play, table.wild) for play in plays], *((PASS,) if last else reveal))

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
        return self._bid(seat, move) if self.public.landlord is None else self._play(seat, move)

    def _bid(self, seat: int, move: Move) -> Self | Refusal:
        if move.verb == "play":
            return Refusal(Reason.STILL_BIDDING)
        if move != PASS and move not in self.public.open_bids:
            return Refusal(Reason.BAD_BID, " / ".join(bid.arg for bid in self.public.open_bids))
        bids = (*self.public.bids, Bid(seat, int(move.arg or 0)))
        table = replace(self.public, bids=bids, turns_taken=self.public.turns_taken + 1)
        bidders = [bid.seat for bid in bids if bid.value]
        if len(bids) < SEATS and table.highest_bid < TOP_BID:
            return replace(self, public=replace(table, turn=(seat + 1) % SEATS))
        if len(bids) == SEATS and table.grabs:
            return replace(self, public=replace(table, turn=bidders[0]))  # the caller, once more
        if not bidders and self.dealt.number < MAX_DEALS:
            again = self._dealt(self.deal, table.rules, self.dealt.number + 1, table.turns_taken)
            return replace(again, has_wilds=self.has_wilds)
        return self._crown(bidders[-1] if bidders else bids[0].seat, table)

    def _crown(self, landlord: int, table: PublicView) -> Self:
        kitty = _high_first(self.dealt.rest)
        wild = rank_of(Card(self.dealt.drawn_rank, Suit.SPADES)) if self.has_wilds else None
        undecided = tuple(range(SEATS)) if table.rules.doubling else ()
        table = replace(table, landlord=landlord, turn=landlord, kitty=kitty, wild=wild)
        hands = (cards + kitty * (seat == landlord) for seat, cards in enumerate(self.hands))
        sorted_again = tuple(_high_first(cards, wild) for cards in hands)
        return self._holding(sorted_again, replace(table, undecided=undecided))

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
            table = replace(table, doubles=shown, turns_taken=table.turns_taken + 1)
        return replace(self, doubles=doubles, public=table)

    def _reveal(self, seat: int) -> Self | Refusal:
        if not self.public.rules.reveal:
            return Refusal(Reason.NO_REVEALING)
        if not (self.public.may_reveal and seat == self.public.landlord):
            return Refusal(Reason.CANNOT_REVEAL)
        return replace(self, public=replace(self.public, open_hand=self.hands[seat]))

    def _play(self, seat: int, move: Move) -> Self | Refusal:
        if move.verb == "bid":
            return Refusal(Reason.BIDDING_OVER)
        if move == PASS and self.public.to_beat is None:
            return Refusal(Mistake.MUST_LEAD)
        play = None if move == PASS else play_of(move, self.view(seat))
        if isinstance(play, Refusal):
            return play
        laid = cards_for(play, move.cards or self.hands[seat]) if play else ()
        table = replace(
            self.public,
            turn=(seat + 1) % SEATS,
            turns_taken=self.public.turns_taken + 1,
            turns=(*self.public.turns, Turn(seat, play, laid)),
        )
        kept = tuple(card for card in self.hands[seat] if card not in laid)
        return self._holding((*self.hands[:seat], kept, *self.hands[seat + 1 :]), table)

    def _holding(self, hands: tuple[Cards, ...], table: PublicView) -> Self:
        table = replace(
            table,
            cards_left=tuple(map(len, hands)),
            open_hand=None if table.open_hand is None else hands[table.landlord or 0],
            leftovers=() if all(hands) else hands,
        )
        return replace(self, hands=hands, public=table)
