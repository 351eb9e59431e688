"""The network's ratings of one seat's choices. With wilds, each is rated at its best casting."""

from math import inf
from typing import NamedTuple

import numpy as np

from core.climbing.ranks import TWO, ranks_of
from core.climbing.splits import pack, unpack, without
from core.doudizhu import plays as plain
from core.doudizhu.computer.advice import preferred
from core.doudizhu.computer.castings import as_held, as_read, best_castings, is_playable, shortlist
from core.doudizhu.computer.network import Network
from core.doudizhu.computer.position import follows_partner, move_of, position_of
from core.doudizhu.plays import Kind, Play
from core.doudizhu.views import SeatView
from core.doudizhu.wilds import legal_plays, readings

_ANY_BOMB_BEATS = Play(Kind.FOUR_SINGLES, (TWO,) * 4)  # and nothing else does
_MOST_ANSWERS = 3  # that none of the best castings can make
_WILD_SPENT = -0.2  # log-odds: a wild in hand can still change its rank, which no casting shows


class Rated(NamedTuple):
    play: Play | None
    log_odds: float  # infinite for going out


class Rater:
    """One turn of the play, as the seat on turn sees it."""

    def __init__(self, view: SeatView) -> None:
        table = view.public
        self.ranks, self.last, self.wild = view.ranks, table.play_to_beat, table.wild
        self.naturals = pack(rank for rank in self.ranks if rank != self.wild)
        self.wilds = sum(rank == self.wild for rank in self.ranks)
        # Unseen cards are counted as they were held, but a play tells of what it was read as.
        held = [move_of(play) for play in table.history]
        self.position = position_of(pack(self.ranks), pack(ranks_of(table.kitty)), held)
        self._history = [move_of(self._read(play)) for play in table.history] if self.wild else held

    def best_first(self) -> list[Rated]:
        """The choices that are worth a thought."""
        if ways_out := [play for play in readings(self.ranks, self.wild) if self._beats(play)]:
            return [Rated(max(ways_out, key=lambda play: play.tier), inf)]
        found: dict[Play | None, float] = {}
        for casting in self._castings():
            for play, log_odds in self._rate_cast(casting, is_brief=self.wilds > 0):
                found[play] = max(log_odds, found.get(play, -inf))
        found |= {play: self.rate(play) for play in self._other_answers(found)}
        return _in_order(found)

    def rate(self, play: Play | None) -> float:
        """Any legal choice, however wasteful."""
        spent = play.ranks if play else ()
        if len(spent) == len(self.ranks):
            return inf
        naturals = self.naturals - pack(rank for rank in spent if rank != self.wild)
        wilds = self.wilds - self._wilds_in(play)
        castings = best_castings(naturals, wilds, self.wild) if self.wild else (0,)
        read = self._read(play)
        return self._rate(naturals + pack(read or ()) + castings[0], [play], [read])[0]

    def as_own_rank(self) -> list[Rated]:
        """The choices of a player for whom wilds never stand in, to measure against."""
        rated = self._rate_cast(pack(self.ranks) - self.naturals)
        ways_out = [Rated(play, inf) for play, _ in rated if play and len(play) == len(self.ranks)]
        return ways_out or _in_order(dict(rated))

    def _castings(self) -> list[int]:
        best = best_castings(self.naturals, self.wilds, self.wild) if self.wild else ()
        return [*dict.fromkeys((*best, pack(self.ranks) - self.naturals))]

    def _rate_cast(self, casting: int, is_brief: bool = False) -> list[Rated]:
        hand, last = self.naturals + casting, self.last
        # A low hard bomb beats a high soft one, so bombs are compared only as they are held.
        plays = plain.legal_plays(unpack(hand), _ANY_BOMB_BEATS if last and last.is_bomb else last)
        if is_brief and not last:
            plays = shortlist(plays, hand)
        choices: dict[Play | None, Play | None] = {None: None} if last else {}
        for play in plays:
            if (held := self._held(play, casting)) and self._is_open(held):
                choices[held] = play
        log_odds = self._rate(hand, [*choices], [*choices.values()]) if choices else []
        return [*map(Rated, choices, log_odds)]

    def _held(self, play: Play, casting: int) -> Play | None:
        """None unless it is legal and leaves the rest of the casting playable."""
        if not (self.wild and casting):
            return play
        naturals = without(self.naturals, pack(play))
        kept = self.naturals + casting - pack(play) - naturals
        is_sound = is_playable(naturals, kept, self.wild)
        return as_held(play, self.naturals, self.wild) if is_sound else None

    def _other_answers(self, found: dict[Play | None, float]) -> list[Play]:
        """For each body not yet rated, the answer with the fewest wilds and the lowest kickers."""
        if not (self.last and self.wilds):
            return []
        known = {(play.kind, play.body) for play in found if play}
        cheapest: dict[object, Play] = {}
        for play in sorted(legal_plays(self.ranks, self.last, self.wild), key=self._price):
            if (play.kind, play.body) not in known and self._is_open(play):
                cheapest.setdefault((play.kind, play.body), play)
        return [*cheapest.values()][:_MOST_ANSWERS]

    def _rate(self, hand: int, plays: list[Play | None], read: list[Play | None]) -> list[float]:
        """`read` are the same plays, in the cards of the cast `hand`."""
        position, moves = self.position._replace(hand=hand), [*map(move_of, read)]
        log_odds = Network.trained().rate(position, self._history, moves).tolist()
        spent = map(self._wilds_in, plays)
        return [odds + _WILD_SPENT * wilds for odds, wilds in zip(log_odds, spent, strict=True)]

    def _read(self, play: Play | None) -> Play | None:
        return as_read(play, self.wild) if play and self.wild else play

    def _wilds_in(self, play: Play | None) -> int:
        return play.ranks.count(self.wild) if play and self.wilds else 0

    def _price(self, play: Play) -> tuple[int, int, int]:
        return self._wilds_in(play), -play.body[0], sum(play.kickers)

    def _beats(self, play: Play) -> bool:
        return self.last is None or play.beats(self.last)

    def _is_open(self, play: Play) -> bool:
        return self._beats(play) and not (play.is_bomb and follows_partner(self.position))


def _in_order(found: dict[Play | None, float]) -> list[Rated]:
    plays, log_odds = [*found], np.array([*found.values()], np.float32)
    return [Rated(plays[at], found[plays[at]]) for at in preferred(plays, log_odds)]
