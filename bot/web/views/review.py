"""One of the reader's finished hands: step by step if it can be reviewed, else as it ended."""

from collections.abc import Sequence
from itertools import pairwise

from bot.games.advice import better_play, grounds, verdict
from bot.games.contests.deals import name_of, parted
from bot.games.parts import Json, faces
from bot.games.presenter import Scene, wilds_of
from bot.games.registry import on_page
from bot.locales.translator import Translator, plain_text, signed
from bot.sessions import review
from bot.sessions.contests.comparing import Playthrough
from bot.sessions.review import LookBack, Mark, Moment
from bot.web.views.parts import ask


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
    costliest = review.lessons(marks)
    steps = _steps(words, moments, marks, costliest)
    lessons = [
        {
            "step": [*steps].index(mark.place + 1),
            "text": steps[mark.place + 1]["remark"],
            "retry": ask(
                words.plain("button-try-again"), "practice", f"{table.hand_id} {mark.place}"
            ),
        }
        for mark in costliest
    ]
    first = next((mark for mark in marks if mark.chance is not None), None)
    steps[0] |= {"chance": first.best_chance} if first else {}
    steps[max(steps)] |= {"chance": 100 * (view.own.seat in table.result.winners)}
    notes = {"verdict": plain_text(verdict(words, marks)), "note": words.plain("review-note")}
    return {"review": frame | notes | {"steps": [*steps.values()], "lessons": lessons}}


def walk_frame(words: Translator, walk: Playthrough) -> Json:
    """Another's hand of the same deal. It opens where it parts from the reader's own."""
    table, steps = walk.moments[-1].table, _steps(words, walk.moments)
    assert table.result
    start = [*steps].index(walk.parting.place + 1) if walk.parting else 0
    lessons = [{"step": start, "text": plain_text(parted(words, walk))}] if walk.parting else []
    frame = {
        "title": f"{name_of(words, walk.playing)} · {signed(walk.playing.points)}",
        "points": table.result.points,
        "names": [*map(on_page(words, table).who, range(len(table.seats)))],
    }
    return {"review": frame | {"steps": [*steps.values()], "lessons": lessons, "start": start}}


def _steps(
    words: Translator,
    moments: Sequence[Moment],
    marks: Sequence[Mark] = (),
    costliest: Sequence[Mark] = (),
) -> dict[int, Json]:
    """By the number of moves made."""
    by_place = {mark.place: mark for mark in marks}
    steps = {0: _step(words, moments[0])}
    for place, (before, after) in enumerate(pairwise(moments)):
        if before.table.stamp != after.table.stamp:  # else it is one of three who choose at once
            steps[place + 1] = _step(words, after)
            if mark := by_place.get(place):
                steps[place + 1] |= _remark(on_page(words, before.table), mark, mark in costliest)
    ending = on_page(words, moments[-1].table).outcome()
    steps[max(steps)]["text"] = " ".join(map(plain_text, ending))
    return steps


def _step(words: Translator, moment: Moment) -> Json:
    table, scene = moment.table, on_page(words, moment.table)
    seats: list[Json] = []
    for seat, hand in enumerate(moment.hands):
        look = scene.seat(seat)
        laid = [] if table.result and hand else look.get("cards", [])  # the end shows what is left
        seats.append(
            {**look, "hand": faces(hand), "cards": laid, "moved": table.movers[-1:] == (seat,)}
        )
    lines = scene.recent() or [words("page-as-dealt")]
    return {"text": plain_text(lines[-1]), "seats": seats, "wilds": wilds_of(scene)}


def _remark(before: Scene, mark: Mark, is_lesson: bool) -> Json:
    remark = better_play(before, mark) if is_lesson else grounds(before, mark.chance)
    return {"remark": plain_text(remark)} | ({} if mark.chance is None else {"chance": mark.chance})
