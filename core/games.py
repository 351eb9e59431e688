"""The games on offer."""

import unicodedata
from typing import Any

from core import showdown
from core.doudizhu import definition as doudizhu
from core.game import Game, GameDefinition
from core.guandan import definition as guandan
from core.paodekuai import game as paodekuai
from core.zhajinhua import definition as zhajinhua

# A game is only ever given views of its own hands, so here its view's type may be forgotten.
_ON_OFFER: tuple[GameDefinition[Any], ...] = (
    showdown.GAME,
    zhajinhua.GAME,
    doudizhu.GAME,
    doudizhu.WITH_WILDS,
    guandan.GAME,
    paodekuai.GAME,
)
GAMES: dict[str, Game] = {game.key: game for game in _ON_OFFER}
MOVE_VERBS = tuple(dict.fromkeys(verb for game in GAMES.values() for verb in game.verbs))
FAMILIES = tuple(dict.fromkeys(game.family for game in GAMES.values()))


def find_game(text: str) -> Game | None:
    """The game called `text`, whatever its case, width, spacing or punctuation."""
    name = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
    return next((game for game in GAMES.values() if name in (game.key, *game.names)), None)
