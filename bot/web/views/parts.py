"""The parts of a table's frame that each game fills in."""

from collections.abc import Collection, Iterable
from typing import Any, Literal, NamedTuple, Protocol, TypedDict, TypeVar

from bot.locales.translator import Translator
from bot.sessions.views import TableView
from bot.wording.table import AnyWording, TableWording
from core.cards import Card, Suit
from core.game import Game, Level, Move

Json = dict[str, Any]
Faces = list[str | None]  # None is a card's back
AScene = TypeVar("AScene", contravariant=True)
Own = TypeVar("Own", contravariant=True)


class SeatLook(TypedDict, total=False):
    role: str
    crowned: bool  # the landlord, or the dealer
    count: int  # cards left
    paid: int
    says: str  # its last move, in a word or two
    cards: Faces  # in front of it
    out: bool
    team: int


class Highlight(TypedDict):
    """A moment that is felt. The page shows it when its number first appears."""

    number: int
    kind: Literal["blast", "duel", "news"]
    text: str


class Middle(TypedDict, total=False):
    facts: list[tuple[str, str]]  # a label, and its value
    kitty: Faces
    open: Faces  # a hand that was laid open
    pot: int
    highlight: Highlight
    level: str  # a rank whose cards are tinted
    stacked: bool  # hands lie in a column for each rank


class Action(TypedDict, total=False):
    """With nothing to send or choose from, it only keeps a button's place."""

    label: str
    style: str
    send: Json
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
    sets: list[Json] | None = None  # plays worth pointing out, each in the form of a hint


class GameView(Protocol[AScene, Own]):
    """A game's module in this package. Only `dock` sees private cards."""

    EMBLEMS: dict[str, Emblem]  # for the game, and each of its variants

    def seat(self, scene: AScene, seat: int) -> SeatLook: ...

    def middle(self, scene: AScene) -> Middle: ...

    def dock(self, scene: AScene, own: Own) -> Dock: ...

    def name_of(self, scene: AScene, move: Move) -> str:
        """What the move's cards make; empty if nothing."""


def wording_for(words: Translator, table: TableView) -> AnyWording:
    return TableWording(words, table, table.public)


def faces(cards: Iterable[Card | None]) -> Faces:
    return [str(card) if card else None for card in cards]


def on_turn(scene: AnyWording, label: str, move: Move, style: str = "") -> Action:
    """For this turn and this price only."""
    send = {"move": str(move), "revision": scene.table.revision}
    return {"label": label, "style": style, "send": send}


def at_any_time(label: str, move: Move, style: str = "") -> Action:
    return {"label": label, "style": style, "send": {"move": str(move)}}


def level_options(words: Translator, do: str, chosen: Collection[str]) -> list[Action]:
    styles = {level: "chosen" if set(chosen) == {level} else "" for level in Level}
    return [ask(words.plain(f"level-{level}"), do, level, style) for level, style in styles.items()]


def ask(label: str, do: str, arg: str = "", style: str = "") -> Action:
    return {"label": label, "style": style, "send": {"do": do, "arg": arg}}


def wilds_of(scene: AnyWording) -> dict[str, str]:
    """As "7", or "hearts 7" for one suit's, so that a frame names no card that is not in sight."""
    names = [f"{Suit(card.suit or 0).name.lower()} {card.face}" for card in scene.wilds]
    in_every_suit = len(names) == len(Suit)
    return marked(scene.words, scene.game, [scene.wilds[0].face] if in_every_suit else names)


def marked(words: Translator, game: Game, wilds: Iterable[str]) -> dict[str, str]:
    """Each with the letter that is printed on its cards."""
    return {wild: words.plain(f"page-wild-{game.family}") for wild in wilds}


def rank_name(words: Translator, face: str) -> str:
    """For the card counter. `face` is one character."""
    jokers = {"B": "page-small-joker", "R": "page-big-joker"}
    return words.plain(jokers[face]) if face in jokers else face.replace("T", "10")
