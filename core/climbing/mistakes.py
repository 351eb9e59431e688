"""Why a play is refused, in any climbing game."""

from enum import StrEnum
from typing import NamedTuple, Self

from core.climbing.grammar import Fault, RanksError
from core.game import Refusal


class Mistake(StrEnum):
    MUST_LEAD = "must-lead"
    NOT_HELD = "not-held"
    OTHER_CARDS = "other-cards"
    NOT_A_PLAY = "not-a-play"
    TOO_LOW = "too-low"
    WRONG_KIND = "wrong-kind"
    NEEDS_HIGHER_BOMB = "needs-higher-bomb"
    SIXES_NEED_PLAY = "sixes-need-play"
    WHICH_READING = "which-reading"
    NO_SUCH_READING = "no-such-reading"
    UNREADABLE_WITH_WILDS = "unreadable-with-wilds"


class ToBeat(NamedTuple):
    """The detail of `TOO_LOW` and `WRONG_KIND`, which is stored and sent as one string."""

    cards: str  # as they are held and, with a wild, as they were read
    kind: str = ""
    size: str = ""

    def __str__(self) -> str:
        return "|".join(self)

    @classmethod
    def parse(cls, detail: str) -> Self:
        return cls(*detail.split("|", 2))


def refusal_of(error: RanksError, has_wilds: bool) -> Refusal:
    """How to type a wild is told only where there are some."""
    tells = has_wilds and error.fault is Fault.UNREADABLE
    return Refusal(Mistake.UNREADABLE_WITH_WILDS if tells else error.fault, error.text)
