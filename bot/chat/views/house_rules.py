"""The rules as a chat plays them, and the page that changes them."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.content import Button, Content
from bot.chat.intents import Action
from bot.chat.views.scene import finished, in_rows
from bot.locales.translator import LANGUAGES, Translator
from bot.wording.house_rules import clock_length, rule_label, rules_text, spell
from core.game import Game
from core.house import CHOICES, Choice, HouseRules

CLOCKS = (20, 30, 45, 60, 90, 120, 300, 3600)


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


def settings_page(words: Translator, rules: HouseRules, turn_seconds: int) -> Content:
    def choice(label: str, name: str, value: Choice, chosen: bool = False) -> Button:
        data = Action("set", f"{name}={spell(value)}").data
        return Button(f"✓ {label}" if chosen else label, data, style="primary" if chosen else None)

    languages = (
        choice(Translator(tag).plain("language"), "language", tag, tag == words.language)
        for tag in LANGUAGES
    )
    clocks = [choice(clock_length(words, n), "clock", n, n == turn_seconds) for n in CLOCKS]
    rows = [tuple(languages), tuple(clocks[:4]), tuple(clocks[4:])]
    for name, values in CHOICES.items():
        # The button carries the next value rather than "next", so a doubled tap is harmless.
        following = values[(values.index(getattr(rules, name)) + 1) % len(values)]
        rows.append((choice(rule_label(words, rules, name).striptags(), name, following),))
    return Content(words("settings"), finished(rows))
