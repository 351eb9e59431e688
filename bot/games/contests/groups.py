"""What a group has going, its past nights, and word that something has opened there."""

from bot.games.contests import nights
from bot.games.parts import in_rows
from bot.games.report import Audience, Report, ReportButton, Row, Section, medal, percent
from bot.sessions import queries
from bot.sessions.contests import calendar, dealing, night_views
from bot.sessions.contests.sign_up import Step
from bot.sessions.refusals import Reason, Refused
from bot.store import chats, notified, people
from bot.store import nights as stored_nights

MOST_ROWS = 30


def group(to: Audience, named_chat: str) -> Report:
    tx, words, chat_id = to.tx, to.words, chats.get(to.tx.db, int(named_chat)).id
    latest = stored_nights.latest_in(tx.db, chat_id)
    if latest and not latest.is_over:
        label = words.plain("night-title", game=to.game(latest.game))
        club = [ReportButton(label, "report", f"night {latest.id}", "main")]
    else:
        games = dealing.games_offered(tx)
        club = [to.for_game("open-night", key, "night", f"open {chat_id} {key}") for key in games]
    is_told = to.reader and chat_id in notified.groups_of(tx.db, to.reader)
    wish = "off" if is_told else "on"
    more = [
        to.do("past-nights", "report", f"nights {chat_id}"),
        to.do(f"notify-{wish}", "notify", f"{wish} {chat_id}"),
    ]
    board = [to.do("board", "report", f"board {chat_id} {calendar.today(tx)} day")] * to.on_page
    lines = [words("group-about"), *[words("group-typed")] * (not to.on_page)]
    return Report(to.group(chat_id), lines=lines, buttons=[board, *in_rows(club, 1), more])


def past_nights(to: Audience, named_chat: str) -> Report:
    words, chat_id = to.words, chats.get(to.tx.db, int(named_chat)).id
    records = stored_nights.records(to.tx.db, chat_id, MOST_ROWS)
    names = people.names(to.tx.db, [record.person_id for record in records])
    rows = [
        Row(
            words.name(names[each.person_id]),
            percent(each.mean),
            medal(1 + sum((other.won, other.mean) > (each.won, each.mean) for other in records)),
            words.plain("nights-record", played=each.played, won=each.won),
            each.person_id == to.reader,
        )
        for each in records
        if each.person_id in names
    ]
    title = words.plain("nights-title", group=to.group(chat_id))
    return Report(title, lines=[] if rows else [words("nights-none")], sections=[Section("", rows)])


def will_notify(to: Audience, named_chat: str) -> Report:
    line = to.words("notify-on", group=to.group(int(named_chat)))
    return Report("", lines=[line], buttons=[[_stop(to, int(named_chat))]])


def table_opened(to: Audience, hand_id: str) -> Report:
    if (table := queries.open_table(to.tx, hand_id)) is None:
        raise Refused(Reason.TABLE_GONE)
    line = to.words("notify-table", game=to.game(table.game_key), group=to.group(table.chat_id))
    sit = to.do("join", "sit", table.game_key, is_main=True)._replace(hand=hand_id)
    return Report("", lines=[line], buttons=[[sit, _stop(to, table.chat_id)]])


def night_opened(to: Audience, night_id: str) -> Report:
    view = night_views.by_id(to.tx, night_id)
    lines = [to.words("notify-night")]
    if view.night.starts_at:
        lines.append(to.words("night-starts-at", time=to.time(view.night.starts_at)))
    enter = to.do("night-join", "night", f"{Step.JOIN} {night_id}", is_main=True)
    return Report(
        nights.title(to, view), lines=lines, buttons=[[enter, _stop(to, view.night.chat_id)]]
    )


def _stop(to: Audience, chat_id: int) -> ReportButton:
    return to.do("notify-off", "notify", f"off {chat_id}")
