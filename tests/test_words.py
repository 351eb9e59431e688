import re
from enum import StrEnum
from importlib.resources import files

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from bot.chat.content import utf16_length
from bot.chat.menus import GROUP_MENU, PRIVATE_MENU
from bot.chat.views.pages import score_alert
from bot.games.house_rules import rules_text
from bot.games.registry import PRESENTERS
from bot.locales.translator import LANGUAGES, Translator, language_for, plain_text, sources
from bot.sandbox.formatting import message_text
from bot.store.scores import Score
from core.game import Move
from core.games import FAMILIES, GAMES, find_game
from core.house import CHOICES, GENERAL_RULES, STANDARD


def enums_named(*names):
    """Wherever the program defines one, so that a new game's are found without being listed."""
    found = [each for each in StrEnum.__subclasses__() if each.__name__ in names]
    return [member for each in found if "computer" not in each.__module__ for member in each]


REASONS = enums_named("Reason", "ChatReason", "PageReason", "Why", "Fault", "Mistake")


class Placeholders(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def catalogue(language):
    entries = [e for source in sources(language) for e in FluentParser().parse(source).body]
    assert not any(isinstance(entry, ast.Junk) for entry in entries)
    messages = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len({message.id.name for message in messages}) == len(messages), "one is given twice"
    return {message.id.name: Placeholders(message).names for message in messages}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_language_lacks_a_message_or_a_placeholder(language):
    assert catalogue(language) == catalogue("en")


def test_every_message_that_the_code_names_exists():
    source = "".join(path.read_text("utf-8") for path in files("bot").rglob("*.py"))
    named = set(re.findall(r'(?:words(?:\.plain)?|Phrase)\(\s*"([a-z0-9-]+)"', source))
    named |= {f"command-{name}" for name in GROUP_MENU + PRIVATE_MENU}
    assert len(named) > 100
    assert named <= catalogue("en").keys()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", GAMES)
def test_every_game_has_a_presenter_and_all_its_words(key, language):
    game, words = GAMES[key], Translator(language)
    needed = [f"{part}-{key}" for part in ("game", "typed", "about", "rules")]
    needed += [f"{part}-{game.family}" for part in ("help", "tip")]
    needed += [f"rule-{name.replace('_', '-')}" for name in game.house_rules]
    assert key in PRESENTERS and [name for name in needed if not words.has(name)] == []
    typed, name = words(f"typed-{key}"), words(f"game-{key}")
    assert find_game(typed) is find_game(name) is game
    assert name in rules_text(words, game, STANDARD, 45)
    for listing in (words("help", bot=""), words("command-deal"), words.refusal("unknown-game")):
        assert typed in listing


def test_every_kind_of_play_has_a_name_and_what_beats_it():
    kinds = [kind for kind in enums_named("Kind") if type(kind).__module__.endswith(".plays")]
    bombs = {"bomb", "rocket", "straight-flush", "jokers"}
    needed = {f"kind-{kind}" for kind in kinds} | {f"needs-{k}" for k in kinds if k not in bombs}
    assert len(kinds) > 20 and needed <= catalogue("en").keys()


def test_every_house_rule_is_on_some_page_of_the_settings():
    assert {*GENERAL_RULES, *(n for game in GAMES.values() for n in game.house_rules)} == {*CHOICES}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_html_that_telegram_takes(language):
    messages = catalogue(language)
    values = {name: "<1>" for names in messages.values() for name in names}
    for message in messages:
        html = Translator(language)(message, **values)
        assert message_text(html, "HTML").text == plain_text(html).strip()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_has_words_that_fit_a_toast(language):
    assert len(REASONS) > 100
    for reason in REASONS:
        text = plain_text(Translator(language).refusal(reason, "x" * 200))
        assert 0 < utf16_length(text) <= 200


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("digits", range(1, 13))
def test_my_score_fits_an_alert_with_every_game(language, digits):
    words, big = Translator(language), 10**digits - 1
    games = FAMILIES
    scores = [Score(game, -big, big, big, big, big, big) for game in games]
    text = plain_text(score_alert(words, "🐼" * 16, scores))
    assert utf16_length(text) <= 200
    assert text.count(f"−{big}") == len(games)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_that_a_press_may_get_fits_an_alert(language):
    source = "".join(path.read_text("utf-8") for path in files("bot.chat").rglob("*.py"))
    phrases = set(re.findall(r'Phrase\(\s*"([a-z-]+)"', source)) - {"help"}
    messages = catalogue(language)
    for message in (*phrases, "verify-sealed", "top-none", "score-none"):
        text = Translator(language).plain(message, **dict.fromkeys(messages[message], "x" * 16))
        assert utf16_length(text) <= 200, message


@pytest.mark.parametrize(
    ("codes", "language"),
    [
        (("", "en-GB", "de", "zha"), "en"),
        (("zh", "zh-hans", "zh-CN", "zh-Hans-HK"), "zh-Hans"),
        (("zh-hant", "zh-hant-tw", "zh_TW", "zh-HK"), "zh-Hant"),
    ],
)
def test_an_apps_language_picks_the_nearest_catalogue(codes, language):
    assert set(map(language_for, codes)) == {language}


@pytest.mark.parametrize(
    ("language", "move", "command"),
    [
        ("en", Move("play", "333BB"), "/play 333 🃏small 🃏small"),
        ("en", Move("give", "🃏R"), "/give 🃏big"),
        ("zh-Hans", Move("play", "337R=333"), "/play 337 大王=333"),
    ],
)
def test_a_command_to_type_names_its_jokers(language, move, command):
    assert PRESENTERS["zjh"](Translator(language), None, None).command(move) == command
