"""What several of the page's frames have in them."""

from collections.abc import Collection

from bot.games.parts import Action
from bot.locales.translator import Translator
from core.game import Level


def level_options(words: Translator, do: str, chosen: Collection[str]) -> list[Action]:
    styles = {level: "chosen" if set(chosen) == {level} else "" for level in Level}
    return [ask(words.plain(f"level-{level}"), do, level, style) for level, style in styles.items()]


def ask(label: str, do: str, arg: str = "", style: str = "") -> Action:
    return {"label": label, "style": style, "send": {"do": do, "arg": arg}}
