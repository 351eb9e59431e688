"""Each game's view module."""

from typing import Any

from bot.web.views import doudizhu, guandan, showdown, zhajinhua
from bot.web.views.parts import GameView
from bot.wording.table import AnyWording
from core.game import AnySeatView

VIEWS: dict[str, GameView[Any, Any]] = {
    "showdown": showdown,
    "zjh": zhajinhua,
    "ddz": doudizhu,
    "guandan": guandan,
}


def view_of(scene: AnyWording) -> GameView[AnyWording, AnySeatView]:
    """A module is only ever given its own game's views, so here their types may be forgotten."""
    return VIEWS[scene.game.family]
