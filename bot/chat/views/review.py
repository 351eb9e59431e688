"""Where a player went wrong, for them alone."""

from collections.abc import Sequence
from itertools import dropwhile

from markupsafe import Markup

from bot.chat.content import Button, Content
from bot.chat.intents import Action
from bot.chat.pictures import Chances
from bot.games.advice import better_play, verdict
from bot.games.presenter import Scene
from bot.locales.translator import Translator, paragraphs, signed
from bot.sessions.review import Mark, Moment, lessons


def review(
    scenes: Sequence[Scene], moments: Sequence[Moment], marks: Sequence[Mark], seat: int
) -> Content:
    """There is a scene for each moment."""
    end, costliest = scenes[-1], lessons(marks)
    assert end.result
    words, has_won = end.words, seat in end.result.winners
    # With the kitty, and after any fresh deal.
    start = max(reversed(moments), key=lambda moment: sum(map(len, moment.hands)))
    rated = [mark for mark in marks if mark.chance is not None]
    chances = (
        *(m.best_chance or 0 for m in rated[:1]),
        *(m.chance or 0 for m in rated),
        100 * has_won,
    )
    hands = (
        words("panel-shown", who=end.who(n), cards=end.cards(c)) for n, c in enumerate(start.hands)
    )
    text = paragraphs(
        [words("review-title", game=end.game_name, points=signed(end.result.points[seat]))],
        [words("review-chances", first=chances[0])] if rated else [],
        [verdict(words, marks)],
        *(
            [
                Markup("<b>{}</b>").format(_turn_name(words, mark, marks)),
                *scenes[mark.place].prompt(),
                better_play(scenes[mark.place], mark),
            ]
            for mark in costliest
        ),
        [Markup("<blockquote expandable>{}</blockquote>").format(paragraphs(hands))],
        [words("review-note")],
    )
    marked = tuple(rated.index(mark) + 1 for mark in costliest if mark in rated)
    retries = [
        (
            Button(
                words.plain("button-try-turn", turn=_turn_name(words, m, marks)),
                Action("practice", f"{end.table.hand_id} {m.place}").data,
            ),
        )
        for m in costliest
    ]
    return Content(text, tuple(retries), Chances(chances, marked) if rated else ())


def _turn_name(words: Translator, mark: Mark, marks: Sequence[Mark]) -> str:
    """Turns are numbered as the chart has them, from the first that has a chance."""
    turns = [*dropwhile(lambda each: each.chance is None, marks)]
    if mark not in turns:
        return words.plain("review-bid")
    return words.plain("review-turn", number=turns.index(mark) + 1)
