"""A club night: its sign-up, its standings, its end, and the pages behind its buttons."""

from datetime import datetime

from markupsafe import Markup

from bot.games.contests.deals import field_line
from bot.games.parts import in_rows
from bot.games.report import (
    Audience,
    Report,
    ReportButton,
    Row,
    Scoresheet,
    Section,
    SheetRow,
    marks,
    medal,
    percent,
)
from bot.locales.translator import signed
from bot.sessions.contests import comparing, dealing, night_views, sign_up
from bot.sessions.contests.night_views import NightView
from bot.sessions.contests.rounds import FEWEST_PEOPLE
from bot.sessions.contests.scoring import Placing
from bot.sessions.contests.sign_up import Step
from bot.sessions.views import TableView
from bot.store.nights import Stage, Status
from core.games import GAMES

MOST_ROWS = 20
UNDER_A_PICTURE = 8  # rows, as a caption is short


def night(to: Audience, night_id: str) -> Report:
    view = night_views.by_id(to.tx, night_id)
    if view.night.is_signing_up:
        return _sign_up(to, view)
    return _end(to, view) if view.night.is_over else _standings(to, view)


def partners(to: Audience, night_id: str) -> Report:
    view, words = night_views.by_id(to.tx, night_id), to.words
    free = [p for p in view.playing if p != to.reader and view.partner_of(p) is None]
    labels = {p: words.plain("button-partner", who=words.name(view.names[p])) for p in free}
    choices = [
        ReportButton(label, "night", f"{Step.PARTNER} {night_id} {p}")
        for p, label in labels.items()
    ]
    advice = words("night-pick-partner" if free else "night-all-paired")
    return Report(title(to, view), lines=[advice], buttons=in_rows(choices, 2))


def manage(to: Audience, night_id: str) -> Report:
    view, words = night_views.by_id(to.tx, night_id), to.words
    removals = [
        ReportButton(f"✖️ {words.name(view.names[p])}", "night", f"{Step.REMOVE} {night_id} {p}")
        for p in view.playing
        if p != to.reader
    ]
    stop = _step(to, view, Step.STOP)._replace(style="risky")
    return Report(
        title(to, view), lines=[words("night-manage")], buttons=[*in_rows(removals, 2), [stop]]
    )


def call(to: Audience, night_id: str) -> Report:
    view = night_views.by_id(to.tx, night_id)
    time, game = to.time(view.night.starts_at or 0), to.game(view.night.game)
    line = to.words("night-call", game=game, time=time, count=len(view.playing))
    return Report("", lines=[line], buttons=[[_step(to, view, Step.JOIN)]])


def round_begun(to: Audience, night_id: str, number: str) -> Report:
    view, words = night_views.by_id(to.tx, night_id), to.words
    line = words("night-round-begun", round=int(number), rounds=view.night.rounds)
    if view.lines:
        line += words("night-leading", who=_leaders(to, view), mean=percent(view.lines[0].mean))
    return Report("", lines=[line], buttons=[[to.to_dm("my-table", "hand")]])


def title(to: Audience, view: NightView) -> str:
    title = to.words.plain("night-title", game=to.game(view.night.game))
    return f"{title} · {to.group(view.night.chat_id)}" if to.reader else title


def _sign_up(to: Audience, view: NightView) -> Report:
    words, night, game = to.words, view.night, GAMES[view.night.game]
    deals = dealing.same_deals(game).in_a_round
    lines = [words("night-about", rounds=night.rounds, deals=deals)]
    if night.starts_at is None:
        lines.append(
            words("night-untimed", who=words.name(view.names.get(view.organiser or 0, "")))
        )
    elif night.starts_at > to.tx.now:
        lines.append(words("night-starts-at", time=to.time(night.starts_at)))
    else:
        lines.append(words("night-waits", count=FEWEST_PEOPLE, time=to.time(night.until)))
    # Of the DMs, only the organiser's is redrawn as others enter.
    follows = to.on_page or _may_organise(to, view)
    listed = [person for person in view.playing if follows or person == to.reader]
    sides = dict.fromkeys(tuple(sorted({p, view.partner_of(p) or p})) for p in listed)
    names = (words.names(view.names[p] for p in side if p in view.names) for side in sides)
    line = "night-entered" if follows else "night-you-are-in"
    who = words.listed(names)
    notes = [words(line, count=len(listed), names=who)] * bool(listed)
    notes += [*_who_is_missing(to, view), *[words("night-matched")] * game.has_partners]
    buttons = _coming_and_going(to, view)
    if _may_organise(to, view):
        start = _step(to, view, Step.START)._replace(style="main" if to.reader else "")
        buttons.append([start, _manage(to, view)])
    return Report(title(to, view), lines=lines, notes=notes, buttons=buttons)


def _standings(to: Audience, view: NightView) -> Report:
    words, night = to.words, view.night
    rounds = {"round": night.round, "rounds": night.rounds}
    if night.stage == Stage.PLAYING and view.tables:
        lines = [words("night-playing", time=to.time(night.until), **rounds)]
    else:
        lines = [words("night-between" if night.round else "night-starting", **rounds)]
    sections = [_ranking(to, view, MOST_ROWS)] if view.lines else []
    if to.reader and view.tables:
        sections.append(
            Section(words.plain("night-still-playing"), [_table(to, t) for t in view.tables])
        )
    elif view.tables:
        numbers = words.listed(str(table.number) for table in view.tables)
        lines.append(words("night-tables-playing", numbers=numbers))
    buttons = [*_coming_and_going(to, view), [_manage(to, view)] * _may_organise(to, view)]
    return Report(title(to, view), "", lines, sections, _who_is_missing(to, view), buttons)


