"""How many hands a table plays, and how many it has played."""

import re
from dataclasses import dataclass
from typing import Any, Self

from core.spelling import squeezed

MAX_HANDS = 50
USUAL_MATCH = 10
USUAL_LENGTHS = (1, 5, USUAL_MATCH, 20)
_DIGITS = {name: n for n, name in enumerate("一二三四五六七八九", 1)} | {"两": 2}
_LENGTH = re.compile(
    r"(.*?)(?:(?<=.)x|×)?(\d+|[一二两三四五六七八九十]+(?=[局把]))(?:[局把]|hands?)?(.*)"
)


@dataclass(frozen=True, slots=True)
class Match:
    length: int = 1  # 1: a single hand
    played: int = 0
    stop_votes: tuple[int, ...] = ()  # the people who want to end it early


@dataclass(frozen=True, slots=True)
class Ladder:
    """What one hand of a match leaves to the next, in a game where two teams climb levels.

    A seat's team is its number modulo 2. The fields are a stored format.
    """

    levels: tuple[int, int] = (2, 2)  # by team, as a card's rank
    failures: tuple[int, int] = (0, 0)  # hands at a team's own top level that it did not pass
    finishers: tuple[int, ...] = ()  # the seats that went out in the last hand, in order
    is_passed: bool = False  # by the last hand's winners, which ends the match

    @classmethod
    def from_json(cls, stored: dict[str, Any] | None) -> Self | None:
        if stored is None:
            return None
        levels, failures, finishers = (
            tuple(stored[k]) for k in ("levels", "failures", "finishers")
        )
        return cls(levels, failures, finishers, stored["is_passed"])

    @property
    def leaders(self) -> tuple[int, ...]:
        """The teams that win if the match ends here: both, in a draw."""
        if self.is_passed:
            return (self.finishers[0] % 2,)
        return tuple(team for team, level in enumerate(self.levels) if level == max(self.levels))


def split_length(text: str) -> tuple[str, int | None]:
    """What is left of the text, and the number of hands that it names.

    >>> split_length("斗地主 十局")
    ('斗地主', 10)
    """
    found = _LENGTH.fullmatch(squeezed(text))
    if found is None:
        return text, None
    number = found[2]
    if number.isdecimal():
        return found[1] + found[3], int(number)
    tens, is_over_nine, units = number.rpartition("十")
    hands = 10 * _DIGITS.get(tens, 1) * bool(is_over_nine) + _DIGITS.get(units, 0)
    return found[1] + found[3], hands
