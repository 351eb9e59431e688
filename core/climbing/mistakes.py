"""Why a play is refused, in any climbing game."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, Self

from core.climbing.grammar import Fault, RanksError
from core.climbing.tricks import APlay
from core.game import Refusal


class Mistake(StrEnum):
    MUST_LEAD = "must-lead"
    NOT_HELD = "not-held"
    OTHER_CARDS = "other-cards"
    NOT_A_PLAY = "not-a-play"
    TOO_LOW = "too-low"
    WRONG_KIND = "wrong-kind"
    NEEDS_HIGHER_BOMB = "needs-higher-bomb"
    UNBEATABLE = "unbeatable"
    SIXES_NEED_PLAY = "sixes-need-play"
    WHICH_READING = "which-reading"
    NO_SUCH_READING = "no-such-reading"
    UNREADABLE_WITH_WILDS = "unreadable-with-wilds"


class ToBeat(NamedTuple):
    """The detail of a play that is not higher, which is stored and sent as one string."""

    cards: str  # as they are held and, with a wild, as they were read
    kind: str = ""
    size: str = ""
    duty: str = ""  # "must" where a pass is no choice

    def __str__(self) -> str:
        return "|".join(self).rstrip("|")

    @classmethod
    def parse(cls, detail: str) -> Self:
        return cls(*detail.split("|", 3))


def refusal_of(error: RanksError, has_wilds: bool) -> Refusal:
    """How to type a wild is told only where there are some."""
    tells = has_wilds and error.fault is Fault.UNREADABLE
    return Refusal(Mistake.UNREADABLE_WITH_WILDS if tells else error.fault, error.text)


def beating(plays: Iterable[APlay], last: APlay | None) -> list[APlay]:
    return [play for play in plays if last is None or play.beats(last)]


def why_not_higher(
    plays: Iterable[APlay], last: APlay, cards: str, may_pass: bool = True
) -> Refusal:
    """`plays` are the readings of what was tried, and `cards` are the last play's, as printed."""
    duty = "" if may_pass else "must"
    if last.is_top:
        return Refusal(Mistake.UNBEATABLE, cards)
    if last.tier:
        return Refusal(Mistake.NEEDS_HIGHER_BOMB, str(ToBeat(cards, duty=duty)))
    is_alike = any(play.kind is last.kind and len(play) == len(last) for play in plays)
    why = Mistake.TOO_LOW if is_alike else Mistake.WRONG_KIND
    return Refusal(why, str(ToBeat(cards, last.kind, str(len(last)), duty)))
