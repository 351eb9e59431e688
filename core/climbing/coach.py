"""Says why a move is good or bad. Each ground is a fact that the seat could work out."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, Generic

from core.climbing.tricks import APlay, Holding, Tricks
from core.deck import Cards, without
from core.game import LEAST_COST, Ground, Idea, Judgement, Move

NEARLY_OUT = 4  # cards
MOST_GROUNDS = 2


class Coach(ABC, Generic[APlay]):
    """For the seat on turn. A play of None is a pass."""

    def __init__(self, view: Holding[Tricks[APlay]], partner: int | None) -> None:
        self.hand, self.table, self.partner = view.cards, view.public, partner
        seats = len(self.table.cards_left)
        later = ((view.seat + step) % seats for step in range(1, seats))
        self.others = [seat for seat in later if self.table.cards_left[seat]]  # in turn
        self.rivals = [seat for seat in self.others if seat != partner]

    # What each game knows of its plays.

    @abstractmethod
    def plays(self, cards: Cards, last: APlay | None = None) -> Sequence[APlay]: ...

    @abstractmethod
    def answers(self) -> Sequence[APlay]:
        """The seat's legal plays."""

    @abstractmethod
    def cards_for(self, play: APlay) -> Cards: ...

    @abstractmethod
    def ranks_in(self, play: APlay) -> Sequence[Any]:
        """Spelt as its body is."""

    @abstractmethod
    def move_for(self, play: APlay | None) -> Move: ...

    @abstractmethod
    def groups(self, cards: Cards) -> Sequence[APlay]:
        """Few plays that together are all these cards. Empty where it can't say."""

    @abstractmethod
    def has_higher(self, play: APlay) -> bool:
        """Whether the unseen cards may hold a higher play of its kind. A "no" is always sure."""

    @abstractmethod
    def unseen_bombs(self) -> Sequence[APlay]: ...

    # What it says.

    def idea(self, play: APlay | None, chance: float | None) -> Idea:
        move = self.move_for(play)._replace(cards=self.cards_for(play) if play else ())
        return Idea(move, chance, tuple(islice(self._grounds(play), MOST_GROUNDS)))

    def judgement(
        self,
        made: APlay | None,
        best: APlay | None,
        chances: tuple[float | None, float | None],
        cost: float,
        loss: float = 0,
    ) -> Judgement:
        """`chances` are the made play's and the best one's. Only a lesson is explained."""
        if made == best or cost <= 0:
            return Judgement(Idea(self.move_for(made), chances[0]), chances[0])
        if cost < LEAST_COST:
            return Judgement(Idea(self.move_for(best), chances[1]), chances[0], cost, loss)
        faults = tuple(islice(self._faults(made, best), 1))
        idea = self.idea(best, chances[1])._replace(move=self.move_for(best))
        return Judgement(idea, chances[0], cost, loss, faults)

    def _grounds(self, play: APlay | None) -> Iterator[Ground]:
        """The weightiest first."""
        if play is None:
            yield from islice(self._for_passing(), 1)
        elif not (rest := self._rest(play)):
            yield Ground("goes-out")
        elif len(groups := self.groups(rest)) == 1 and self._is_unbeatable(play):
            yield Ground("clears-the-way", self.move_for(groups[0]))
        else:
            yield from islice(self._for_playing(play, groups), 1)
            if groups:
                yield Ground("leaves-plays", number=len(groups))

    def _for_playing(self, play: APlay, groups: Sequence[APlay]) -> Iterator[Ground]:
        left, to_beat = self.table.cards_left, self.table.to_beat
        last_cards = [rival for rival in self.rivals if left[rival] == 1]
        if to_beat is None and last_cards and len(play) > 1:
            yield Ground("blocks-last-card", seat=last_cards[0])
        if to_beat is None and self.partner in self.others and self._may_go_out(self.partner, play):
            yield Ground("feeds-partner", seat=self.partner, number=len(play))
        if to_beat and to_beat.seat in self.rivals and left[to_beat.seat] <= NEARLY_OUT:
            yield Ground("stops", seat=to_beat.seat, number=left[to_beat.seat])
        if self._is_unbeatable(play):
            yield Ground("nothing-beats")
        elif self._is_master(play):
            yield Ground("only-a-bomb-beats")
        for kept in groups if to_beat is None else ():
            if kept.beats(play) and self._is_master(kept):
                yield Ground("wins-it-back", self.move_for(kept))
        if self._holds_wilds and not self._spends_wild(play):
            yield Ground("keeps-wilds")

    def _for_passing(self) -> Iterator[Ground]:
        to_beat, answers = self.table.to_beat, self.answers()
        assert to_beat
        if not answers:
            yield Ground("cannot-beat")
        if to_beat.seat == self.partner:
            yield Ground("partner-is-winning")
        if not (plain := [play for play in answers if not play.tier]):
            yield Ground("keeps-bomb", self.move_for(answers[0]))
        prices = [self._price(play) for play in plain]
        if all(prices):
            yield next(filter(None, prices))
        waits = self.others[
            : self.others.index(to_beat.seat) if to_beat.seat in self.others else None
        ]
        if self.partner in waits:
            yield Ground("partner-may-answer")
        if groups := self._own_groups:
            yield Ground("keeps-plays", number=len(groups))

    def _price(self, answer: APlay) -> Ground | None:
        """What it would take to answer so, if that is anything of worth."""
        if broken := self._broken_by(answer):
            return Ground("keeps-whole", self.move_for(broken))
        if self._spends_wild(answer):
            return Ground("keeps-wilds")
        return Ground("keeps-master", self.move_for(answer)) if self._is_master(answer) else None

    def _faults(self, made: APlay | None, best: APlay | None) -> Iterator[Ground]:
        to_beat, left = self.table.to_beat, self.table.cards_left
        if made is None:
            if to_beat and to_beat.seat in self.rivals and left[to_beat.seat] <= NEARLY_OUT:
                yield Ground("lets-through", seat=to_beat.seat, number=left[to_beat.seat])
            return
        if not self._rest(made):
            yield from [Ground("wastes-doubling")] * bool(best and best.tier)
            return
        if to_beat and to_beat.seat == self.partner and best is None:
            yield Ground("beats-partner")
        for rival in self.rivals:
            if self._may_go_out(rival, made) and not (best and self._may_go_out(rival, best)):
                yield Ground("feeds-rival", seat=rival, number=len(made))
        if (broken := self._broken_by(made)) and not (best and self._breaks(best, broken)):
            yield Ground("breaks-up", self.move_for(broken))
        if made.tier and not (best and best.tier):
            yield Ground("spends-bomb")
        if self._spends_wild(made) and not (best and self._spends_wild(best)):
            yield Ground("spends-wild")
        if self._is_master(made) and not (best and self._is_master(best)):
            yield Ground("spends-master")

    # The facts.

    def _rest(self, play: APlay) -> Cards:
        return without(self.hand, self.cards_for(play))

    @cached_property
    def _own_groups(self) -> Sequence[APlay]:
        return self.groups(self.hand)

    @cached_property
    def _bombs_left(self) -> list[APlay]:
        longest = max(self.table.cards_left[seat] for seat in self.others)
        return [bomb for bomb in self.unseen_bombs() if len(bomb) <= longest]

    @property
    def _holds_wilds(self) -> bool:
        return any(card in self.table.wilds for card in self.hand)

    def _spends_wild(self, play: APlay) -> bool:
        return any(card in self.table.wilds for card in self.cards_for(play))

    def _is_master(self, play: APlay) -> bool:
        return not (play.tier or self.has_higher(play))

    def _is_unbeatable(self, play: APlay) -> bool:
        is_top = play.tier or not self.has_higher(play)
        return bool(is_top) and not any(bomb.beats(play) for bomb in self._bombs_left)

    def _may_go_out(self, seat: int | None, play: APlay) -> bool:
        """On a single or a pair."""
        fits = seat is not None and self.table.cards_left[seat] == len(play) <= 2
        return fits and not play.tier and self.has_higher(play)

    def _broken_by(self, play: APlay) -> APlay | None:
        longest_first = sorted(self._own_groups, key=lambda group: (-group.tier, -len(group)))
        return next((group for group in longest_first if self._breaks(play, group)), None)

    def _breaks(self, play: APlay, group: APlay) -> bool:
        """Whether it takes part of the group's body, and leaves no way to make the like."""
        taken = (Counter(group.body) & Counter(self.ranks_in(play))).total()
        if not 0 < taken < len(group.body):
            return False
        left = self.plays(self._rest(play))
        return not any(other.kind is group.kind and other.body == group.body for other in left)
