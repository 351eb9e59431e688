"""A table's buttons."""

from collections.abc import Iterable

from bot.chat.content import Button
from bot.chat.intents import Action
from bot.games.parts import Keys
from bot.games.presenter import Scene
from core.game import Move

Keyboard = list[tuple[Button, ...]]


def hand_button(
    scene: Scene, label: str, verb: str, arg: str = "", style: str | None = None
) -> Button:
    """For this hand, whenever it is pressed."""
    return Button(label, Action(verb, arg, scene.table.hand_id).data, style=style)


def move_button(
    scene: Scene, label: str, move: Move, style: str | None = None, is_for_turn: bool = True
) -> Button:
    """For this turn and this price only, unless told otherwise."""
    stamp = scene.table.stamp if is_for_turn else None
    return Button(label, Action(move.verb, move.arg, scene.table.hand_id, stamp).data, style=style)


def keyboard(scene: Scene, keys: Keys) -> Keyboard:
    return [tuple(move_button(scene, *key) for key in row) for row in keys]


def finished(rows: Iterable[tuple[Button, ...]]) -> tuple[tuple[Button, ...], ...]:
    return tuple(row for row in rows if row)
