"""The rules as a chat plays them, and the pages that change them."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.content import Button, Content
from bot.chat.intents import Action
from bot.games.house_rules import clock_length, rule_label, rules_text, spell
from bot.games.parts import in_rows
from bot.locales.translator import LANGUAGES, Translator
from core.game import Game
from core.games import GAMES
from core.house import CHOICES, GENERAL_RULES, HouseRules

CLOCKS = (20, 30, 45, 60, 90, 120, 300, 3600)
ON_PAGE = "/"  # in a button, after the game whose page it shows; alone, for the general page


def rules_page(
    words: Translator, game: Game, rules: HouseRules, turn_seconds: int, games: Sequence[str]
) -> Content:
    others = (
        Button(words.plain(f"game-{key}"), Action("rules", key).data)
        for key in games
        if key != game.key
    )
    return Content(rules_text(words, game, rules, turn_seconds), tuple(in_rows([*others], 2)))


def saved(words: Translator, name: str, rules: HouseRules, seconds: int, language: str) -> Markup:
    if name == "language":
        return words("settings-language", language=Translator(language)("language"))
    value = (
        words("settings-clock", length=clock_length(words, seconds))
        if name == "clock"
        else rule_label(words, rules, name)
    )
    return words("settings-saved", value=value)


def settings_page(
    words: Translator, rules: HouseRules, turn_seconds: int, games: Sequence[str]
) -> Content:
    languages = (
        _choice(Translator(tag).plain("language"), f"language={tag}", tag == words.language)
        for tag in LANGUAGES
    )
    clocks = [_choice(clock_length(words, n), f"clock={n}", n == turn_seconds) for n in CLOCKS]
    families = dict.fromkeys(GAMES[key].family for key in games)
    pages = [_choice(f"{words.plain(f'game-{key}')} …", f"{key}{ON_PAGE}") for key in families]
    rows = [tuple(languages), *in_rows(clocks, 4), *_rule_rows(words, rules, GENERAL_RULES)]
    return Content(words("settings"), (*rows, *in_rows(pages, 2)))


def game_settings_page(words: Translator, rules: HouseRules, game: Game) -> Content:
    rows = _rule_rows(words, rules, game.house_rules, f"{game.key}{ON_PAGE}")
    back = _choice(words.plain("button-back"), ON_PAGE)
    return Content(words("settings-game", game=words(f"game-{game.key}")), (*rows, (back,)))


def _rule_rows(
    words: Translator, rules: HouseRules, names: Sequence[str], page: str = ""
) -> list[tuple[Button, ...]]:
    rows: list[tuple[Button, ...]] = []
    for name in names:
        # The button carries the next value rather than "next", so a doubled tap is harmless.
        values = CHOICES[name]
        following = spell(values[(values.index(getattr(rules, name)) + 1) % len(values)])
        label = rule_label(words, rules, name).striptags()
        rows.append((_choice(label, f"{page}{name}={following}"),))
    return rows


def _choice(label: str, setting: str, is_chosen: bool = False) -> Button:
    data = Action("set", setting).data
    return Button(f"✓ {label}", data, style="primary") if is_chosen else Button(label, data)
