"""The games on offer."""

import unicodedata

from core import showdown
from core.doudizhu import definition as doudizhu
from core.game import Game
from core.zhajinhua import definition as zhajinhua

GAMES: dict[str, Game] = {g.key: g for g in (showdown.GAME, zhajinhua.GAME, doudizhu.GAME)}
FIRST_GAME = showdown.GAME
MOVE_VERBS = tuple(verb for game in GAMES.values() for verb in game.verbs)


def find_game(text: str) -> Game | None:
    """The game called `text`, whatever its case, width, spacing or punctuation."""
    name = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
    return next((game for game in GAMES.values() if name in (game.key, *game.names)), None)
