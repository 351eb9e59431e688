"""One of the reader's finished hands: step by step if it can be reviewed, else as it ended."""

from itertools import pairwise

from bot.games.advice import better_play, grounds, verdict
from bot.games.parts import Json, faces
from bot.games.registry import on_page
from bot.locales.translator import Translator, plain_text, signed
from bot.sessions import review
from bot.sessions.review import LookBack, Mark, Moment
from bot.web.views.parts import wilds_of


def review_frame(words: Translator, past: LookBack) -> Json:
    view, marks, moments = past.view, past.marks, past.moments
    table, scene = view.table, on_page(words, view.table)
    assert table.result
    game, points = words(f"game-{table.game_key}"), signed(table.result.points[view.own.seat])
    ending = " ".join(map(plain_text, scene.outcome()))
    frame: Json = {
        "title": words.plain("review-title", game=game, points=points),
        "points": table.result.points,
        "names": [*map(scene.who, range(len(table.seats)))],
    }
    if not moments:
        seats: list[Json] = [{**scene.seat(seat), "cards": []} for seat in range(len(table.seats))]
        for seat, look in enumerate(seats):
            shown = faces(view.own.cards) if seat == view.own.seat else None
            look["hand"] = shown or scene.seat(seat).get("cards", [])
        text = f"{words.plain('panel-winners', who=scene.winners)} {ending}".strip()
        return {"review": frame | {"steps": [{"text": text, "seats": seats}], "lessons": []}}
    by_place, costliest = {mark.place: mark for mark in marks}, review.lessons(marks)
    steps, lessons = [_step(words, moments[0], None, False)], []
    for place, (before, after) in enumerate(pairwise(moments)):
        if before.table.stamp == after.table.stamp:  # such as one of three who choose at once
            continue
        mark = by_place.get(place)
        steps.append(_step(words, after, mark, mark in costliest))
        if mark and mark in costliest:
            lessons.append({"step": len(steps) - 1, "text": plain_text(better_play(scene, mark))})
    steps[0] |= {"chance": marks[0].best_chance} if marks else {}
    steps[-1] |= {"text": ending, "chance": 100 * (view.own.seat in table.result.winners)}
    notes = {"verdict": plain_text(verdict(words, marks)), "note": words.plain("review-note")}
    return {"review": frame | notes | {"steps": steps, "lessons": lessons}}


def _step(words: Translator, moment: Moment, mark: Mark | None, is_lesson: bool) -> Json:
    table, scene = moment.table, on_page(words, moment.table)
    seats: list[Json] = []
    for seat, hand in enumerate(moment.hands):
        look = scene.seat(seat)
        laid = [] if table.result and hand else look.get("cards", [])  # the end shows what is left
        seats.append(
            {**look, "hand": faces(hand), "cards": laid, "moved": table.movers[-1:] == (seat,)}
        )
    lines = scene.recent() or [words("page-as-dealt")]
    step: Json = {"text": plain_text(lines[-1]), "seats": seats, "wilds": wilds_of(scene)}
    if mark:
        remark = better_play(scene, mark) if is_lesson else grounds(words, mark.chance, "")
        step |= {"chance": mark.chance, "remark": plain_text(remark)}
    return step
