"""What a message about a table may be drawn from. It has no room for a secret."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from markupsafe import Markup

from bot.chat.content import Button
from bot.chat.intents import Action
from bot.chat.pictures import Row
from bot.locales.translator import Translator
from bot.sessions.views import TableView
from bot.wording.table import Public, TableWording, player_name
from core.game import BasePublicView, Move

FEW_CARDS = 2  # from which a seat is marked

AScene = TypeVar("AScene", contravariant=True)
Own = TypeVar("Own", contravariant=True)
Keyboard = list[tuple[Button, ...]]


@dataclass(frozen=True, slots=True)
class Scene(TableWording[Public]):
    deadline: Markup

    @property
    def game_name(self) -> Markup:
        return game_name(self.words, self.game.key, self.table.number)

    @property
    def is_solo(self) -> bool:
        return sum(not seat.is_computer for seat in self.seats) == 1

    def who(self, seat: int) -> str:
        """Commands name a seat by its number, so it is always given."""
        sitter = self.seats[seat]
        return f"{self.table.number_of(seat)}·{player_name(self.words, sitter.player, sitter.name)}"

    def with_level(self, seat: int) -> str:
        level = self.level(seat)
        return (
            self.words.plain("with-level", who=self.who(seat), level=level)
            if level
            else self.who(seat)
        )

    def button(self, label: str, verb: str, arg: str = "", style: str | None = None) -> Button:
        """For this hand, whenever it is pressed."""
        return Button(label, Action(verb, arg, self.table.hand_id).data, style=style)

    def turn_button(self, label: str, move: Move, style: str | None = None) -> Button:
        """For this turn and this price only."""
        return Button(
            label,
            Action(move.verb, move.arg, self.table.hand_id, self.table.stamp).data,
            style=style,
        )


AnyScene = Scene[BasePublicView | None]


def scene_of(table: TableView, words: Translator, deadline: float, now: float) -> AnyScene:
    return Scene(words, table, table.public, words.time(deadline, max(deadline - now, 0)))


def game_name(words: Translator, game_key: str, number: int) -> Markup:
    game = words(f"game-{game_key}")
    return words("game-at-table", game=game, number=number) if number else game


class GameView(Protocol[AScene, Own]):
    """A game's view module. Only the functions that take a seat's `view` see private cards."""

    def status(self, scene: AScene) -> list[Markup]:
        """The lines under the title."""

    def seat_line(self, scene: AScene, seat: int) -> Markup: ...

    def prompt(self, scene: AScene) -> list[Markup]:
        """What the seat on turn faces."""

    def table_buttons(self, scene: AScene) -> Keyboard: ...

    def command(self, scene: AScene, move: Move) -> str:
        """What to type for the move, in the reader's words."""

    def shown_cards(self, scene: AScene, seat: int) -> tuple[Row | None, str]:
        """What the result shows of a seat: its row of the picture, and its text."""

    def about_cards(self, scene: AScene, view: Own) -> list[Markup]:
        """The lines under a player's cards."""

    def panel_buttons(self, scene: AScene, view: Own, path: str) -> Keyboard: ...


def in_rows(buttons: Sequence[Button], width: int) -> Keyboard:
    return [tuple(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def finished(rows: Iterable[tuple[Button, ...]]) -> tuple[tuple[Button, ...], ...]:
    return tuple(row for row in rows if row)
