"""The catalogues. Their messages are HTML; whatever is put into one is escaped, unless Markup."""

import html
import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from math import ceil

from fluent.runtime import FluentBundle, FluentResource
from markupsafe import Markup, escape

from bot.runtime.packaged import packaged_files
from core.cards import BIG_JOKER, SMALL_JOKER, Card
from core.climbing.mistakes import Mistake, ToBeat
from core.games import FAMILIES, GAMES

LANGUAGES = ("en", "zh-Hans", "zh-Hant")
NAME_LENGTH, TITLE_LENGTH = 16, 24
WILD_MARK = "✨"
_LONGEST_DETAIL = 64  # which holds the longest play with its reading
_UNSEEN = ("M", "Z", "Cc", "Cf")  # Unicode's categories
_TRADITIONAL = {"hant", "tw", "hk", "mo"}
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"  # letters and symbols that draw nothing


def language_for(code: str) -> str:
    """The nearest catalogue to an app's IETF tag."""
    first, *rest = re.split("[-_]", code.lower())
    if first != "zh":
        return "en"
    return "zh-Hant" if _TRADITIONAL & set(rest) and "hans" not in rest else "zh-Hans"


@dataclass(frozen=True, slots=True)
class Translator:
    language: str

    def __call__(self, message: str, **values: str | int) -> Markup:
        escaped = ((k, v if isinstance(v, int) else str(escape(v))) for k, v in values.items())
        return _format(self.language, message, tuple(escaped))

    def plain(self, message: str, **values: str | int) -> str:
        """For buttons and toasts, which take no markup."""
        return _plain(self.language, message, *values.items())

    def has(self, message: str) -> bool:
        return _bundle(self.language).has_message(message)

    def refusal(self, reason: str, detail: str = "", prefix: str = "") -> Markup:
        """A message with the `prefix` is used where there is one."""
        values: dict[str, str] = {}
        if reason in (Mistake.TOO_LOW, Mistake.WRONG_KIND, Mistake.NEEDS_HIGHER_BOMB):
            detail, kind, size, values["duty"] = ToBeat.parse(detail)
            values["needs"] = self(f"needs-{kind or 'other'}", size=size)
        for rank, name in ((SMALL_JOKER, "small"), (BIG_JOKER, "big")):
            detail = detail.replace(str(Card(rank)), self.plain(f"refusal-{name}-joker"))
        message = f"refused-{reason}"
        message = prefix + message if self.has(prefix + message) else message
        return self(message, detail=clip(detail, _LONGEST_DETAIL), **values)

    def name(self, name: str) -> str:
        return _short_name(name) or self.plain("nameless")

    def names(self, names: Iterable[str]) -> str:
        return self.plain("name-separator").join(map(self.name, names))

    def listed(self, items: Iterable[str]) -> str:
        return self.plain("list-separator").join(items)

    def group(self, title: str) -> str:
        return "…" if looks_blank(title) else clip(title, TITLE_LENGTH)

    def card(self, card: Card | None) -> str:
        if card is None:
            return "🎴"
        return str(card) if card.suit is not None else self.joker(card.rank)

    def joker(self, rank: int) -> str:
        return self.plain("small-joker" if rank == SMALL_JOKER else "big-joker")

    def cards(self, cards: Iterable[Card | None], wilds: Collection[Card] = ()) -> str:
        return " ".join(WILD_MARK * (card in wilds) + self.card(card) for card in cards)

    def time(self, moment: float, seconds_away: float) -> Markup:
        """Apps show it relative to now; the words are for those that can't."""
        if seconds_away >= 7200:
            fallback = self("in-hours", hours=round(seconds_away / 3600))
        elif seconds_away >= 120:
            fallback = self("in-minutes", minutes=ceil(seconds_away / 60))
        else:
            fallback = self("in-seconds", seconds=round(seconds_away))
        return Markup(f'<tg-time unix="{ceil(moment)}" format="r">{fallback}</tg-time>')


def messages_starting(prefix: str) -> list[str]:
    return re.findall(rf"^({prefix}[\w-]+) =", "\n".join(sources(LANGUAGES[0])), re.MULTILINE)


def plain_text(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]+>", "", markup))


def tidy(text: str) -> str:
    """One line of a user's text, without characters that would act on what surrounds it."""
    kept = (
        char
        for char in " ".join(text.split())
        if char == "\u200d" or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return "".join(kept).strip()


def looks_blank(text: str) -> bool:
    """Marks, spaces and controls show nothing by themselves."""
    shows = (
        c for c in text if c not in _FILLERS and not unicodedata.category(c).startswith(_UNSEEN)
    )
    return next(shows, None) is None


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def paragraphs(*blocks: Iterable[str]) -> Markup:
    """Blocks of lines, with a blank line between them; empty ones are left out."""
    joined = (Markup("\n").join(filter(None, block)) for block in blocks)
    return Markup("\n\n").join(filter(None, joined))


@lru_cache(maxsize=8192)
def _short_name(name: str) -> str:
    short = "" if looks_blank(name) else clip(name, NAME_LENGTH)
    # Isolated, so that a right-to-left name doesn't drag the numbers beside it along.
    reverses = any(unicodedata.bidirectional(char) in ("R", "AL") for char in short)
    return f"\u2068{short}\u2069" if reverses else short


@lru_cache(maxsize=8192)
def _plain(language: str, message: str, *values: tuple[str, str | int]) -> str:
    return plain_text(Translator(language)(message, **dict(values)))


@cache
def _bundle(language: str) -> FluentBundle:
    words = Translator(language)

    def each_game(prefix: str, separator: str) -> str:
        messages = (f"{prefix}-{key}" for key in GAMES)
        return separator.join(map(words, filter(words.has, messages)))

    def each_reviewed_game(separator: str) -> str:
        return separator.join(words(f"game-{key}") for key in FAMILIES if GAMES[key].judge)

    lists = {"EACH_GAME": each_game, "EACH_REVIEWED_GAME": each_reviewed_game}
    bundle = FluentBundle([language], functions=lists, use_isolating=False)  # type: ignore[arg-type]
    for source in sources(language):
        bundle.add_resource(FluentResource(source))
    return bundle


def sources(language: str) -> list[str]:
    """The general catalogues, and the one beside each presenter."""
    beside = (folder / f"{language}.ftl" for folder in files("bot").joinpath("games").iterdir())
    found = [*packaged_files(f"locales/{language}", ["ftl"]), *(f for f in beside if f.is_file())]
    return [file.read_text("utf-8") for file in found]


@lru_cache(maxsize=8192)
def _format(language: str, message: str, values: tuple[tuple[str, str | int], ...]) -> Markup:
    bundle = _bundle(language)
    pattern = bundle.get_message(message).value
    assert pattern
    text, errors = bundle.format_pattern(pattern, dict(values))
    if errors:
        raise errors[0]
    return Markup(text)
