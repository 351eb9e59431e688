"""Why the bot, rather than a game, turns something down."""

from enum import StrEnum
from typing import TypeVar

from core.game import Refusal

T = TypeVar("T")


class Reason(StrEnum):
    NO_TABLE = "no-table"
    TABLE_GONE = "table-gone"
    MID_HAND = "mid-hand"
    NOT_SEATED = "not-seated"
    ANONYMOUS = "anonymous"
    UNKNOWN_GAME = "unknown-game"
    UNKNOWN_COMMAND = "unknown-command"
    UNKNOWN_BUTTON = "unknown-button"
    INPUT_TOO_LONG = "too-long"
    ADMINS_ONLY = "admins-only"
    ADMIN_UNKNOWN = "admin-unknown"
    HINTS_OFF = "hints-off"
    CUT_TOO_EARLY = "cut-too-early"
    SAY_IT_THERE = "say-it-there"
    NO_HAND_YET = "no-hand-yet"
    NEVER_OPENED = "never-opened"
    NOT_YOURS = "not-yours"
    STILL_SEATED = "still-seated"
    OUR_FAULT = "our-fault"


class Refused(Exception):
    """Raised before anything is written, so a refused move changes nothing."""

    def __init__(self, refusal: Refusal | StrEnum) -> None:
        self.refusal = refusal if isinstance(refusal, Refusal) else Refusal(refusal)


def allowed(outcome: T | Refusal) -> T:
    if isinstance(outcome, Refusal):
        raise Refused(outcome)
    return outcome