def _end(to: Audience, view: NightView) -> Report:
    words, night = to.words, view.night
    buttons = [[to.do("past-nights", "report", f"nights {night.chat_id}")]]
    if not view.lines:
        return Report(title(to, view), lines=[words("night-called-off")], buttons=buttons)
    own = next((line for _, line, is_own in _sides(to, view) if is_own), None)
    lines = [words("night-won", who=_leaders(to, view))]
    sections = [_ranking(to, view, UNDER_A_PICTURE)]
    notes: list[Markup] = []
    if own and (scored := [(s, n) for n, s in enumerate(own.scores) if s is not None]):
        extremes = {"best": max(scored), "worst": min(scored)}
        shown = [*extremes.items()][: 1 + (max(scored)[0] > min(scored)[0])]
        described = [_extreme(to, view, which, *at) for which, at in shown]
        notes, buttons = [note for note, _ in described], [[do for _, do in described], *buttons]
    rows = (
        SheetRow(line.place, name, line.scores, percent(line.mean))
        for name, line, _ in _sides(to, view)
    )
    day = datetime.fromtimestamp(night.starts_at or night.opened_at, to.tx.options.zone).date()
    sheet = Scoresheet(
        words.plain("night-title", game=to.game(night.game)),
        f"{to.group(night.chat_id)} · {day}",
        dealing.same_deals(GAMES[night.game]).in_a_round,
        tuple(rows),
    )
    figure = f"{words.plain('your-place', place=own.place)} · {percent(own.mean)}" if own else ""
    return Report(title(to, view), figure, lines, sections, notes, buttons, sheet)


def _extreme(
    to: Audience, view: NightView, which: str, score: float, place: int
) -> tuple[Markup, ReportButton]:
    """Their best or worst deal, beside what the others made of it."""
    (contest_id, number), words = view.deals[place], to.words
    found = comparing.compare(to.tx, to.reader or 0, contest_id, number)
    note = words(
        f"night-{which}",
        round=view.night.contests.index(contest_id) + 1,
        number=number,
        score=percent(score),
        points=signed(found.own.points or 0 if found.own else 0),
        results=field_line(words, found.field),
    )
    return note, to.do(f"{which}-deal", "report", f"deal {contest_id} {number}")


def _sides(to: Audience, view: NightView) -> list[tuple[str, Placing, bool]]:
    """Each name and line, and whether it is the reader's. Partners who are level share one."""
    sides: dict[object, list[Placing]] = {}
    for line in view.lines:
        sides.setdefault((view.entered[line.person].pair or line.person, line.scores), []).append(
            line
        )
    found = []
    for side in sides.values():
        place = 1 + sum(other[0].place < side[0].place for other in sides.values())
        is_own = any(line.person == to.reader for line in side)
        found.append((to.words.names(n.name for n in side), side[0]._replace(place=place), is_own))
    return found


def _ranking(to: Audience, view: NightView, most: int) -> Section:
    rows = [
        Row(name, percent(line.mean), medal(line.place), marks(line.scores) * to.on_page, is_own)
        for place, (name, line, is_own) in enumerate(_sides(to, view))
        if place < most or is_own or to.on_page
    ]
    return Section(to.words.plain("night-standings", count=len(view.deals)), rows)


def _leaders(to: Audience, view: NightView) -> str:
    return to.words.names(line.name for line in view.lines[:UNDER_A_PICTURE] if line.place == 1)


def _table(to: Audience, table: TableView) -> Row:
    words, contest = to.words, table.contest
    assert contest and to.reader
    label = words.plain("button-watch", number=table.number)
    watch = (
        ReportButton(label, "open", table.id)
        if comparing.may_watch(to.tx, to.reader, table.id)
        else None
    )
    names = words.listed(words.name(s.name) for s in table.seats if not s.is_computer)
    return Row(names, f"{contest.number}/{contest.deals}", f"{table.number}.", do=watch)


def _who_is_missing(to: Audience, view: NightView) -> list[Markup]:
    words, own = to.words, view.entered.get(to.reader or 0)
    notes = [words(f"night-you-are-{own.status}")] if own and own.status != Status.IN else []
    if missing := [words.name(view.names[p]) for p in view.playing if p in view.without_dm]:
        notes.append(words("night-no-dm", names=words.listed(missing)))
    return notes


def _coming_and_going(to: Audience, view: NightView) -> list[list[ReportButton]]:
    night, is_in = view.night, to.reader in view.playing
    first = [_step(to, view, Step.JOIN)._replace(style="main")] * (
        not is_in and night.round < night.rounds
    )
    first += [_step(to, view, Step.LEAVE)] * (is_in or not to.reader)
    may_pair = night.is_signing_up or (is_in and view.partner_of(to.reader or 0) is None)
    second = [to.do("pick-partner", "report", f"partners {night.id}")] * (
        GAMES[night.game].has_partners and may_pair
    )
    needs_dm = view.without_dm & ({to.reader} if to.reader else {*view.playing})
    if night.round < night.rounds and (needs_dm or not (to.reader or night.round)):
        second.append(to.to_dm("enter-by-dm", sign_up.LINK + night.id))
    return [first, second]


def _may_organise(to: Audience, view: NightView) -> bool:
    """In the group, anyone may be an admin."""
    return to.reader in (None, view.organiser)


def _manage(to: Audience, view: NightView) -> ReportButton:
    return to.do("manage", "report", f"manage {view.night.id}")


def _step(to: Audience, view: NightView, step: Step) -> ReportButton:
    return to.do(f"night-{step}", "night", f"{step} {view.night.id}")
