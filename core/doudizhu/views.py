"""What the public, and each seat, know of a hand of Dou Dizhu. The score follows from it."""

from collections import Counter
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from core.climbing.ranks import Ranks, rank_of, ranks_of
from core.climbing.tricks import Holding, Tricks
from core.deck import DECK_54, Cards, without
from core.doudizhu.plays import Play, Tier
from core.doudizhu.wilds import legal_plays
from core.game import Move, Result, Stamp

SEATS = 3
HAND_SIZE = 17
KITTY_SIZE = 3
TOP_BID = 3
GRAB = Move("bid", "1")  # 抢地主 has one bid, which calls or grabs


class Bid(NamedTuple):
    seat: int
    value: int  # 0 for a pass


@dataclass(frozen=True, slots=True)
class PublicView(Tricks[Play]):
    steps_before: int = 0  # bids in all its deals, and the doubling
    deal_number: int = 1
    bids: tuple[Bid, ...] = ()
    landlord: int | None = None
    kitty: Cards = ()  # empty until there is a landlord
    wild: int | None = None  # a rank, once there is a landlord
    undecided: tuple[int, ...] = ()  # the seats that have yet to say whether they double
    doubles: tuple[int, ...] = ()  # by seat; empty until all have said
    laid_open: Cards = ()  # all the landlord's cards, if they did that

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.steps_before + len(self.turns))

    @property
    def choosers(self) -> tuple[int, ...]:
        return self.undecided

    @property
    def open_hand(self) -> Cards:
        """What is left of `laid_open`."""
        played = (card for turn in self.turns for card in turn.cards if card in self.laid_open)
        return without(self.laid_open, tuple(played)) if self.laid_open else ()

    @property
    def wilds(self) -> Cards:
        return tuple(card for card in DECK_54 if rank_of(card) == self.wild) if self.wild else ()

    @property
    def is_playing(self) -> bool:
        return self.landlord is not None and not self.undecided

    @property
    def may_reveal(self) -> bool:
        has_landlord = self.landlord is not None
        return self.rules.reveal and has_landlord and not self.turns and not self.laid_open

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
        return prod(self.bombs) << (self.grabs + self.spring + bool(self.laid_open))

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
class SeatView(Holding[PublicView]):
    double: int | None = None  # their own choice, once made

    @property
    def ranks(self) -> Ranks:
        return ranks_of(self.cards)

    @property
    def partner(self) -> int | None:
        landlord = self.public.landlord
        return None if landlord in (None, self.seat) else SEATS - self.seat - (landlord or 0)

    @property
    def plays(self) -> list[Play]:
        return legal_plays(self.ranks, self.public.play_to_beat, self.public.wild)

    @property
    def unseen(self) -> Counter[int]:
        """记牌器: the deck less my cards and those played, so it can't tell of the 底牌."""
        unseen = Counter(map(rank_of, DECK_54))
        unseen.subtract(self.ranks)
        unseen.subtract(rank_of(card) for turn in self.public.turns for card in turn.cards)
        return +unseen
