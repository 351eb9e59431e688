"""Where a player went wrong, for them alone."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.content import Content
from bot.chat.pictures import Chances
from bot.games.advice import better_play, verdict
from bot.games.presenter import Scene
from bot.locales.translator import paragraphs, signed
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
    chances = (
        *(mark.best_chance for mark in marks[:1]),
        *(mark.chance for mark in marks),
        100 * has_won,
    )
    hands = (
        words("panel-shown", who=end.who(n), cards=end.cards(c)) for n, c in enumerate(start.hands)
    )
    text = paragraphs(
        [words("review-title", game=end.game_name, points=signed(end.result.points[seat]))],
        [words("review-chances", first=chances[0])] if marks else [],
        [verdict(words, marks)],
        *(
            [
                words("review-turn", number=marks.index(mark) + 1),
                *scenes[mark.place].prompt(),
                better_play(end, mark),
            ]
            for mark in costliest
        ),
        [Markup("<blockquote expandable>{}</blockquote>").format(paragraphs(hands))],
        [words("review-note")],
    )
    return Content(
        text,
        picture=Chances(chances, tuple(marks.index(mark) + 1 for mark in costliest))
        if marks
        else (),
    )
