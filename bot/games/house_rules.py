"""The rules, as a table plays them."""

from markupsafe import Markup

from bot.locales.translator import Translator, paragraphs
from core.game import Game
from core.house import STANDARD, Choice, HouseRules


def spell(value: Choice) -> str:
    """A choice, as buttons and catalogues name it."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value or "none")


def rule_label(words: Translator, rules: HouseRules, name: str) -> Markup:
    return words(f"rule-{name.replace('_', '-')}", value=spell(getattr(rules, name)))


def house_rule_lines(words: Translator, rules: HouseRules, game: Game) -> list[Markup]:
    names = (n for n in ("hints", *game.house_rules) if getattr(rules, n) != getattr(STANDARD, n))
    lines = [Markup("• ") + rule_label(words, rules, name) for name in names]
    return [words("house-rules"), *lines] if lines else []


def clock_length(words: Translator, seconds: int) -> str:
    if seconds % 3600 == 0:
        return words.plain("an-hour")
    if seconds > 120 and seconds % 60 == 0:
        return words.plain("minutes", minutes=seconds // 60)
    return words.plain("seconds", seconds=seconds)


def rules_text(words: Translator, game: Game, rules: HouseRules, turn_seconds: int) -> Markup:
    values = {name: spell(getattr(rules, name)) for name in game.house_rules}
    text = words(f"rules-{game.family}", clock=clock_length(words, turn_seconds), **values)
    variant = [words(f"rules-{game.key}")] if game.variant_of else []
    return paragraphs([text], variant, [words("rules-alone")], house_rule_lines(words, rules, game))
