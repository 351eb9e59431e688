"""What the coach must know of Guandan's plays."""

from functools import cached_property
from itertools import groupby

from core.climbing.coach import Coach
from core.deck import Cards, without
from core.game import Move
from core.guandan.arranging import best_groups
from core.guandan.ladder import partner_of
from core.guandan.listing import legal_plays
from core.guandan.moves import play_move
from core.guandan.plays import Play, face_of, high_first, readings
from core.guandan.views import DECK, SeatView


class GuandanCoach(Coach[Play]):
    def __init__(self, view: SeatView) -> None:
        self._view, self._level = view, view.public.level
        super().__init__(view, partner_of(view.seat))

    def plays(self, cards: Cards, last: Play | None = None) -> list[Play]:
        return legal_plays(cards, self._level, last)

    def answers(self) -> list[Play]:
        return sorted(self._view.plays, key=lambda play: (play.tier, play.height))

    def cards_for(self, play: Play) -> Cards:
        return play.cards

    def ranks_in(self, play: Play) -> str:
        return play.faces

    def move_for(self, play: Play | None) -> Move:
        return play_move(play)._replace(cards=())

    def groups(self, cards: Cards) -> list[Play]:
        """Those that the page's Arrange makes, and the rest by rank."""
        level, found = self._level, best_groups(cards, self._level)
        rest = high_first(without(cards, tuple(card for group in found for card in group)), level)
        found += [tuple(alike) for _, alike in groupby(rest, lambda card: face_of(card, level))]
        each = [readings(group, level) for group in found]
        return [max(plays, key=lambda play: play.tier) for plays in each] if all(each) else []

    def has_higher(self, play: Play) -> bool:
        return any(other.beats(play) and not other.tier for other in self._unseen_plays)

    def unseen_bombs(self) -> list[Play]:
        return [play for play in self._unseen_plays if play.tier]

    @cached_property
    def _unseen_plays(self) -> list[Play]:
        seen = (*self.hand, *(card for turn in self.table.turns for card in turn.cards))
        return self.plays(without(DECK, seen))
