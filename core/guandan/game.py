"""One hand of Guandan: the tribute, the returns and the play."""

from dataclasses import dataclass, replace
from typing import Self

from core.cards import Card
from core.climbing.game import ClimbingHand
from core.climbing.tricks import PASS, Turn
from core.deck import without
from core.fair import Dealt
from core.game import Move, Refusal, Setup, Why
from core.guandan import tribute
from core.guandan.ladder import HAND_SIZE, SEATS, Ladder, level_of
from core.guandan.moves import Reason, gift_of, give_move, play_move, play_of, with_suits_spared
from core.guandan.plays import Play, high_first
from core.guandan.tribute import Gift
from core.guandan.views import DECK, PublicView, SeatView
from core.house import HouseRules

_NO_GIFTS = (None,) * SEATS


@dataclass(frozen=True, slots=True)
class Guandan(ClimbingHand[PublicView]):
    gifts: tuple[Card | None, ...] = _NO_GIFTS  # secret until all who must give have chosen

    @classmethod
    def start(cls, setup: Setup) -> Self:
        dealt, ladder = setup.deal.cards(DECK, SEATS, HAND_SIZE), Ladder.of(setup.carry)
        return cls.holding(dealt, setup.rules, ladder)

    @classmethod
    def holding(cls, dealt: Dealt, rules: HouseRules, ladder: Ladder) -> Self:
        hands = tuple(high_first(cards, level_of(ladder)) for cards in dealt.hands)
        payers = tribute.payers_after(ladder.finishers) if rules.tribute else ()
        refusers = tribute.refusers(payers, hands)
        first, left = (*ladder.finishers, dealt.drawn_seat)[0], tuple(map(len, hands))
        givers = () if refusers else payers
        table = PublicView(rules, ladder, givers, refusers, turn=first, cards_left=left)
        return cls(dealt, hands, table)

    @property
    def progress(self) -> tuple[object, ...]:
        return self.waiting, self.public.level, self.public.cards_left

    def view(self, seat: int) -> SeatView:
        return SeatView(self.public, seat, self.hands[seat], self.gifts[seat])

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if seat not in self.waiting:
            return ()
        if self.public.givers:
            return tuple(map(give_move, self.view(seat).givable))
        plays = (with_suits_spared(play, self.hands[seat]) for play in self.view(seat).plays)
        return (*map(play_move, plays), *((PASS,) if self.public.to_beat else ()))

    def apply(self, seat: int, move: Move) -> Self | Refusal:
        if self.public.is_over:
            return Refusal(Why.HAND_OVER)
        if move.verb == "give":
            card = gift_of(move, self.view(seat))
            return card if isinstance(card, Refusal) else self._give(seat, card)
        return Refusal(Reason.TRIBUTE_FIRST) if self.public.givers else self.take_turn(seat, move)

    def turn_of(self, seat: int, move: Move) -> Turn[Play] | Refusal:
        play = play_of(move, self.view(seat))
        return play if isinstance(play, Refusal) else Turn(seat, play, play.laid_out())

    def _give(self, seat: int, card: Card) -> Self:
        table = replace(self.public, givers=tuple(n for n in self.public.givers if n != seat))
        chosen = (*self.gifts[:seat], card, *self.gifts[seat + 1 :])
        if table.givers:
            return replace(self, public=table, gifts=chosen)
        given = {giver: gift for giver, gift in enumerate(chosen) if gift}
        if table.tributes:
            gifts = tuple(Gift(taker, giver, given[taker]) for giver, taker, _ in table.tributes)
            table = replace(table, returns=gifts)
        else:
            gifts = tribute.tributes(given, table.ladder.finishers, table.level)
            takers = tuple(sorted(gift.taker for gift in gifts))
            table = replace(table, tributes=gifts, givers=takers, turn=gifts[0].giver)
        hands = list(self.hands)
        for giver, taker, gift in gifts:
            hands[giver] = without(hands[giver], (gift,))
            hands[taker] = high_first((*hands[taker], gift), table.level)
        table = replace(table, cards_left=tuple(map(len, hands)))
        return replace(self, hands=tuple(hands), public=table, gifts=_NO_GIFTS)
