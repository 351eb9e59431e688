"""Each game's view module."""

from bot.views import doudizhu, showdown, zhajinhua
from bot.views.scene import GameView

VIEWS: dict[str, GameView] = {"showdown": showdown, "zjh": zhajinhua, "ddz": doudizhu}
