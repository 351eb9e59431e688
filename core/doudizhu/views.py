"""What the public, and each seat, know of a hand of Dou Dizhu. The score follows from it."""

from collections import Counter
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from core.cards import Card
from core.climbing.tricks import Turn
from core.deck import DECK_54, Cards
from core.doudizhu.plays import Play, Tier
from core.doudizhu.ranks import TWO, Ranks
from core.doudizhu.tricks import to_beat
from core.game import BasePublicView, Move, Result, Stamp

SEATS = 3
HAND_SIZE = 17
KITTY_SIZE = 3
TOP_BID = 3
GRAB = Move("bid", "1")  # 抢地主 has one bid, which calls or grabs


def rank_of(card: Card) -> int:
    return TWO if card.rank == 2 else card.rank


def ranks_of(cards: Cards) -> Ranks:
    return tuple(sorted(map(rank_of, cards)))


class Bid(NamedTuple):
    seat: int
    value: int  # 0 for a pass


@dataclass(frozen=True, slots=True)
class PublicView(BasePublicView):
    turn: int  # the seat to act
    turns_taken: int = 0
    deal_number: int = 1
    cards_left: tuple[int, ...] = (HAND_SIZE,) * SEATS
    bids: tuple[Bid, ...] = ()
    landlord: int | None = None
    kitty: Cards = ()  # empty until there is a landlord
    wild: int | None = None  # a rank, once there is a landlord
    undecided: tuple[int, ...] = ()  # the seats that have yet to say whether they double
    doubles: tuple[int, ...] = ()  # by seat; empty until all have said
    open_hand: Cards | None = None  # the landlord's, if it was laid open
    turns: tuple[Turn[Play], ...] = ()
    leftovers: tuple[Cards, ...] = ()  # empty until the hand is over

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.turns_taken)

    @property
    def wilds(self) -> Cards:
        return tuple(card for card in DECK_54 if rank_of(card) == self.wild) if self.wild else ()

    @property
    def is_playing(self) -> bool:
        """The bidding and the doubling are over."""
        return self.landlord is not None and not self.undecided

    @property
    def may_reveal(self) -> bool:
        has_landlord = self.landlord is not None
        return self.rules.reveal and has_landlord and not self.turns and self.open_hand is None

    @property
    def highest_bid(self) -> int:
        return max((bid.value for bid in self.bids), default=0)

    @property
    def base(self) -> int:
        return max(self.highest_bid, 1)

    @property
    def grabs(self) -> int:
        return max(sum(bid.value for bid in self.bids) - 1, 0) if self.rules.grab else 0

    @property
    def open_bids(self) -> tuple[Move, ...]:
        if self.rules.grab:
            return (GRAB,)
        return tuple(Move("bid", str(n)) for n in range(self.highest_bid + 1, TOP_BID + 1))

    @property
    def history(self) -> tuple[Play | None, ...]:
        return tuple(turn.play for turn in self.turns)

    @property
    def to_beat(self) -> Turn[Play] | None:
        return to_beat(self.turns, SEATS)

    @property
    def play_to_beat(self) -> Play | None:
        return turn.play if (turn := self.to_beat) else None

    @property
    def bombs(self) -> list[int]:
        """What each multiplies the stake by. With wilds, only a soft bomb merely doubles."""
        tiers = (play.tier for _, play, _ in self.turns if play and play.is_bomb)
        return [2 if self.wild is None or tier is Tier.SOFT else 4 for tier in tiers]

    @property
    def spring(self) -> bool:
        """No peasant played (春天), or the landlord played only the first lead (反春)."""
        by_landlord = [seat == self.landlord for seat, play, _ in self.turns if play]
        return 0 in self.cards_left and (all(by_landlord) or sum(by_landlord) == 1)

    @property
    def multiplier(self) -> int:
        """All three share it. Each one's own doubling comes on top."""
        return prod(self.bombs) << (self.grabs + self.spring + (self.open_hand is not None))

    def stake_of(self, peasant: int) -> int:
        doubles = self.doubles or (1,) * SEATS
        return self.base * self.multiplier * doubles[self.landlord or 0] * doubles[peasant]

    @property
    def result(self) -> Result | None:
        if self.landlord is None or 0 not in self.cards_left:
            return None
        sign = 1 if self.cards_left[self.landlord] else -1
        points = [sign * self.stake_of(seat) * (seat != self.landlord) for seat in range(SEATS)]
        points[self.landlord] = -sum(points)
        return Result(tuple(points), tuple(seat for seat in range(SEATS) if points[seat] > 0))


@dataclass(frozen=True, slots=True)
class SeatView:
    public: PublicView
    seat: int
    cards: Cards
    double: int | None = None  # their own choice, once made

    @property
    def ranks(self) -> Ranks:
        return ranks_of(self.cards)

    @property
    def unseen(self) -> Counter[int]:
        """记牌器: the deck less my cards and those played, so it can't tell of the 底牌."""
        unseen = Counter(map(rank_of, DECK_54))
        unseen.subtract(self.ranks)
        unseen.subtract(rank_of(card) for turn in self.public.turns for card in turn.cards)
        return +unseen
