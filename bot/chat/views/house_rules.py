"""The rules as a chat plays them, and the page that changes them."""

from markupsafe import Markup

from bot.chat.content import Button, Content
from bot.chat.intents import Action
from bot.chat.views.scene import finished
from bot.locales.translator import LANGUAGES, Translator, paragraphs
from core.game import Game
from core.games import GAMES
from core.house import CHOICES, STANDARD, Choice, HouseRules

CLOCKS = (20, 30, 45, 60, 90, 120, 300, 3600)


def spell(value: Choice) -> str:
    """A choice, as buttons and catalogues name it."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value or "none")


def rule_label(words: Translator, rules: HouseRules, name: str) -> Markup:
    return words(f"rule-{name.replace('_', '-')}", value=spell(getattr(rules, name)))


def house_rule_lines(words: Translator, rules: HouseRules, game: Game) -> list[Markup]:
    names = (n for n in ("hints", *game.house_rules) if getattr(rules, n) != getattr(STANDARD, n))
    lines = [Markup("• ") + rule_label(words, rules, name) for name in names]
    return [words("house-rules"), *lines] if lines else []


def rules_page(words: Translator, game: Game, rules: HouseRules, turn_seconds: int) -> Content:
    values = {name: spell(getattr(rules, name)) for name in game.house_rules}
    text = words(f"rules-{game.key}", clock=_length(words, turn_seconds), **values)
    others = (
        Button(words.plain(f"game-{key}"), Action("rules", key).data)
        for key in GAMES
        if key != game.key
    )
    return Content(
        paragraphs([text], [words("rules-alone")], house_rule_lines(words, rules, game)),
        (tuple(others),),
    )


def _length(words: Translator, seconds: int) -> str:
    if seconds % 3600 == 0:
        return words.plain("an-hour")
    if seconds > 120 and seconds % 60 == 0:
        return words.plain("minutes", minutes=seconds // 60)
    return words.plain("seconds", seconds=seconds)


def saved(words: Translator, name: str, rules: HouseRules, seconds: int, language: str) -> Markup:
    if name == "language":
        return words("settings-language", language=Translator(language)("language"))
    value = (
        words("settings-clock", length=_length(words, seconds))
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
    clocks = [choice(_length(words, n), "clock", n, n == turn_seconds) for n in CLOCKS]
    rows = [tuple(languages), tuple(clocks[:4]), tuple(clocks[4:])]
    for name, values in CHOICES.items():
        # The button carries the next value rather than "next", so a doubled tap is harmless.
        following = values[(values.index(getattr(rules, name)) + 1) % len(values)]
        rows.append((choice(rule_label(words, rules, name).striptags(), name, following),))
    return Content(words("settings"), finished(rows))
