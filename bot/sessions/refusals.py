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
    NO_SUCH_LESSON = "no-such-lesson"
    NO_SUCH_PUZZLE = "no-such-puzzle"
    NOTHING_TO_LEARN = "nothing-to-learn"
    NEVER_OPENED = "never-opened"
    STILL_SEATED = "still-seated"
    NO_SAME_DEALS = "no-same-deals"
    NO_SUCH_REPORT = "no-such-report"
    NO_HELP = "no-help"
    ONE_TRY = "one-try"
    FIXED_SEATS = "fixed-seats"
    ALREADY_TRIED = "already-tried"
    PLAY_IT_FIRST = "play-it-first"
    NOTHING_TO_CHALLENGE = "nothing-to-challenge"
    CHALLENGE_AFTER_CLOSE = "challenge-after-close"
    CHALLENGE_OVER = "challenge-over"
    MEMBERS_ONLY = "members-only"
    GROUPS_ONLY = "groups-only"
    NO_NIGHT = "no-night"
    NIGHT_IS_OPEN = "night-is-open"
    NIGHT_IS_OVER = "night-is-over"
    NIGHT_HAS_BEGUN = "night-has-begun"
    NIGHT_IS_FULL = "night-is-full"
    BAD_ROUNDS = "bad-rounds"
    TOO_FEW_ENTERED = "too-few-entered"
    NOT_ENTERED = "not-entered"
    NO_SUCH_ENTRANT = "no-such-entrant"
    REMOVED = "removed"
    ORGANISER_ONLY = "organiser-only"


class Refused(Exception):
    """Rolls the transaction back, so whatever is refused changes nothing."""

    def __init__(self, refusal: Refusal | StrEnum) -> None:
        self.refusal = refusal if isinstance(refusal, Refusal) else Refusal(refusal)


def allowed(outcome: T | Refusal) -> T:
    if isinstance(outcome, Refusal):
        raise Refused(outcome)
    return outcome
