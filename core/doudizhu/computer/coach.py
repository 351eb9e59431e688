"""What the coach must know of Dou Dizhu's plays."""

from functools import partial

from core.cards import ACE
from core.climbing.coach import Coach
from core.climbing.ranks import THREE, TWO, Ranks, ranks_of
from core.climbing.splits import Split, pack, plays_needed, splits_of, unpack
from core.deck import Cards
from core.doudizhu.moves import cards_for, play_move
from core.doudizhu.plays import ANY_BOMB_BEATS, Kind, Play, bodies_of
from core.doudizhu.views import SeatView
from core.doudizhu.wilds import legal_plays
from core.game import Move


class DouDizhuCoach(Coach[Play]):
    def __init__(self, view: SeatView) -> None:
        self._view, self._wild = view, view.public.wild
        super().__init__(view, view.partner)

    def plays(self, cards: Cards, last: Play | None = None) -> list[Play]:
        return legal_plays(ranks_of(cards), last, self._wild)

    def answers(self) -> list[Play]:
        return self._view.plays

    def cards_for(self, play: Play) -> Cards:
        return cards_for(play, self.hand)

    def ranks_in(self, play: Play) -> Ranks:
        return play.ranks

    def move_for(self, play: Play | None) -> Move:
        return play_move(play, self._wild)

    def groups(self, cards: Cards) -> list[Play]:
        """It has no word on a hand with wilds."""
        left, found = pack(ranks := ranks_of(cards)), []
        splits = splits_of(left, 0, 0)
        while left and self._wild not in ranks:
            found.append(min(legal_plays(unpack(left)), key=partial(_cost, left, splits)))
            left -= pack(found[-1])
        return found

    def has_higher(self, play: Play) -> bool:
        """Kickers are taken for granted."""
        unseen, wild = self._view.unseen, self._wild
        if len(play) == 1:
            return max(unseen, default=THREE) > play.body[0]
        wilds = unseen.pop(wild, 0) if wild else 0
        is_run = play.body[0] != play.body[-1]
        for body in bodies_of(play.kind, play.body[0] + 1, ACE if is_run else TWO):
            if len(body) == len(play.body):
                missing = sum(max(0, body.count(rank) - unseen[rank]) for rank in set(body))
                # With no other card, wilds keep their own rank.
                if missing <= wilds and (missing < len(play) or body[0] == wild):
                    return True
        return False

    def unseen_bombs(self) -> list[Play]:
        return legal_plays(self._view.unseen.elements(), ANY_BOMB_BEATS, self._wild)


def _cost(hand: int, splits: list[Split], play: Play) -> tuple[bool, int, int, int]:
    """Bombs stay whole, and the lowest cards ride along."""
    wastes_bomb = play.kind in (Kind.FOUR_SINGLES, Kind.FOUR_PAIRS)
    return wastes_bomb, plays_needed(hand - pack(play), splits), -len(play), sum(play.kickers)
