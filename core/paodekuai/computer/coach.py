"""What the coach must know of 跑得快's plays."""

from core.cards import ACE
from core.climbing.coach import Coach
from core.climbing.ranks import Ranks, cards_of, ranks_of
from core.climbing.tricks import PASS
from core.deck import Cards, without
from core.game import Move
from core.paodekuai.computer.by_rule import is_master, tidiest
from core.paodekuai.moves import play_move
from core.paodekuai.plays import Kind, Play, legal_plays
from core.paodekuai.views import SeatView

_ANY_BOMB_BEATS = Play(Kind.STRAIGHT, (ACE,) * 5)


class PaoDeKuaiCoach(Coach[Play]):
    def __init__(self, view: SeatView) -> None:
        self._view, self._aces_bomb = view, view.public.rules.aces_bomb
        super().__init__(view, None)

    def plays(self, cards: Cards, last: Play | None = None) -> list[Play]:
        return legal_plays(ranks_of(cards), last, self._aces_bomb)

    def answers(self) -> list[Play]:
        return self._view.plays

    def cards_for(self, play: Play) -> Cards:
        return cards_of(play.body + play.kickers, self.hand)

    def ranks_in(self, play: Play) -> Ranks:
        return play.ranks

    def move_for(self, play: Play | None) -> Move:
        return play_move(play) if play else PASS

    def groups(self, cards: Cards) -> list[Play]:
        found = []
        while cards:
            found.append(tidiest(ranks_of(cards), self.plays(cards))[0])
            cards = without(cards, cards_of(found[-1].ranks, cards))
        return found

    def has_higher(self, play: Play) -> bool:
        return not is_master(play, self._view)

    def unseen_bombs(self) -> list[Play]:
        return legal_plays(self._view.unseen.elements(), _ANY_BOMB_BEATS, self._aces_bomb)
