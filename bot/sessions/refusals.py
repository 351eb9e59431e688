"""Why the service, rather than a game, turns a command down."""

from enum import StrEnum
from typing import TypeVar

from core.game import Refusal

T = TypeVar("T")


class Reason(StrEnum):
    TABLE_GONE = "table-gone"
    MOVED_ON = "moved-on"
    TOO_FAST = "too-fast"
    BLOCKED = "blocked"
    GROUP_BLOCKED = "group-blocked"
    GROUP_NOT_ALLOWED = "group-not-allowed"
    GAME_NOT_OFFERED = "game-not-offered"
    MID_HAND = "mid-hand"
    NOT_SEATED = "not-seated"
    NOT_INVITED = "not-invited"
    NOT_IN_GROUP = "not-in-group"
    JOIN_IN_GROUP = "join-in-group"
    MAKER_ONLY = "maker-only"
    NOT_AGREED = "not-agreed"
    QUEUE_WAITS = "queue-waits"
    OTHER_GAME_WAITING = "other-game-waiting"
    SEATED_ELSEWHERE = "seated-elsewhere"
    TOO_MANY_TABLES = "too-many-tables"
    BAD_LENGTH = "bad-length"
    MID_MATCH = "mid-match"
    NO_MATCH = "no-match"
    BAD_SEAT = "bad-seat"
    BAD_PARTNER = "bad-partner"
    PARTNERS_FIXED = "partners-fixed"
    SEATS_HELD = "seats-held"
    NOT_ABSENT = "not-absent"
    LINK_EXPIRED = "link-expired"
    HINTS_OFF = "hints-off"
    NO_HAND_YET = "no-hand-yet"
    NOTHING_TO_REVIEW = "nothing-to-review"
    NOT_YOUR_HAND = "not-your-hand"
    NEVER_OPENED = "never-opened"
    STILL_SEATED = "still-seated"


class Refused(Exception):
    """Rolls the transaction back, so whatever is refused changes nothing."""

    def __init__(self, refusal: Refusal | StrEnum) -> None:
        self.refusal = refusal if isinstance(refusal, Refusal) else Refusal(refusal)


def allowed(outcome: T | Refusal) -> T:
    if isinstance(outcome, Refusal):
        raise Refused(outcome)
    return outcome
