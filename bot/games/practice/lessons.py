"""How a practice hand went beside the real one, and which lessons are left."""

from bot.games.registry import on_page
from bot.games.report import Audience, Report, ReportButton, Row, Section
from bot.locales.translator import Translator, signed
from bot.sessions.contests import calendar
from bot.sessions.practice.drills import has_puzzles
from bot.sessions.practice.results import compare
from bot.store import lessons
from core.series import Practice


def tried(to: Audience, hand_id: str) -> Report:
    words, found = to.words, compare(to.tx, hand_id, to.reader or 0)
    label, practice = on_page(words, found.before).move_label, found.practice
    rows = [
        Row(
            words.plain(f"practice-{name}", move=label(move)),
            signed(points),
            is_own=name == "again",
        )
        for name, (move, points) in (("real", found.real), ("again", found.again))
    ]
    how = "right" if practice.is_right else "helped" if found.was_helped else "wrong"
    return Report(
        words.plain("place-practice"),
        lines=[words(f"practice-{how}")],
        sections=[Section("", rows)],
        notes=[words("practice-note")],
        buttons=[
            [to.do("review", "review")._replace(hand=hand_id), *onward(to.words, practice)],
        ],
    )


def onward(words: Translator, practice: Practice) -> list[ReportButton]:
    return [
        ReportButton(
            words.plain("button-once-more"), "practice", f"{practice.hand_id} {practice.place}"
        ),
        ReportButton(words.plain("button-next-lesson"), "practice", style="main"),
    ]


def left(to: Audience) -> Report:
    """For someone who has asked for practice, and has none due."""
    counts = lessons.counts(to.tx.db, to.reader or 0, calendar.today(to.tx))
    said = "practice-later" if counts.later else "practice-none"
    return Report(
        to.words.plain("place-practice"),
        lines=[to.words(said, count=counts.later)],
        notes=[to.words("practice-learnt", count=counts.learnt)] * bool(counts.learnt),
        buttons=[[to.do("puzzle", "puzzle")] * has_puzzles(to.tx)],
    )
