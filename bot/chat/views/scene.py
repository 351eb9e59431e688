"""What a message about a table may be drawn from. It has no room for a secret."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from markupsafe import Markup

from bot.chat.intents import Action
from bot.chat.messages import Button
from bot.chat.pictures import Row
from bot.locales.translator import Translator
from bot.store.tables import OpenTable
from core.game import Game, Move, Result, Stamp
from core.house import HouseRules
from core.table import Seat

Public = TypeVar("Public")
Keyboard = list[tuple[Button, ...]]


@dataclass(frozen=True, slots=True)
class Scene(Generic[Public]):
    words: Translator
    id: str
    game: Game
    rules: HouseRules
    seats: tuple[Seat, ...]
    commitment: str
    cuts: tuple[str, ...]
    deadline: Markup
    waiting: tuple[int, ...]
    stamp: Stamp | None
    result: Result | None
    public: Public

    @property
    def game_name(self) -> Markup:
        return self.words(f"game-{self.game.key}")

    def who(self, seat: int) -> str:
        """The number tells apart two people with one name."""
        sitter = self.seats[seat]
        name = self.words.plain("computer") if sitter.is_computer else self.words.name(sitter.name)
        return f"{seat + 1}·{name}"

    def button(self, label: str, verb: str, arg: str = "", style: str | None = None) -> Button:
        """For this hand, whenever it is pressed."""
        return Button(label, Action(verb, arg, self.id).data, style=style)

    def turn_button(self, label: str, move: Move, style: str | None = None) -> Button:
        """For this turn and this price only."""
        return Button(label, Action(move.verb, move.arg, self.id, self.stamp).data, style=style)


def scene_of(sitting: OpenTable, words: Translator) -> Scene[Any]:
    table, hand = sitting.table, sitting.table.hand
    return Scene(
        words,
        sitting.id,
        table.game,
        table.rules,
        table.seats,
        table.shuffle.commitment,
        table.shuffle.cuts,
        words.time(sitting.deadline, sitting.deadline - sitting.clock_started),
        hand.waiting if hand else (),
        hand.stamp if hand else None,
        hand.result if hand else None,
        hand.public() if hand else None,
    )


class GameView(Protocol):
    """A game's view module. Only the functions that take a seat's `view` see private cards."""

    def status(self, scene: Scene[Any]) -> list[Markup]:
        """The lines under the title."""

    def seat_line(self, scene: Scene[Any], seat: int) -> Markup: ...

    def recent(self, scene: Scene[Any]) -> list[Markup]:
        """The last few moves, oldest first."""

    def prompt(self, scene: Scene[Any]) -> list[Markup]:
        """What the seat on turn faces."""

    def table_buttons(self, scene: Scene[Any]) -> Keyboard: ...

    def move_label(self, scene: Scene[Any], move: Move) -> str: ...

    def outcome(self, scene: Scene[Any]) -> list[Markup]:
        """How the hand ended, and how the score came about."""

    def shown_cards(self, scene: Scene[Any], seat: int) -> tuple[Row | None, str]:
        """What the result shows of a seat: its row of the picture, and its text."""

    def about_cards(self, scene: Scene[Any], view: Any) -> list[Markup]:
        """The lines under a player's cards."""

    def panel_buttons(self, scene: Scene[Any], view: Any, path: str) -> Keyboard: ...


def in_rows(buttons: Sequence[Button], width: int) -> Keyboard:
    return [tuple(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def finished(rows: Iterable[tuple[Button, ...]]) -> tuple[tuple[Button, ...], ...]:
    return tuple(row for row in rows if row)
