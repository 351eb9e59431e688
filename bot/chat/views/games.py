"""Each game's view module."""

from bot.chat.views import doudizhu, showdown, zhajinhua
from bot.chat.views.scene import GameView

VIEWS: dict[str, GameView] = {"showdown": showdown, "zjh": zhajinhua, "ddz": doudizhu}
