"""Each game's presenter. Its catalogues lie beside it."""

from typing import Any

from markupsafe import Markup

from bot.games.doudizhu.presenter import DouDizhu
from bot.games.guandan.presenter import Guandan
from bot.games.paodekuai.presenter import PaoDeKuai
from bot.games.presenter import Presenter, Scene
from bot.games.showdown.presenter import Showdown
from bot.games.zhajinhua.presenter import ZhaJinHua
from bot.locales.translator import Translator
from bot.sessions.views import TableView
from core.game import Carry, Game

# Each is only ever given its own game's views, so here their types may be forgotten.
_PRESENTERS: tuple[type[Presenter[Any, Any]], ...] = (
    Showdown,
    ZhaJinHua,
    DouDizhu,
    Guandan,
    PaoDeKuai,
)
PRESENTERS = {key: presenter for presenter in _PRESENTERS for key in presenter.EMBLEMS}


def on_page(words: Translator, table: TableView) -> Scene:
    return PRESENTERS[table.game_key](words, table, table.public)


def in_chat(words: Translator, table: TableView, deadline: float = 0, now: float = 0) -> Scene:
    time = words.time(deadline, max(deadline - now, 0))
    return PRESENTERS[table.game_key](words, table, table.public, True, time)


def carry_lines(words: Translator, game: Game, carry: Carry | None) -> list[Markup]:
    return PRESENTERS[game.key].carry_lines(words, carry) if carry else []
