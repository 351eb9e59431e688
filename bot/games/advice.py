"""Sentences for a hint and for a review."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.games.presenter import Scene
from bot.locales.translator import Translator
from bot.sessions.review import Mark, lessons
from core.game import Ground, Move

LEAST_LOSS = 0.05  # points, that are worth naming


def grounds(scene: Scene, percent: int | None, given: Sequence[Ground] = ()) -> Markup:
    """What a hint adds to its move; empty if nothing."""
    chance = [] if percent is None else [scene.words("hint-chance", percent=percent)]
    return Markup(" · ").join([*chance, *filter(None, [reasons(scene, given)])])


def reasons(scene: Scene, given: Sequence[Ground]) -> Markup:
    words = scene.words
    return words("reason-separator").join(
        words(
            f"why-{name}",
            play=scene.move_label(move) if move else "",
            who="" if seat is None else scene.who(seat),
            count=count,
        )
        for name, move, seat, count in given
    )


def better_play(scene: Scene, mark: Mark) -> Markup:
    """`scene` is of the moment before the move."""
    words = scene.words

    def said(move: Move, figures: list[Markup], given: Sequence[Ground]) -> Markup:
        text = Markup("<b>{}</b>").format(scene.move_label(move))
        if figures:
            text = words("review-figures", move=text, figures=words("list-separator").join(figures))
        return words("review-because", move=text, why=reasons(scene, given)) if given else text

    own, best = (
        [Markup(f"{n}%")] if n is not None else [] for n in (mark.chance, mark.best_chance)
    )
    if mark.loss >= LEAST_LOSS:
        best.append(words("review-gain", points=f"{mark.loss:.1f}"))
    made = said(mark.made, own, mark.faults)
    what = words("review-by-clock" if mark.by_clock else "review-chose", made=made)
    return words("review-better", what=what, best=said(mark.best, best, mark.grounds))


def verdict(words: Translator, marks: Sequence[Mark]) -> Markup:
    if not marks:
        return words("review-no-turn")
    if lessons(marks):
        return words("review-lessons")
    own = sum(not (mark.by_clock or mark.by_auto) for mark in marks)
    if own == len(marks):
        return words("review-well-played")
    return words("review-some-own" if own else "review-none-own", own=own, moves=len(marks))
