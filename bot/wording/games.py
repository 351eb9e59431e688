"""Each game's wording."""

from typing import Any

from markupsafe import Markup

from bot.locales.translator import Translator
from bot.wording import doudizhu, guandan, showdown, zhajinhua
from bot.wording.table import AnyWording, GameWording
from core.game import Carry, Game

_WORDING: dict[str, GameWording[Any]] = {
    "showdown": showdown,
    "zjh": zhajinhua,
    "ddz": doudizhu,
    "guandan": guandan,
}
_CARRY_LINES = {"guandan": guandan.carry_line}


def wording_of(scene: AnyWording) -> GameWording[AnyWording]:
    """A module is only ever given its own game's tables, so here their types may be forgotten."""
    return _WORDING[scene.game.family]


def carry_lines(words: Translator, game: Game, carry: Carry | None) -> list[Markup]:
    """What a match's last hand has left to its next."""
    return [_CARRY_LINES[game.family](words, carry)] if carry else []
