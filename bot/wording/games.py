"""Each game's wording."""

from typing import Any

from bot.wording import doudizhu, guandan, showdown, zhajinhua
from bot.wording.telling import AnyTelling, GameWording

_WORDING: dict[str, GameWording[Any]] = {
    "showdown": showdown,
    "zjh": zhajinhua,
    "ddz": doudizhu,
    "guandan": guandan,
}


def wording_of(scene: AnyTelling) -> GameWording[AnyTelling]:
    """A module is only ever given its own game's tables, so here their types may be forgotten."""
    return _WORDING[scene.game.family]
