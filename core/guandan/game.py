"""One hand of Guandan: the tribute, the returns and the play."""

from dataclasses import dataclass, replace
from typing import Self

from core.cards import Card
from core.climbing.mistakes import Mistake
from core.climbing.tricks import Turn
from core.deck import Cards
from core.fair import Dealt
from core.game import Move, Refusal, Result, Setup, Stamp, Why
from core.guandan import tribute
from core.guandan.ladder import HAND_SIZE, SEATS, Ladder, level_of, partner_of
from core.guandan.listing import legal_plays
from core.guandan.moves import (
    PASS,
    Reason,
    gift_of,
    give_move,
    play_move,
    play_of,
    with_suits_spared,
)
from core.guandan.plays import Play, high_first
from core.guandan.tribute import Gift
from core.guandan.views import DECK, PublicView, SeatView

_NO_GIFTS = (None,) * SEATS


@dataclass(frozen=True, slots=True)
class Guandan:
    dealt: Dealt
    hands: tuple[Cards, ...]
    public: PublicView
    gifts: tuple[Card | None, ...] = _NO_GIFTS  # secret until all who must give have chosen

    @classmethod
    def start(cls, setup: Setup) -> Self:
        dealt, ladder = setup.deal.cards(DECK, SEATS, HAND_SIZE), Ladder.of(setup.carry)
        return cls.holding(
            dealt, PublicView(setup.rules, ladder, (*ladder.finishers, dealt.drawn_seat)[0])
        )

    @classmethod
    def holding(cls, dealt: Dealt, table: PublicView) -> Self:
        hands = tuple(high_first(cards, level_of(table.ladder)) for cards in dealt.hands)
        payers = tribute.payers_after(table.ladder.finishers) if table.rules.tribute else ()
        refusers = tribute.refusers(payers, hands)
        return cls(
            dealt, hands, replace(table, givers=() if refusers else payers, refusers=refusers)
        )

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.public.is_over else self.public.givers or (self.public.turn,)

    @property
    def active(self) -> tuple[int, ...]:
        """Those who are out still have a stake, and watch their partner."""
        return tuple(range(SEATS))

    @property
    def stamp(self) -> Stamp:
        return self.public.stamp

    @property
    def result(self) -> Result | None:
        return self.public.result

    @property
    def progress(self) -> tuple[object, ...]:
        return self.waiting, self.public.level, self.public.cards_left

    def view(self, seat: int) -> SeatView:
        return SeatView(self.public, seat, self.hands[seat], self.gifts[seat])

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        """One play for each kind, size and rank."""
        if seat not in self.waiting:
            return ()
        if self.public.givers:
            return tuple(map(give_move, self.view(seat).givable))
        hand, last = self.hands[seat], self.public.play_to_beat
        plays = (
            with_suits_spared(play, hand) for play in legal_plays(hand, self.public.level, last)
        )
        return (*map(play_move, plays), *((PASS,) if last else ()))

    def apply(self, seat: int, move: Move) -> Self | Refusal:
        if self.public.is_over:
            return Refusal(Why.HAND_OVER)
        if move != PASS and move.verb not in ("play", "give"):
            return Refusal(Why.NO_SUCH_MOVE)
        if move.verb == "give":
            card = gift_of(move, self.view(seat))
            return card if isinstance(card, Refusal) else self._give(seat, card)
        if self.public.givers:
            return Refusal(Reason.TRIBUTE_FIRST)
        if seat != self.public.turn:
            return Refusal(Why.NOT_YOUR_TURN)
        if move == PASS:
            return (
                self._turn(Turn(seat, None)) if self.public.to_beat else Refusal(Mistake.MUST_LEAD)
            )
        play = play_of(move, self.view(seat))
        return play if isinstance(play, Refusal) else self._turn(Turn(seat, play, play.laid_out()))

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
            hands[giver] = _without(hands[giver], (gift,))
            hands[taker] = high_first((*hands[taker], gift), table.level)
        table = replace(table, cards_left=tuple(map(len, hands)))
        return replace(self, hands=tuple(hands), public=table, gifts=_NO_GIFTS)

    def _turn(self, turn: Turn[Play]) -> Self:
        before, seat = self.public, turn.seat
        hands = (
            *self.hands[:seat],
            _without(self.hands[seat], turn.cards),
            *self.hands[seat + 1 :],
        )
        best = before.to_beat if before.to_beat and not turn.play else turn
        # The trick is won when the turn comes round to the best play's seat, even an empty one.
        after = ((seat + step) % SEATS for step in range(1, SEATS + 1))
        following = next(n for n in after if hands[n] or n == best.seat)
        table = replace(
            before,
            turn=following if hands[following] else partner_of(following),
            turns=(*before.turns, turn),
            trick_start=before.trick_start if before.to_beat else len(before.turns),
            to_beat=None if following == best.seat else best,
            cards_left=tuple(map(len, hands)),
            finishers=before.finishers + (seat,) * (not hands[seat]),
        )
        return replace(
            self, hands=hands, public=replace(table, leftovers=hands) if table.is_over else table
        )


def _without(hand: Cards, cards: Cards) -> Cards:
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)
