"""Sentences for a hint and for a review."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.games.presenter import Scene
from bot.locales.translator import Translator
from bot.sessions.review import Mark, lessons


def grounds(words: Translator, percent: int | None, reason: str) -> Markup:
    """What a hint adds to its move; empty if nothing."""
    chance = [] if percent is None else [words("hint-chance", percent=percent)]
    return Markup(" · ").join([*chance, *([words(f"why-{reason}")] if reason else [])])


def better_play(scene: Scene, mark: Mark) -> Markup:
    made, best = (scene.move_label(move) for move in (mark.made, mark.best))
    chances = {"chance": mark.chance, "best_chance": mark.best_chance, "cost": mark.cost}
    what = scene.words("review-by-clock" if mark.by_clock else "review-chose", made=made)
    return scene.words("review-better", what=what, best=best, **chances)


def verdict(words: Translator, marks: Sequence[Mark]) -> Markup:
    if not marks:
        return words("review-no-turn")
    if lessons(marks):
        return words("review-lessons")
    own = sum(not (mark.by_clock or mark.by_auto) for mark in marks)
    if own == len(marks):
        return words("review-well-played")
    return words("review-some-own" if own else "review-none-own", own=own, moves=len(marks))
