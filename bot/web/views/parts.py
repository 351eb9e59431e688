"""What several of the page's frames have in them."""

from collections.abc import Collection, Iterable

from bot.games.parts import Action
from bot.games.presenter import Scene
from bot.locales.translator import Translator
from core.cards import Suit
from core.game import Game, Level


def level_options(words: Translator, do: str, chosen: Collection[str]) -> list[Action]:
    styles = {level: "chosen" if set(chosen) == {level} else "" for level in Level}
    return [ask(words.plain(f"level-{level}"), do, level, style) for level, style in styles.items()]


def ask(label: str, do: str, arg: str = "", style: str = "") -> Action:
    return {"label": label, "style": style, "send": {"do": do, "arg": arg}}


def wilds_of(scene: Scene) -> dict[str, str]:
    """As "7", or "hearts 7" for one suit's, so that a frame names no card that is not in sight."""
    names = [f"{Suit(card.suit or 0).name.lower()} {card.face}" for card in scene.wilds]
    in_every_suit = len(names) == len(Suit)
    return marked(scene.words, scene.game, [scene.wilds[0].face] if in_every_suit else names)


def marked(words: Translator, game: Game, wilds: Iterable[str]) -> dict[str, str]:
    """Each with the letter that is printed on its cards."""
    return {wild: words.plain(f"page-wild-{game.family}") for wild in wilds}
