import re
from importlib.resources import files

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from bot.chat.content import utf16_length
from bot.chat.handlers.refusals import ChatReason
from bot.chat.menus import GROUP_MENU, PRIVATE_MENU
from bot.chat.views.pages import score_alert
from bot.locales.translator import LANGUAGES, Translator, language_for, plain_text
from bot.sandbox.formatting import message_text
from bot.sessions.refusals import Reason
from bot.store.scores import Score
from bot.web.frames import PageReason
from bot.wording.table import as_typed
from core import showdown, table
from core.climbing.grammar import Fault
from core.climbing.mistakes import Mistake
from core.doudizhu import moves as doudizhu
from core.doudizhu.plays import Kind
from core.game import Move, Why
from core.guandan import Kind as GuandanKind
from core.guandan import moves as guandan
from core.zhajinhua import game as zhajinhua

REASONS = (
    ChatReason,
    PageReason,
    Reason,
    Why,
    Fault,
    table.Reason,
    showdown.Reason,
    zhajinhua.Reason,
    doudizhu.Reason,
    Mistake,
    guandan.Reason,
)


class Placeholders(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def catalogue(language):
    sources = files("bot").joinpath("locales", language).iterdir()
    entries = [e for s in sources for e in FluentParser().parse(s.read_text("utf-8")).body]
    assert not any(isinstance(entry, ast.Junk) for entry in entries)
    return {e.id.name: Placeholders(e).names for e in entries if isinstance(e, ast.Message)}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_language_lacks_a_message_or_a_placeholder(language):
    assert catalogue(language) == catalogue("en")


def test_every_message_that_the_code_names_exists():
    source = "".join(path.read_text("utf-8") for path in files("bot").rglob("*.py"))
    named = set(re.findall(r'(?:words(?:\.plain)?|Phrase)\(\s*"([a-z0-9-]+)"', source))
    named |= {f"command-{name}" for name in GROUP_MENU + PRIVATE_MENU} | {
        f"kind-{kind}" for kind in (*Kind, *GuandanKind)
    }
    assert len(named) > 100
    assert named <= catalogue("en").keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_html_that_telegram_takes(language):
    messages = catalogue(language)
    values = {name: "<1>" for names in messages.values() for name in names}
    for message in messages:
        html = Translator(language)(message, **values)
        assert message_text(html, "HTML").text == plain_text(html).strip()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_has_words_that_fit_a_toast(language):
    for reason in (reason for reasons in REASONS for reason in reasons):
        text = plain_text(Translator(language).refusal(reason, "x" * 200))
        assert 0 < utf16_length(text) <= 200


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("digits", range(1, 13))
def test_my_score_fits_an_alert_with_five_games(language, digits):
    words, big = Translator(language), 10**digits - 1
    games = ("showdown", "zjh", "ddz", "guandan", "zjh")  # the longest name twice
    scores = [Score(game, -big, big, big, big, big, big) for game in games]
    text = plain_text(score_alert(words, "🐼" * 16, scores))
    assert utf16_length(text) <= 200
    assert text.count(f"−{big}") == 5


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
    assert as_typed(Translator(language), move) == command
