"""What a message is about. The outbox stores this, and the words are found when it is sent.

No subject names a seat or holds a card. One that shows private cards is drawn for the message's
only reader, so it can't be drawn at all for a group. The `kind`s and fields are a stored format.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, TypeAdapter

from bot.sessions.review import Mark
from bot.store.scores import Period
from core.game import Ground, Move, Stamp
from core.house import HouseRules


@dataclass(frozen=True, slots=True)
class Focus:
    """What a player has just asked their panel for. It lapses with the turn."""

    stamp: Stamp | None = None
    path: str = ""  # a page of the game's move picker
    hint: Move | None = None
    percent: int | None = None  # the hint's chance,
    grounds: tuple[Ground, ...] = ()  # and why
    choices: tuple[Move, ...] = ()  # what a play that they typed may have meant


PLAIN = Focus()


@dataclass(frozen=True, slots=True)
class TableMessage:
    hand_id: str
    shows_choices: bool = False  # of game and length, in a lobby, until it next changes
    kind: Literal["table"] = "table"


@dataclass(frozen=True, slots=True)
class Panel:
    hand_id: str
    focus: Focus = PLAIN
    kind: Literal["panel"] = "panel"


@dataclass(frozen=True, slots=True)
class PanelSummary:
    """The panel, cut down to what an alert holds."""

    hand_id: str
    focus: Focus = PLAIN
    kind: Literal["summary"] = "summary"


@dataclass(frozen=True, slots=True)
class CardsDealt:
    hand_id: str
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class Reminder:
    hand_id: str
    turn_id: str | None
    seats: tuple[int, ...]
    kind: Literal["reminder"] = "reminder"


@dataclass(frozen=True, slots=True)
class ResultMessage:
    hand_id: str
    kind: Literal["result"] = "result"


class Place(NamedTuple):
    chat_id: int
    thread: int
    game_key: str
    number: int = 0  # none, for a table that has had its place to itself
    series: str = ""  # its kind, at a table that one has arranged


@dataclass(frozen=True, slots=True)
class ClosedNotice:
    why: str
    place: Place | None = None  # on a panel, which has to say which table it means
    kind: Literal["closed"] = "closed"


@dataclass(frozen=True, slots=True)
class CardsWillCome:
    place: Place
    kind: Literal["will-come"] = "will-come"


@dataclass(frozen=True, slots=True)
class MatchSummary:
    match_id: str
    game_key: str
    length: int
    cut_short: str | None
    number: int = 0  # its table's
    kind: Literal["match"] = "match"


@dataclass(frozen=True, slots=True)
class SeatedNotice:
    place: Place
    person: int
    kind: Literal["seated"] = "seated"


@dataclass(frozen=True, slots=True)
class MadeWayNotice:
    place: Place
    person: int
    hand_id: str  # the last that they played
    kind: Literal["made-way"] = "made-way"


@dataclass(frozen=True, slots=True)
class StalledNotice:
    """A match can't deal its next hand until a seat is filled."""

    hand_id: str
    kind: Literal["stalled"] = "stalled"


@dataclass(frozen=True, slots=True)
class DoneAt:
    place: Place
    kind: Literal["done-at"] = "done-at"


@dataclass(frozen=True, slots=True)
class SettingSaved:
    name: str
    kind: Literal["saved"] = "saved"


@dataclass(frozen=True, slots=True)
class Retraction:
    """The message no longer holds, and is deleted."""

    kind: Literal["retraction"] = "retraction"


@dataclass(frozen=True, slots=True)
class WhichTable:
    choices: tuple[tuple[Place, str], ...]  # each with its button's data
    kind: Literal["which"] = "which"


@dataclass(frozen=True, slots=True)
class Phrase:
    """One message from the catalogue."""

    key: str
    values: dict[str, str | int] = field(default_factory=dict)
    kind: Literal["phrase"] = "phrase"


@dataclass(frozen=True, slots=True)
class RefusalNotice:
    reason: str
    detail: str = ""
    offers_games: bool = False
    kind: Literal["refusal"] = "refusal"


@dataclass(frozen=True, slots=True)
class WhisperNotice:
    """Tells the group that a private answer waits behind a button."""

    person: int
    data: str
    kind: Literal["whisper"] = "whisper"


@dataclass(frozen=True, slots=True)
class Welcome:
    is_tracked: bool = False  # by the outbox, which edits it if the page moves
    kind: Literal["welcome"] = "welcome"


@dataclass(frozen=True, slots=True)
class PageOffer:
    """In a DM, the way into the table page for someone who came from a group's button."""

    table_id: str
    kind: Literal["page"] = "page"


@dataclass(frozen=True, slots=True)
class RulesPage:
    game_key: str
    rules: HouseRules
    turn_seconds: int
    kind: Literal["rules"] = "rules"


@dataclass(frozen=True, slots=True)
class SettingsPage:
    game_key: str = ""  # none, for the general settings
    kind: Literal["settings"] = "settings"


@dataclass(frozen=True, slots=True)
class ScorePage:
    person: int
    chat_id: int | None  # None: every chat
    kind: Literal["score"] = "score"


@dataclass(frozen=True, slots=True)
class Ranking:
    period: Period = Period.ALL
    game_key: str = ""
    kind: Literal["ranking"] = "ranking"


@dataclass(frozen=True, slots=True)
class ProofPage:
    hand_id: str
    kind: Literal["proof"] = "proof"


@dataclass(frozen=True, slots=True)
class ReviewPage:
    hand_id: str
    marks: tuple[Mark, ...]
    kind: Literal["review"] = "review"


@dataclass(frozen=True, slots=True)
class ReportPage:
    path: str
    kind: Literal["report"] = "report"


@dataclass(frozen=True, slots=True)
class StillSealed:
    hand_id: str
    opens_at: float
    is_shared: bool = False  # others may still play the deal
    kind: Literal["sealed"] = "sealed"


@dataclass(frozen=True, slots=True)
class ForgetQuestion:
    person: int
    kind: Literal["forget"] = "forget"


Subject = Annotated[
    TableMessage
    | Panel
    | PanelSummary
    | CardsDealt
    | Reminder
    | ResultMessage
    | ClosedNotice
    | CardsWillCome
    | MatchSummary
    | SeatedNotice
    | MadeWayNotice
    | StalledNotice
    | DoneAt
    | SettingSaved
    | Retraction
    | WhichTable
    | Phrase
    | RefusalNotice
    | WhisperNotice
    | Welcome
    | PageOffer
    | RulesPage
    | SettingsPage
    | ScorePage
    | Ranking
    | ProofPage
    | ReviewPage
    | ReportPage
    | StillSealed
    | ForgetQuestion,
    Field(discriminator="kind"),
]
SUBJECT: TypeAdapter[Subject] = TypeAdapter(Subject)
