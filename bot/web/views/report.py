"""A report, as the page is sent it."""

import re

from markupsafe import Markup

from bot.games.parts import Action, Json, faces
from bot.games.report import Report, ReportButton, Row
from bot.locales.translator import plain_text
from bot.web.views.parts import ask

_TIME = re.compile(r'<tg-time unix="(\d+)"[^>]*>.*?</tg-time>')


def report_frame(path: str, report: Report) -> Json:
    return {
        "report": {
            "path": path,
            "title": report.title,
            "figure": report.figure,
            "laid": [
                {"name": row.name, "cards": faces(row.cards), "wilds": row.wilds}
                for row in report.laid
            ],
            "lines": [_with_times(line) for line in report.lines if line],
            "sections": [
                {"title": title, "rows": [*map(_row, rows)]}
                for title, rows in report.sections
                if rows
            ],
            "notes": [*map(_with_times, report.notes)],
            "buttons": [[*map(action, row)] for row in report.buttons if row],
        }
    }


def action(do: ReportButton) -> Action:
    if do.verb == "link":
        return {"label": do.label, "style": do.style, "link": do.arg}
    return ask(do.label, "report" if do.verb == "turn" else do.verb, do.hand or do.arg, do.style)


def _row(row: Row) -> Json:
    return {**row._asdict(), "do": action(row.do) if row.do else None}


def _with_times(line: Markup) -> list[str | int]:
    """A number is a time, which the script gives in its reader's zone."""
    return [
        int(part) if n % 2 else plain_text(part) for n, part in enumerate(_TIME.split(str(line)))
    ]
