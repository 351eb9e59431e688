"""One hand of Dou Dizhu: the bidding, the play and the score."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from core.cards import Card, format_cards
from core.climbing.grammar import RanksError
from core.deck import DECK_54, Cards
from core.doudizhu.plays import Kind, Play, legal_plays, recognise
from core.doudizhu.ranks import TWO, Ranks, parse_ranks, spell_ranks
from core.fair import Deal, Shuffle
from core.game import BasePublicView, Move, Refusal, Result, Setup, Stamp, Why
from core.house import HouseRules

SEATS = 3
HAND_SIZE = 17
TOP_BID = 3
MAX_DEALS = 3
PASS = Move("pass")
GRAB = Move("bid", "1")  # 抢地主 has one bid, which calls or grabs


class Reason(StrEnum):
    STILL_BIDDING = "still-bidding"
    BIDDING_OVER = "bidding-over"
    BAD_BID = "bad-bid"
    MUST_LEAD = "must-lead"
    NOT_HELD = "not-held"
    OTHER_CARDS = "other-cards"
    NOT_A_PLAY = "not-a-play"
    TOO_LOW = "too-low"
    WRONG_KIND = "wrong-kind"
    NEEDS_HIGHER_BOMB = "needs-higher-bomb"
    ROCKET_IS_TOP = "rocket-is-top"
    UNREADABLE_BID = "unreadable-bid"
    SIXES_NEED_PLAY = "sixes-need-play"


def rank_of(card: Card) -> int:
    return TWO if card.rank == 2 else card.rank


def ranks_of(cards: Cards) -> Ranks:
    return tuple(sorted(map(rank_of, cards)))


def play_move(play: Play | None) -> Move:
    return PASS if play is None else Move("play", str(play))


def cards_for(play: Play, hand: Cards) -> Cards:
    """The body first, then the kickers. Of each rank it takes the last in the hand."""
    left, ranks = list(reversed(hand)), (*play.body, *play.kickers)
    return tuple(left.pop([*map(rank_of, left)].index(rank)) for rank in ranks)


def _high_first(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=lambda card: (rank_of(card), card.suit or 0), reverse=True))


def _why_not_higher(play: Play, last: Play) -> Reason:
    if last.kind is Kind.ROCKET:
        return Reason.ROCKET_IS_TOP
    if play.kind is last.kind and len(play) == len(last):
        return Reason.TOO_LOW
    return Reason.NEEDS_HIGHER_BOMB if last.is_bomb else Reason.WRONG_KIND


class Bid(NamedTuple):
    seat: int
    value: int  # 0 for a pass


class Turn(NamedTuple):
    seat: int
    play: Play | None
    cards: Cards = ()  # the body first, then the kickers


@dataclass(frozen=True, slots=True)
class PublicView(BasePublicView):
    turn: int  # the seat to act
    turns_taken: int = 0
    deal_number: int = 1
    cards_left: tuple[int, ...] = (HAND_SIZE,) * SEATS
    bids: tuple[Bid, ...] = ()
    landlord: int | None = None
    kitty: Cards = ()  # empty until there is a landlord
    turns: tuple[Turn, ...] = ()
    leftovers: tuple[Cards, ...] = ()  # empty until the hand is over

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.turns_taken)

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
    def to_beat(self) -> Turn | None:
        return next((turn for turn in reversed(self.turns[-2:]) if turn.play), None)

    @property
    def play_to_beat(self) -> Play | None:
        return turn.play if (turn := self.to_beat) else None

    @property
    def bombs(self) -> int:
        return sum(play.kind in (Kind.BOMB, Kind.ROCKET) for _, play, _ in self.turns if play)

    @property
    def spring(self) -> bool:
        """No peasant played (春天), or the landlord played only the first lead (反春)."""
        by_landlord = [seat == self.landlord for seat, play, _ in self.turns if play]
        return 0 in self.cards_left and (all(by_landlord) or sum(by_landlord) == 1)

    @property
    def multiplier(self) -> int:
        return 1 << (self.grabs + self.bombs + self.spring)

    @property
    def result(self) -> Result | None:
        if self.landlord is None or 0 not in self.cards_left:
            return None
        landlord_won = self.cards_left[self.landlord] == 0
        each = self.base * self.multiplier * (1 if landlord_won else -1)
        points = tuple(2 * each if seat == self.landlord else -each for seat in range(SEATS))
        return Result(points, tuple(seat for seat in range(SEATS) if points[seat] > 0))


@dataclass(frozen=True, slots=True)
class SeatView:
    public: PublicView
    seat: int
    cards: Cards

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


@dataclass(frozen=True, slots=True)
class DouDizhu:
    shuffle: Shuffle
    deal: Deal
    hands: tuple[Cards, ...]
    table: PublicView

    @classmethod
    def start(cls, setup: Setup) -> Self:
        return cls._dealt(setup.shuffle, setup.rules, number=1, turns_taken=0)

    @classmethod
    def _dealt(cls, shuffle: Shuffle, rules: HouseRules, number: int, turns_taken: int) -> Self:
        deal = shuffle.deal(DECK_54, SEATS, HAND_SIZE, number)
        table = PublicView(rules, deal.drawn_seat, turns_taken, number)
        return cls(shuffle, deal, tuple(map(_high_first, deal.hands)), table)

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.result else (self.table.turn,)

    @property
    def active(self) -> tuple[int, ...]:
        return tuple(range(SEATS))

    @property
    def stamp(self) -> Stamp:
        return self.table.stamp

    @property
    def result(self) -> Result | None:
        return self.table.result

    @property
    def progress(self) -> tuple[object, ...]:
        table = self.table
        return table.turn, table.landlord, table.base, table.multiplier, table.cards_left

    def public(self) -> PublicView:
        return self.table

    def view(self, seat: int) -> SeatView:
        return SeatView(self.table, seat, self.hands[seat])

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if seat not in self.waiting:
            return ()
        if self.table.landlord is None:
            return (*self.table.open_bids, PASS)
        last = self.table.play_to_beat
        plays = map(play_move, legal_plays(ranks_of(self.hands[seat]), last))
        return (*plays, PASS) if last else (*plays,)

    def apply(self, seat: int, move: Move) -> Self | Refusal:
        if self.result:
            return Refusal(Why.HAND_OVER)
        if move != PASS and move.verb not in ("bid", "play"):
            return Refusal(Why.NO_SUCH_MOVE)
        if seat != self.table.turn:
            return Refusal(Why.NOT_YOUR_TURN)
        return self._bid(seat, move) if self.table.landlord is None else self._play(seat, move)

    def _bid(self, seat: int, move: Move) -> Self | Refusal:
        if move.verb == "play":
            return Refusal(Reason.STILL_BIDDING)
        if move != PASS and move not in self.table.open_bids:
            return Refusal(Reason.BAD_BID, " / ".join(bid.arg for bid in self.table.open_bids))
        bids = (*self.table.bids, Bid(seat, int(move.arg or 0)))
        table = replace(self.table, bids=bids, turns_taken=self.table.turns_taken + 1)
        bidders = [bid.seat for bid in bids if bid.value]
        if len(bids) < SEATS and table.highest_bid < TOP_BID:
            return replace(self, table=replace(table, turn=(seat + 1) % SEATS))
        if len(bids) == SEATS and table.grabs:
            return replace(self, table=replace(table, turn=bidders[0]))  # the caller, once more
        if not bidders and self.deal.number < MAX_DEALS:
            return self._dealt(self.shuffle, table.rules, self.deal.number + 1, table.turns_taken)
        landlord = bidders[-1] if bidders else bids[0].seat
        kitty = _high_first(self.deal.rest)
        table = replace(table, landlord=landlord, turn=landlord, kitty=kitty)
        return self._holding(landlord, _high_first(self.hands[landlord] + kitty), table)

    def _play(self, seat: int, move: Move) -> Self | Refusal:
        if move.verb == "bid":
            return Refusal(Reason.BIDDING_OVER)
        if move == PASS and self.table.to_beat is None:
            return Refusal(Reason.MUST_LEAD)
        play = None if move == PASS else self._check(seat, move)
        if isinstance(play, Refusal):
            return play
        held = self.hands[seat]
        laid = cards_for(play, _high_first(move.cards) or held) if play else ()
        table = replace(
            self.table,
            turn=(seat + 1) % SEATS,
            turns_taken=self.table.turns_taken + 1,
            turns=(*self.table.turns, Turn(seat, play, laid)),
        )
        return self._holding(seat, tuple(card for card in held if card not in laid), table)

    def _check(self, seat: int, move: Move) -> Play | Refusal:
        held = ranks_of(self.hands[seat])
        try:
            ranks = parse_ranks(move.arg, held)
        except RanksError as error:
            return Refusal(error.fault, error.text)
        if missing := Counter(ranks) - Counter(held):
            return Refusal(Reason.NOT_HELD, spell_ranks(missing.elements()))
        if strangers := tuple(card for card in move.cards if card not in self.hands[seat]):
            return Refusal(Reason.NOT_HELD, format_cards(strangers))
        if move.cards and ranks != ranks_of(tuple(set(move.cards))):
            return Refusal(Reason.OTHER_CARDS, spell_ranks(ranks))
        play, last = recognise(ranks), self.table.play_to_beat
        if play is None:
            return Refusal(Reason.NOT_A_PLAY, spell_ranks(ranks))
        if last and not play.beats(last):
            return Refusal(_why_not_higher(play, last), spell_ranks(last.ranks))
        return play

    def _holding(self, seat: int, cards: Cards, table: PublicView) -> Self:
        hands = tuple(cards if other == seat else hand for other, hand in enumerate(self.hands))
        table = replace(table, cards_left=tuple(map(len, hands)), leftovers=() if cards else hands)
        return replace(self, hands=hands, table=table)
