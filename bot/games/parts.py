"""The parts of a table that each game fills in, for the chat and for the page."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, TypedDict, TypeVar

from core.cards import Card
from core.game import Move

Json = dict[str, Any]
Faces = list[str | None]  # None is a card's back
_Item = TypeVar("_Item")


class Key(NamedTuple):
    """A button in the chat."""

    label: str
    move: Move
    style: str | None = None
    is_for_turn: bool = True  # and its price; or else for any time in the hand


Keys = list[tuple[Key, ...]]


class SeatLook(TypedDict, total=False):
    role: str
    crowned: bool  # the landlord, or the dealer
    count: int  # cards left
    paid: int
    says: str  # its last move, in a word or two
    cards: Faces  # in front of it
    to_beat: bool  # those cards are
    note: str  # that stays by its name for a while
    out: bool
    team: int


class Highlight(TypedDict):
    """A moment that is felt. The page shows it when its number first appears."""

    number: int
    kind: Literal["blast", "duel", "gift", "news"]
    text: str


class Middle(TypedDict, total=False):
    facts: list[tuple[str, str]]  # a label, and its value
    kitty: Faces
    open: Faces  # a hand that was laid open,
    open_title: str  # and whose
    pot: int
    highlight: Highlight
    level: str  # a rank whose cards are tinted
    long_hands: bool  # they need the screen's whole width
    stacked: bool  # hands lie in a column for each rank


class Action(TypedDict, total=False):
    """With nothing to send or choose from, it only keeps a button's place."""

    label: str
    style: str
    send: Json
    link: str  # a path under t.me
    choices: "list[Action]"


class Emblem(NamedTuple):
    """A few cards that stand for a game."""

    cards: str
    wilds: tuple[str, ...] = ()


class Dock(NamedTuple):
    """What goes with a player's own cards."""

    actions: list[Action]
    about: str = ""
    picks: bool = False  # cards are picked, and sent with the move `play`
    turn_over: Action | None = None  # what a tap on their backs does
    counter: list[tuple[str, int]] | None = None
    play_label: str = ""  # in place of "Play"
    pickable: Faces | None = None  # where just one of these is to be picked
    received: str | None = None  # a card that has just been given to them
    sets: list[Json] | None = None  # plays worth pointing out, each in the form of a hint


def faces(cards: Iterable[Card | None]) -> Faces:
    return [str(card) if card else None for card in cards]


def in_rows(items: Sequence[_Item], width: int) -> list[tuple[_Item, ...]]:
    return [tuple(items[start : start + width]) for start in range(0, len(items), width)]
