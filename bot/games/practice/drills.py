"""A puzzle or a guided hand as it stands, and a person's progress through them."""

from collections.abc import Iterable, Sequence
from typing import Any

from markupsafe import Markup

from bot.games.climbing.presenter import Climbing
from bot.games.parts import in_rows
from bot.games.presenter import wilds_of
from bot.games.registry import on_page
from bot.games.report import Audience, CardRow, Report, ReportButton, Row, Section
from bot.locales.translator import paragraphs
from bot.sessions.practice import drills
from bot.sessions.practice.drills import BACK, HINT, SEAT
from bot.sessions.refusals import Reason, Refused
from bot.store import drills as stored
from bot.store.drills import PUZZLE, Drill
from core.cards import Card
from core.climbing.tricks import PASS
from core.company import Seat
from core.deck import Cards
from core.doudizhu.puzzles import GRADES, puzzles
from core.game import HandState, Move
from core.games import GAMES

AnyClimbing = Climbing[Any, Any, Any]
SHORT_PLAY = 3  # cards, of which four buttons fit in a row


def drill(to: Audience) -> Report:
    if (at := stored.get(to.tx.db, to.reader or 0)) is None:
        raise Refused(Reason.NO_SUCH_REPORT)
    state = drills.state_of(at)
    scene = on_page(to.words, drills.as_table(at, Seat(to.reader or 0, to.words.plain("you"))))
    assert isinstance(scene, Climbing)
    return (_puzzle if at.kind == PUZZLE else _guided)(to, at, state, scene)


def puzzle_progress(to: Audience) -> Report:
    words, done = to.words, stored.done(to.tx.db, to.reader or 0, PUZZLE)
    rows = []
    for grade in range(1, GRADES + 1):
        numbers = [n for n, puzzle in enumerate(puzzles(), 1) if puzzle.grade == grade]
        left, name = [n for n in numbers if n not in done], words.plain("puzzle-grade", grade=grade)
        do = ReportButton(name, "puzzle", str((left or numbers)[0]))
        rows.append(Row(name, f"{len(numbers) - len(left)} / {len(numbers)}", do=do))
    unaided = words("puzzles-unaided", count=sum(not helped for helped in done.values()))
    return Report(words.plain("button-puzzle"), sections=[Section("", rows)], notes=[unaided])


def games_to_learn(to: Audience) -> Report:
    rows = []
    for key in learnable(to.tx.options.games):
        done = len(stored.done(to.tx.db, to.reader or 0, key))
        do = ReportButton(to.game(key), "learn", key)
        rows.append(Row(to.game(key), f"{done} / {drills.how_many(key)}", do=do))
    title, lines = to.words.plain("button-learn"), [to.words("learn-about")]
    more = [to.do("puzzle", "puzzle")] * drills.has_puzzles(to.tx) + [to.do("practice", "practice")]
    return Report(
        title, lines=lines, sections=[Section("", rows)], buttons=[more] * (not to.on_page)
    )


def first_hand(to: Audience, key: str) -> Report:
    return Report(
        to.game(key),
        lines=[to.words(f"goal-{key}"), *to.words(f"terms-{key}").split("\n")],
        buttons=[[to.do("learn", "learn", key, is_main=True)]],
    )


def learnable(offered: Iterable[str]) -> list[str]:
    return [key for key in offered if GAMES[key].guided and not GAMES[key].variant_of]


def _puzzle(to: Audience, at: Drill, state: HandState, scene: AnyClimbing) -> Report:
    words, grade = to.words, puzzles()[at.number - 1].grade
    title = words.plain("puzzle-title", number=at.number, grade=words("puzzle-grade", grade=grade))
    share = to.share("share", words.plain("puzzle-dare", number=at.number), f"{PUZZLE}-{at.number}")
    about = [to.do("my-progress", "report", "puzzles"), share]
    laid = [_laid(scene, scene.who(1), state.view(1).cards), *_own_rows(scene, state)]
    if drills.is_won(at):
        lines = [words("puzzle-solved-helped" if at.was_helped else "puzzle-solved")]
        onward = to.do("next-puzzle", "puzzle", is_main=True)
        return Report(title, lines=lines, buttons=[[onward], about], laid=laid)
    is_lost = bool(at.refutation or state.result)
    lines = [*_latest(scene, at), *_refused(to, at)]
    if at.refutation:
        lines.append(paragraphs([words("puzzle-refuted"), *_refutation(scene, at)]))
    elif at.hint:
        lines.append(words("puzzle-hint", move=scene.move_label(Move.parse(at.hint))))
    else:
        lines.append(
            words("puzzle-lost" if is_lost else "puzzle-on" if at.moves else "puzzle-goal")
        )
    moves = sorted(state.legal_moves(SEAT), key=lambda move: (move == PASS, len(move.arg)))
    back = to.do("take-back", "drill", f"{at.stamp} {BACK}", is_main=is_lost)
    helps = [back] * bool(at.moves) + [to.do("hint", "drill", f"{at.stamp} {HINT}")] * (not is_lost)
    return Report(title, lines=lines, buttons=[*_keys(scene, at, moves), helps, about], laid=laid)


