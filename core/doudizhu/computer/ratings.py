"""The networks' ratings of one seat's choices. With wilds, each is rated at its best casting."""

from collections.abc import Sequence
from functools import cached_property
from math import inf, tanh
from typing import NamedTuple, Self

from core.climbing.ranks import JOKERS, Ranks, ranks_of
from core.climbing.splits import pack, unpack, without
from core.doudizhu import plays as plain
from core.doudizhu.computer import network
from core.doudizhu.computer.castings import as_held, as_read, best_castings, is_playable, shortlist
from core.doudizhu.computer.network import PointsNetwork
from core.doudizhu.computer.position import LANDLORD, follows_partner, move_of, position_of
from core.doudizhu.computer.sure_wins import sure_win
from core.doudizhu.plays import ANY_BOMB_BEATS, Play
from core.doudizhu.views import SeatView
from core.doudizhu.wilds import legal_plays, readings

WEIGHT_OF_WINS = 0.8  # beside the points. Two networks also err less than one.
_MOST_ANSWERS = 3  # that none of the best castings can make
_WILD_SPENT = -0.2  # of a rating: a wild in hand can still change its rank, which no casting shows


class Rated(NamedTuple):
    play: Play | None
    log_odds: float  # of a win; infinite where that is certain
    gain: float  # the points to expect, for each that is at stake so far

    @property
    def worth(self) -> float:
        """On the scale of `gain`."""
        return (self.gain + WEIGHT_OF_WINS * tanh(self.log_odds / 2)) / (1 + WEIGHT_OF_WINS)


class Rater:
    """One turn of the play, as the seat on turn sees it."""

    def __init__(
        self, hand: Ranks, kitty: Ranks, history: Sequence[Play | None], wild: int | None = None
    ) -> None:
        """`history` is every turn since the landlord's lead."""
        self.ranks, self.wild, self._turns = hand, wild, history
        self.last = (history[-1] or history[-2]) if history else None
        self.naturals = pack(rank for rank in hand if rank != wild)
        self.wilds = sum(rank == wild for rank in hand)
        # Unseen cards are counted as they were held, but a play tells of what it was read as.
        held = [move_of(play) for play in history]
        self.position = position_of(pack(hand), pack(kitty), held)
        self._history = [move_of(self._read(play)) for play in history] if wild else held

    @classmethod
    def of(cls, view: SeatView) -> Self:
        return cls(view.ranks, ranks_of(view.public.kitty), view.public.history, view.public.wild)

    @cached_property
    def way_out(self) -> Play | None:
        plays = (play for play in readings(self.ranks, self.wild) if self._beats(play))
        return max(plays, key=lambda play: play.tier, default=None)

    def best_first(self) -> list[Rated]:
        """The choices that are worth a thought."""
        if sure := self._sure_win():
            return [sure]
        if self.way_out:
            return [self.rate(self.way_out)]
        return sorted(self.choices(), key=lambda each: -each.worth)

    def choices(self) -> list[Rated]:
        """As the networks have them, in no order."""
        found: dict[Play | None, Rated] = {}
        for casting in self._castings():
            for each in self._rate_cast(casting, is_brief=self.wilds > 0):
                found[each.play] = max(each, found.get(each.play, each), key=lambda r: r.worth)
        return [*found.values(), *map(self.rate, self._other_answers(found))]

    def rate(self, play: Play | None) -> Rated:
        """Any legal choice, however wasteful."""
        spent = play.ranks if play else ()
        if play and len(spent) == len(self.ranks):
            return self._certain(play, play.is_bomb)
        naturals = self.naturals - pack(rank for rank in spent if rank != self.wild)
        wilds = self.wilds - self._wilds_in(play)
        castings = best_castings(naturals, wilds, self.wild) if self.wild else (0,)
        read = self._read(play)
        return self._rate(naturals + pack(read or ()) + castings[0], [play], [read])[0]

    def as_own_rank(self) -> Rated:
        """The choice of a player for whom wilds never stand in, to measure against."""
        rated = self._rate_cast(pack(self.ranks) - self.naturals)
        return max(rated, key=lambda each: (len(each.play or ()) == len(self.ranks), each.worth))

    def _sure_win(self) -> Rated | None:
        """Where it plays every bomb in the hand, or no fewer than going out at once would."""
        unseen = unpack(self.position.unseen)
        seat, left = (self.position.seat, self.position.cards_left)
        bombs = sum(self.ranks.count(rank) == 4 for rank in {*self.ranks}) + (
            self.ranks[-2:] == JOKERS
        )
        if not bombs or self.wild in (*self.ranks, *unseen):
            return None
        found = sure_win(self.ranks, self.last, unseen, max(left[:seat] + left[seat + 1 :]))
        return self._certain(*found) if found and (found[1] == bombs or self.way_out) else None

    def _certain(self, play: Play, bombs: int) -> Rated:
        is_landlord = self.position.seat == LANDLORD
        theirs = [
            n for n, turn in enumerate(self._turns) if turn and (n % 3 == LANDLORD) != is_landlord
        ]
        return Rated(play, inf, 2 ** (bombs + (len(theirs) == (not is_landlord))))

    def _castings(self) -> list[int]:
        best = best_castings(self.naturals, self.wilds, self.wild) if self.wild else ()
        return [*dict.fromkeys((*best, pack(self.ranks) - self.naturals))]

    def _rate_cast(self, casting: int, is_brief: bool = False) -> list[Rated]:
        hand, last = self.naturals + casting, self.last
        # A low hard bomb beats a high soft one, so bombs are compared only as they are held.
        plays = plain.legal_plays(unpack(hand), ANY_BOMB_BEATS if last and last.is_bomb else last)
        if is_brief and not last:
            plays = shortlist(plays, hand)
        choices: dict[Play | None, Play | None] = {None: None} if last else {}
        for play in plays:
            if (held := self._held(play, casting)) and self._is_open(held):
                choices[held] = play
        return self._rate(hand, [*choices], [*choices.values()]) if choices else []

    def _held(self, play: Play, casting: int) -> Play | None:
        """None unless it is legal and leaves the rest of the casting playable."""
        if not (self.wild and casting):
            return play
        naturals = without(self.naturals, pack(play))
        kept = self.naturals + casting - pack(play) - naturals
        is_sound = is_playable(naturals, kept, self.wild)
        return as_held(play, self.naturals, self.wild) if is_sound else None

    def _other_answers(self, found: dict[Play | None, Rated]) -> list[Play]:
        """For each body not yet rated, the answer with the fewest wilds and the lowest kickers."""
        if not (self.last and self.wilds):
            return []
        known = {(play.kind, play.body) for play in found if play}
        cheapest: dict[object, Play] = {}
        for play in sorted(legal_plays(self.ranks, self.last, self.wild), key=self._price):
            if (play.kind, play.body) not in known and self._is_open(play):
                cheapest.setdefault((play.kind, play.body), play)
        return [*cheapest.values()][:_MOST_ANSWERS]

    def _rate(self, hand: int, plays: list[Play | None], read: list[Play | None]) -> list[Rated]:
        """`read` are the same plays, in the cards of the cast `hand`."""
        position, moves = self.position._replace(hand=hand), [*map(move_of, read)]
        rated = []
        for play, (wins, points) in zip(
            plays, network.rate(position, self._history, moves), strict=True
        ):
            spent = _WILD_SPENT * self._wilds_in(play)
            rated.append(Rated(play, wins + spent, PointsNetwork.gain(points + spent)))
        return rated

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
