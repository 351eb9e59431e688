"""What the public, and each seat, know of a hand of Guandan. The score follows from it."""

from collections import Counter
from dataclasses import dataclass

from core.cards import Card
from core.climbing.tricks import Holding, Tricks
from core.deck import DECK_54, Cards
from core.game import Carry, Result, Stamp
from core.guandan.ladder import SEATS, Ladder, climbed, level_of, partner_of, rise_for
from core.guandan.listing import legal_plays
from core.guandan.plays import Play, face_of, wild_at
from core.guandan.tribute import Gift, payable, returnable

DECK = DECK_54 * 2
COUNTS_SHOWN_FROM = 10  # 报牌


@dataclass(frozen=True, slots=True)
class PublicView(Tricks[Play]):
    ladder: Ladder
    givers: tuple[int, ...] = ()  # the seats that have yet to pay, or to return a card
    refusers: tuple[int, ...] = ()  # 抗贡: who showed each big joker
    tributes: tuple[Gift, ...] = ()
    returns: tuple[Gift, ...] = ()

    @property
    def stamp(self) -> Stamp:
        return Stamp(bool(self.tributes) + bool(self.returns) + len(self.turns))

    @property
    def level(self) -> str:
        return level_of(self.ladder)

    @property
    def wilds(self) -> Cards:
        return (wild_at(self.level),)

    @property
    def choosers(self) -> tuple[int, ...]:
        return self.givers

    @property
    def inherits_lead(self) -> bool:
        """接风: the seat on turn leads because its partner went out on the winning play."""
        last = next((turn.seat for turn in reversed(self.turns) if turn.play), self.turn)
        return self.to_beat is None and last != self.turn and not self.is_over

    @property
    def is_over(self) -> bool:
        out = self.finishers
        return len(out) == SEATS - 1 or (len(out) == 2 and out[1] == partner_of(out[0]))

    @property
    def result(self) -> Result | None:
        if not self.is_over:
            return None
        team, rise = self.finishers[0] % 2, rise_for(self.finishers)
        return Result(
            tuple(rise if s % 2 == team else -rise for s in range(SEATS)), (team, team + 2)
        )

    @property
    def next_ladder(self) -> Ladder | None:
        return (
            climbed(self.ladder, self.finishers, self.rules.three_tries) if self.is_over else None
        )

    @property
    def carry(self) -> Carry | None:
        return after.carry if (after := self.next_ladder) else None

    def count_shown(self, seat: int) -> int | None:
        left = self.cards_left[seat]
        return left if self.rules.open_counts or left <= COUNTS_SHOWN_FROM else None


@dataclass(frozen=True, slots=True)
class SeatView(Holding[PublicView]):
    gift: Card | None = None  # their own choice, while another's is awaited

    @property
    def plays(self) -> list[Play]:
        """One for each kind, size and rank."""
        return legal_plays(self.cards, self.public.level, self.public.play_to_beat)

    @property
    def givable(self) -> Cards:
        """Empty unless it is their turn to pay or return."""
        table = self.public
        if self.seat not in table.givers:
            return ()
        return (returnable if table.tributes else payable)(self.cards, table.level)

    @property
    def unseen(self) -> Counter[str]:
        """记牌器, by face: the deck less my cards and those played."""
        seen = (*self.cards, *(card for turn in self.public.turns for card in turn.cards))
        level = self.public.level
        return Counter(face_of(c, level) for c in DECK) - Counter(face_of(c, level) for c in seen)
