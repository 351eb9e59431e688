"""Levels through a match: rising, failing at A, and passing it."""

from core.cards import ACE
from core.guandan.plays import RANKS
from core.match import Ladder

SEATS = 4
HAND_SIZE = 27
TRIES = 3  # at A, under that house rule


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
    return Ladder((levels[0], levels[1]), (failures[0], failures[1]), finishers)
