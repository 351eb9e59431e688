"""One deal, beside how others played it."""

from markupsafe import Markup

from bot.games.links import start_link
from bot.games.registry import in_chat, on_page
from bot.games.report import Audience, Report, ReportButton, Row, Section, marks, percent
from bot.locales.translator import Translator, signed
from bot.sessions.contests import calendar, challenges, comparing
from bot.sessions.contests.comparing import Comparison, OtherHand, Playthrough
from bot.store import challenges as stored_challenges
from core.game import Level
from core.series import Daily

MOST_RESULTS = 6  # that are each listed


def deal(to: Audience, contest_id: str, number: str) -> Report:
    found = comparing.compare(to.tx, to.reader or 0, contest_id, int(number))
    words, own, day = to.words, found.own, calendar.day_of(contest_id)
    is_challenge = stored_challenges.get(to.tx.db, contest_id) is not None
    rows = [_row(to, found, playing) for playing in found.others]
    if own and own.points is not None:
        name = _flagged(words.plain("you"), own.was_helped)
        place = sum(playing.points > own.points for playing in found.others)
        rows.insert(place, Row(name, signed(own.points), is_own=True))
    was_helped = any(each.was_helped for each in found.others) or bool(own and own.was_helped)
    kind = "challenge" if is_challenge else "daily" if day else "event"
    is_moving = not (is_challenge or found.contest.is_closed(to.tx.now))
    has_score = found.score is not None and not is_challenge
    return Report(
        words.plain(f"compare-{kind}", game=to.game(found.contest.game), number=found.number),
        f"{marks([found.score])} {percent(found.score or 0)}" if has_score else "",
        [
            *_verdict(words, found, is_challenge),
            *([parted(words, found.best)] if found.best else ()),
        ],
        [Section("", rows)],
        [
            *[words("compare-moves")] * is_moving,
            *[words("compare-steps")] * (bool(found.others) and not to.on_page),
            *[words("compare-helped")] * (was_helped and is_challenge),
        ],
        _buttons(to, found, is_challenge),
    )


def field_line(words: Translator, field: dict[int, int]) -> str:
    """What the others made, the most first."""
    if len(field) > MOST_RESULTS:
        everyone, seen = sum(field.values()), 0
        middle = next(points for points, n in field.items() if 2 * (seen := seen + n) >= everyone)
        ends = {"best": signed(max(field)), "worst": signed(min(field))}
        return words.plain("field-spread", middle=signed(middle), **ends)
    results = (signed(points) + f" ×{times}" * (times > 1) for points, times in field.items())
    return " · ".join(results)


def parted(words: Translator, walk: Playthrough) -> Markup:
    if (parting := walk.parting) is None:
        return Markup()
    label = on_page(words, walk.moments[parting.place].table).move_label
    who = name_of(words, walk.playing)
    moves = {"own": label(parting.own), "theirs": label(parting.theirs)}
    return words("compare-parted", who=who, turn=parting.turn, **moves)


def name_of(words: Translator, playing: OtherHand) -> str:
    if playing.name is None:
        return f"🤖 {words.plain(f'level-{Level(playing.key)}')}"
    name = words.name(playing.name) if playing.name else words.plain("best-player")
    return _flagged(name, playing.was_helped)


def steps(to: Audience, contest_id: str, number: str, key: str, step: str | None) -> Report:
    """For the chat, a turn of the compared seat's at a time. It opens where the two hands part."""
    walk, words = comparing.walk(to.tx, to.reader or 0, contest_id, int(number), key), to.words
    movers, parting = walk.moments[-1].table.movers, walk.parting
    stops = sorted({0, *(n for n, seat in enumerate(movers, 1) if seat == walk.seat), len(movers)})
    parts_at = stops.index(parting.place + 1) if parting else 0
    at = parts_at if step is None else min(int(step), len(stops) - 1)
    moment = walk.moments[stops[at]]
    scene = in_chat(words, moment.table)
    hands = [
        words(
            "steps-own" if seat == walk.seat else "panel-shown",
            who=scene.who(seat),
            cards=scene.cards(cards) or "—",
        )
        for seat, cards in enumerate(moment.hands)
    ]
    latest = scene.outcome() if scene.result else scene.recent() or [words("page-as-dealt")]
    quoted = Markup("<blockquote>{}</blockquote>").format(Markup("\n").join(latest))

    def turn(label: str, to_step: int) -> ReportButton:
        to_step = min(max(to_step, 0), len(stops) - 1)
        return ReportButton(label, "turn", f"steps {contest_id} {number} {key} {to_step}")

    return Report(
        f"▶ {name_of(words, walk.playing)} · {signed(walk.playing.points)}",
        lines=[*hands, quoted, parted(words, walk) if at == parts_at else Markup()],
        notes=[words("steps-at", step=at, steps=len(stops) - 1)],
        buttons=[[turn("⏮", 0), turn("‹", at - 1), turn("›", at + 1), turn("⏭", len(stops))]],
    )


def challenge_link(to: Audience, challenge_id: str) -> Report:
    words, found = to.words, comparing.compare(to.tx, to.reader or 0, challenge_id, 1)
    points = found.own.points or 0 if found.own else 0
    game, payload = to.game(found.contest.game), challenges.LINK + challenge_id
    dare = words.plain("challenge-dare", game=game, points=signed(points))
    lines = [
        words("challenge-made", points=signed(points)),
        words("lobby-link", link=start_link(to.username, payload)),
    ]
    share = to.share("share", dare, payload, is_main=True)
    return Report(
        words.plain("compare-challenge", game=game, number=1),
        lines=lines,
        notes=[words("challenge-helped")] if found.own and found.own.was_helped else [],
        buttons=[[share, to.do("who-tried", "report", f"deal {challenge_id} 1")]],
    )


def _verdict(words: Translator, found: Comparison, is_challenge: bool) -> list[Markup]:
    own, others = found.own, sum(found.field.values())
    field = [words("compare-field", count=others, results=field_line(words, found.field))]
    field *= others > len(found.others)  # or the rows say it all
    if own is None:
        return field
    if own.points is None:
        return [words("compare-played-for" if own.was_helped else "compare-unfinished"), *field]
    if not is_challenge:
        return [words("compare-score", points=signed(own.points)), *field]
    if not found.others:
        return [words("challenge-untried")]
    best = found.others[0].points
    how = "ahead" if own.points > best else "level" if own.points == best else "behind"
    return [words(f"challenge-{how}")]


def _row(to: Audience, found: Comparison, playing: OtherHand) -> Row:
    name, path = name_of(to.words, playing), f"{found.contest.id} {found.number} {playing.key}"
    return Row(name, signed(playing.points), do=ReportButton(f"▶ {name}", "steps", path))


def _buttons(to: Audience, found: Comparison, is_challenge: bool) -> list[list[ReportButton]]:
    contest, hand_id = found.contest, found.own.hand_id if found.own else None
    day, is_closed = calendar.day_of(contest.id), contest.is_closed(to.tx.now)
    own = [to.do("review", "review")._replace(hand=hand_id)] if hand_id else []
    if hand_id and (not is_closed if is_challenge else day and is_closed):
        own.append(to.do("challenge", "challenge")._replace(hand=hand_id))
    if day and not is_closed and found.number < Daily.IN_A_DAY:
        own.append(to.do("next-deal", "daily", contest.game, is_main=True))
    elif day:
        own.append(to.do("my-day", "report", f"day {contest.game} {day}", is_main=not is_closed))
    return [own]


def _flagged(name: str, was_helped: bool) -> str:
    return f"{name} 💡" if was_helped else name
