"""A report, as a message."""

from markupsafe import Markup

from bot.chat.content import Button, Content
from bot.chat.intents import Action
from bot.chat.links import Links
from bot.chat.views.buttons import finished
from bot.games.links import T_ME, start_link
from bot.games.parts import in_rows
from bot.games.report import Report, ReportButton, Row
from bot.locales.translator import paragraphs
from bot.sessions.views import TABLE_LINK

_STYLES = {"main": "primary", "chosen": "primary", "risky": "danger"}
_BOLD = Markup("<b>{}</b>")


def report(shown: Report, links: Links) -> Content:
    heading = [_BOLD.format(text) for text in (shown.title, shown.figure) if text]
    sections = (
        [_BOLD.format(title) if title else "", *map(_line, rows)] for title, rows in shown.sections
    )
    laid = (Markup("{}  <b>{}</b>").format(row.name, row.text) for row in shown.laid)
    lines = [[line] for line in shown.lines] if shown.laid else [shown.lines]
    text = paragraphs(heading, laid, *lines, *sections, shown.notes)
    of_rows = [row.do for _, rows in shown.sections for row in rows if row.do]
    rows = (
        tuple(_button(do, links) for do in row if links.page_url or do.verb != "open")
        for row in (*in_rows(of_rows, 3), *shown.buttons)
    )
    return Content(text, finished(rows), shown.sheet or ())


def under_a_result(result: Content, shown: Report, links: Links, last: Markup) -> Content:
    below = report(shown, links)
    text = paragraphs([result.html], [below.html], [last])
    return Content(text, (*below.buttons, *result.buttons), result.picture)


def _line(row: Row) -> Markup:
    name = _BOLD.format(row.name) if row.is_own else row.name
    return Markup(" ").join(
        filter(None, (row.lead, name, row.marks, " " + _BOLD.format(row.value)))
    )


def _button(do: ReportButton, links: Links) -> Button:
    label, style = f"✓ {do.label}" if do.style == "chosen" else do.label, _STYLES.get(do.style)
    match do.verb:
        case "link":
            return Button(label, url=T_ME + do.arg, style=style)
        case "open":
            return Button(label, url=start_link(links.username, TABLE_LINK + do.arg))
        case "computers":
            return Button(label, Action("open", do.arg).data, style=style)
        case "steps":
            return Button(label, Action("report", f"steps {do.arg}").data)
    return Button(label, Action(do.verb, do.arg, do.hand).data, style=style)
