"""Why the chat, rather than the service or a game, turns something down."""

from enum import StrEnum


class ChatReason(StrEnum):
    NO_TABLE = "no-table"
    NO_TABLE_OF_YOURS = "no-table-of-yours"
    ANONYMOUS = "anonymous"
    UNKNOWN_LEVEL = "unknown-level"
    UNKNOWN_GAME = "unknown-game"
    UNKNOWN_COMMAND = "unknown-command"
    UNKNOWN_BUTTON = "unknown-button"
    INPUT_TOO_LONG = "too-long"
    ADMINS_ONLY = "admins-only"
    ADMINS_ONLY_TAP = "admins-only-tap"
    ADMIN_UNKNOWN = "admin-unknown"
    CUT_TOO_EARLY = "cut-too-early"
    SAY_IT_THERE = "say-it-there"
    SENT_TWICE = "sent-twice"
    TAPPED_TWICE = "tapped-twice"
    FORGET_LAPSED = "forget-lapsed"
    INVITE_IN_DM = "invite-in-dm"
    UNKNOWN_RANKING = "unknown-ranking"
    CHALLENGE_IN_DM = "challenge-in-dm"
    BAD_EVENT = "bad-event"
    BAD_SWITCH = "bad-switch"
    NOT_YOURS = "not-yours"
    OUR_FAULT = "our-fault"