def _guided(to: Audience, at: Drill, state: HandState, scene: AnyClimbing) -> Report:
    words, name, last = to.words, f"learn-{at.kind}-{at.number}", drills.how_many(at.kind)
    title = words.plain("learn-title", game=to.game(at.kind), number=at.number, hands=last)
    who = {f"seat{seat}": scene.who(seat) for seat in range(len(scene.seats))}
    if state.result:
        onward = to.do("next-hand", "learn", f"{at.kind} {at.number + 1}", is_main=True)
        if at.number == last:
            onward = to.do("real-hand", "computers", at.kind, is_main=True)
        return Report(title, lines=[words(f"{name}-done", **who)], buttons=[[onward]])
    step = f"{name}-{1 + sum(turn.seat == SEAT for turn in scene.public.turns)}"
    wrong = [words("learn-astray", why=words(f"{step}-not", **who))] if at.is_astray else []
    counts = (
        f"{scene.who(seat)} · {words.plain('page-cards-left', cards=left)}"
        for seat, left in enumerate(scene.public.cards_left)
        if seat != SEAT
    )
    return Report(
        title,
        lines=[*_latest(scene, at), words(step, **who), *wrong, *_refused(to, at)],
        notes=[Markup("\u2003").join(counts)],
        buttons=_keys(scene, at, sorted(drills.choices(at), key=lambda m: (m == PASS, m.arg))),
        laid=_own_rows(scene, state),
    )


def _own_rows(scene: AnyClimbing, state: HandState) -> list[CardRow]:
    words, to_beat = scene.words, None if state.result else scene.public.to_beat
    rows = [_laid(scene, words.plain("drill-to-beat"), to_beat.cards)] if to_beat else []
    return [*rows, _laid(scene, words.plain("you"), state.view(SEAT).cards)]


def _laid(scene: AnyClimbing, name: str, held: Iterable[Card | None]) -> CardRow:
    cards: Cards = tuple(filter(None, held))
    return CardRow(name, cards, scene.cards(cards) or "—", wilds_of(scene))


def _latest(scene: AnyClimbing, at: Drill) -> list[Markup]:
    """The turns from the person's last one on."""
    turns = scene.public.turns[-len(scene.seats) :]
    return [paragraphs(map(scene.turn_line, turns))] * bool(at.moves)


def _refused(to: Audience, at: Drill) -> list[Markup]:
    prefix = "page-" if to.on_page else ""
    return [Markup("✋ {}").format(to.words.refusal(*at.refusal, prefix))] if at.refusal else []


def _refutation(scene: AnyClimbing, at: Drill) -> list[Markup]:
    """A line for each of the person's moves, with its answer."""
    said = [
        Markup("{} <b>{}</b>").format(scene.who(n % 2), scene.move_label(Move.parse(move)))
        for n, move in enumerate(at.refutation)
    ]
    return [*map(Markup(" → ").join, in_rows(said, 2))]


def _keys(scene: AnyClimbing, at: Drill, moves: Sequence[Move]) -> list[tuple[ReportButton, ...]]:
    """A guided hand offers some that are no play, so they are only spelt."""

    def key(move: Move) -> ReportButton:
        label = scene.move_label(move) if move == PASS else scene.spell(move.arg)
        return ReportButton(
            label, "drill", f"{at.stamp} {move}", "main" if str(move) == at.hint else ""
        )

    short = [move for move in moves if len(move.arg) <= SHORT_PLAY or at.kind != PUZZLE]
    long = [move for move in moves if move not in short]
    return [*in_rows([*map(key, short)], 4), *in_rows([*map(key, long)], 2)]
