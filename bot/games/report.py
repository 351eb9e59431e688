"""A report: words, rows and buttons, which the chat and the page each lay out in their own way."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal, NamedTuple

from markupsafe import Markup

from bot.games.links import share_path, start_path
from bot.locales.translator import Translator
from bot.sessions.transaction import Transaction
from bot.store import chats
from core.deck import Cards

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class ReportButton(NamedTuple):
    """A button. Besides commands, its verb may be one of these.

    `report` opens the report with that path, and `turn` shows it in place of this one. `steps` goes
    through a hand, `open` shows a table's page, `computers` deals a game against them, and `link`
    follows a path under t.me.
    """

    label: str
    verb: str
    arg: str = ""
    style: Literal["", "main", "chosen", "risky"] = ""
    hand: str = ""


class Row(NamedTuple):
    name: str
    value: str
    lead: str = ""  # a place
    marks: str = ""
    is_own: bool = False
    do: ReportButton | None = None


class Section(NamedTuple):
    title: str
    rows: Sequence[Row]


class CardRow(NamedTuple):
    """A row of cards."""

    name: str
    cards: Cards
    text: str  # for the chat
    wilds: dict[str, str]  # for the page


class SheetRow(NamedTuple):
    place: int
    name: str
    scores: tuple[float | None, ...]
    mean: str


@dataclass(frozen=True, slots=True)
class Scoresheet:
    """A night's standings, deal by deal, for a picture."""

    title: str
    subtitle: str
    in_a_round: int
    rows: tuple[SheetRow, ...]


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    figure: str = ""  # the one that matters most
    lines: Sequence[Markup] = ()
    sections: Sequence[Section] = ()
    notes: Sequence[Markup] = ()
    buttons: Sequence[Sequence[ReportButton]] = ()
    sheet: Scoresheet | None = None
    laid: Sequence[CardRow] = ()  # above the lines


@dataclass(frozen=True)
class Audience:
    """For whom a report is written."""

    tx: Transaction
    words: Translator
    username: str  # the bot's
    reader: int | None  # None: a whole group
    on_page: bool = False

    def do(self, button: str, verb: str, arg: str = "", is_main: bool = False) -> ReportButton:
        return ReportButton(
            self.words.plain(f"button-{button}"), verb, arg, "main" if is_main else ""
        )

    def for_game(
        self, button: str, key: str, verb: str, arg: str, is_main: bool = False
    ) -> ReportButton:
        label = self.words.plain(f"button-{button}", game=self.game(key))
        return ReportButton(label, verb, arg, "main" if is_main else "")

    def game(self, key: str) -> str:
        return self.words.plain(f"game-{key}")

    def group(self, chat_id: int) -> str:
        return self.words.group(chats.get(self.tx.db, chat_id).title)

    def time(self, moment: float) -> Markup:
        """Apps show it in their reader's zone. The words, in the host's, are for the rest."""
        local = datetime.fromtimestamp(moment, self.tx.options.zone).strftime("%H:%M %Z")
        return Markup('<tg-time unix="{}" format="t">{}</tg-time>').format(int(moment), local)

    def share(self, button: str, text: str, payload: str, is_main: bool = False) -> ReportButton:
        return self.do(button, "link", share_path(self.username, payload, text), is_main)

    def to_dm(self, button: str, payload: str) -> ReportButton:
        return self.do(button, "link", start_path(self.username, payload))


def percent(share: float) -> str:
    return f"{round(100 * share, 1):g}%"


def grade(score: float | None) -> int:
    """0 for a deal that was not finished, and then 1 to 3 by thirds."""
    return 0 if score is None else 1 + (score > 0.333) + (score > 0.666)


def marks(scores: Iterable[float | None]) -> str:
    return "".join("⬜🟥🟨🟩"[grade(score)] for score in scores)


def medal(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def dated(day: int) -> str:
    return date.fromordinal(day).isoformat()
