"""Levels through a match: rising, failing at A, and passing it."""

from dataclasses import asdict, dataclass
from typing import Self

from core.cards import ACE
from core.game import Carry, Verdict
from core.guandan.plays import RANKS

SEATS = 4
HAND_SIZE = 27
TRIES = 3  # at A, under that house rule


@dataclass(frozen=True, slots=True)
class Ladder:
    """What one hand of a match leaves to the next. The fields are a stored format.

    A seat's team is its number modulo 2.
    """

    levels: tuple[int, ...] = (2, 2)  # by team, as a card's rank
    failures: tuple[int, ...] = (0, 0)  # hands at a team's own top level that it did not pass
    finishers: tuple[int, ...] = ()  # the seats that went out in the last hand, in order
    is_passed: bool = False  # by the last hand's winners, which ends the match

    @classmethod
    def of(cls, carry: Carry | None) -> Self:
        if carry is None:
            return cls()
        levels, failures, finishers = (tuple(carry[k]) for k in ("levels", "failures", "finishers"))
        return cls(levels, failures, finishers, carry["is_passed"])

    @property
    def carry(self) -> Carry:
        return {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(self).items()}


def verdict(carry: Carry) -> Verdict:
    """Passing A wins, and otherwise the higher level does."""
    ladder = Ladder.of(carry)
    red, blue = ladder.levels
    team = ladder.finishers[0] % 2 if ladder.is_passed else int(blue > red)
    is_draw = red == blue and not ladder.is_passed
    return Verdict(() if is_draw else (team, partner_of(team)), ladder.is_passed)


def partner_of(seat: int) -> int:
    return (seat + 2) % SEATS


def team_whose_level(ladder: Ladder) -> int | None:
    """Whose level the hand is played at: the last winners'. None in the first hand."""
    return ladder.finishers[0] % 2 if ladder.finishers else None


def level_of(ladder: Ladder) -> str:
    return RANKS[ladder.levels[team_whose_level(ladder) or 0] - 2]


def rise_for(finishers: tuple[int, ...]) -> int:
    """3, 2 or 1, for a first player whose partner came second, third or last."""
    partner = partner_of(finishers[0])
    return SEATS - finishers.index(partner) if partner in finishers else 1


def climbed(ladder: Ladder, finishers: tuple[int, ...], three_tries: bool) -> Ladder:
    winners, rise, owners = finishers[0] % 2, rise_for(finishers), team_whose_level(ladder)
    levels, failures = list(ladder.levels), list(ladder.failures)
    levels[winners] = min(levels[winners] + rise, ACE)
    if owners is not None and ladder.levels[owners] == ACE:
        if owners == winners and rise > 1:
            return Ladder(ladder.levels, ladder.failures, finishers, is_passed=True)
        failures[owners] += 1
        if three_tries and failures[owners] >= TRIES:
            levels[owners], failures[owners] = 2, 0
    return Ladder(tuple(levels), tuple(failures), finishers)
