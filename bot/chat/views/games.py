"""Each game's view module."""

from typing import Any

from bot.chat.views import doudizhu, guandan, showdown, zhajinhua
from bot.chat.views.scene import AnyScene, GameView
from core.game import AnySeatView

_VIEWS: dict[str, GameView[Any, Any]] = {
    "showdown": showdown,
    "zjh": zhajinhua,
    "ddz": doudizhu,
    "guandan": guandan,
}


def view_of(scene: AnyScene) -> GameView[AnyScene, AnySeatView]:
    """A module is only ever given its own game's views, so here their types may be forgotten."""
    return _VIEWS[scene.game.family]
