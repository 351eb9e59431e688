"""What the public, and each seat, know of a hand of 跑得快. The score follows from it."""

from collections import Counter
from dataclasses import dataclass

from core.cards import ACE, Card, Suit
from core.climbing.ranks import Ranks, rank_of, ranks_of
from core.climbing.tricks import Holding, Tricks
from core.deck import DECK_52
from core.game import Carry, Result
from core.paodekuai.plays import Play, legal_plays

_LEFT_OUT = (Card(ACE, Suit.SPADES), *(Card(2, suit) for suit in Suit if suit is not Suit.SPADES))
DECK = tuple(card for card in DECK_52 if card not in _LEFT_OUT)
HAND_SIZE = 16
BOMB_POINTS = 10


def owed_for(cards: int) -> int:
    """Nothing for a last card, and double for a whole hand (关门)."""
    return 0 if cards == 1 else 2 * cards if cards == HAND_SIZE else cards


@dataclass(frozen=True, slots=True)
class PublicView(Tricks[Play]):
    winner_leads: bool = False  # as the last hand's, and not for holding the lowest card

    @property
    def may_pass(self) -> bool:
        return self.to_beat is not None and self.rules.passing

    @property
    def bombers(self) -> list[int]:
        """The seat of each bomb that nobody beat."""
        seats, undecided = len(self.cards_left), None if self.finishers else self.to_beat
        return [
            turn.seat
            for place, turn in enumerate(self.turns)
            if turn.play and turn.play.tier and turn != undecided
            if not any(later.play for later in self.turns[place + 1 : place + seats])
        ]

    def bomb_points(self, seat: int) -> int:
        bombers = self.bombers
        return BOMB_POINTS * (bombers.count(seat) * len(self.cards_left) - len(bombers))

    @property
    def result(self) -> Result | None:
        if not self.finishers:
            return None
        points = [-owed_for(left) for left in self.cards_left]
        points[self.finishers[0]] = -sum(points)
        return Result(tuple(n + self.bomb_points(s) for s, n in enumerate(points)), self.finishers)

    @property
    def carry(self) -> Carry | None:
        """Only that there was a hand: seats can change, so the set-up says who won it."""
        return {"winner_leads": True} if self.finishers else None


@dataclass(frozen=True, slots=True)
class SeatView(Holding[PublicView]):
    @property
    def ranks(self) -> Ranks:
        return ranks_of(self.cards)

    @property
    def faces_last_card(self) -> bool:
        """报单: the next player holds one card, so a single must be this seat's highest."""
        left = self.public.cards_left
        return left[(self.seat + 1) % len(left)] == 1

    @property
    def plays(self) -> list[Play]:
        ranks, table = self.ranks, self.public
        plays = legal_plays(ranks, table.play_to_beat, table.rules.aces_bomb)
        if not self.faces_last_card:
            return plays
        return [play for play in plays if len(play) > 1 or play.body == ranks[-1:]]

    @property
    def is_plainly_stuck(self) -> bool:
        """With no passing by choice, a pass made at once tells no more than a slow one."""
        last = self.public.play_to_beat
        return bool(last and last.is_top) if self.public.rules.passing else self.is_stuck

    @property
    def unseen(self) -> Counter[int]:
        """记牌器: the deck less my cards and those played, so with any that were not dealt."""
        seen = (*self.cards, *(card for turn in self.public.turns for card in turn.cards))
        return Counter(map(rank_of, DECK)) - Counter(map(rank_of, seen))
