"""Why a play is refused, in any climbing game."""

from enum import StrEnum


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
