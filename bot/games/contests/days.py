"""The day's deals: one person's day, and a group's board."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.games.report import (
    Audience,
    Report,
    ReportButton,
    Row,
    Section,
    dated,
    marks,
    medal,
    percent,
)
from bot.sessions.contests import boards, calendar, daily, dealing
from bot.sessions.contests.daily import Day
from bot.sessions.contests.scoring import Placing
from bot.store import boards as stored_boards
from bot.store import chats
from core.games import GAMES
from core.series import Daily

LINK = "daily-"  # and a game's key
MOST_ROWS = 20
TABS = {"day": 1, "week": 7, "month": 30}


def my_day(to: Audience, game_key: str | None, named_day: str | None) -> Report:
    tx, words, today = to.tx, to.words, calendar.today(to.tx)
    game_key = game_key or dealing.game_or_usual(tx, None).key
    day = daily.day_of(tx, to.reader or 0, GAMES[game_key], int(named_day or today))
    title = words.plain("day-title", game=to.game(game_key), date=dated(day.day))
    has_played, lines = any(score is not None for score in day.scores), []
    if has_played:
        place, everyone = daily.place(tx, day)
        how = "day-place" if day.is_closed else "day-place-so-far" if everyone > 1 else "day-alone"
        lines.append(words(how, place=place, count=everyone))
    if day.streak > 1:
        lines.append(words("day-streak", days=day.streak))
    closes = to.time(calendar.end_of(tx, today))
    first = [to.do("next-deal" if day.scores else "play", "daily", game_key, True)] * day.may_play
    if has_played and not day.may_play:
        streak = f" · 🔥{day.streak}" * (day.streak > 1)
        text = f"{title}\n{day_marks(day)} {percent(day.mean)}{streak}"
        first.append(to.share("share-day", text, LINK + game_key, is_main=True))
    other_day = ("yesterday", today - 1) if day.day == today else ("today", today)
    first.append(to.do(other_day[0], "turn", f"day {game_key} {other_day[1]}"))
    others = (key for key in dealing.games_offered(tx) if key != game_key)
    return Report(
        title,
        f"{day_marks(day)} {percent(day.mean)}" if has_played else "",
        [words("day-unplayed" if day.is_closed else "day-about")] * (not has_played) + lines,
        [Section("", [_deal_row(to, day, number) for number in range(1, Daily.IN_A_DAY + 1)])],
        [words("day-next" if day.is_closed else "day-closes", time=closes)],
        [first, [ReportButton(f"📅 {to.game(key)}", "daily", key) for key in others]],
    )


def day_marks(day: Day) -> str:
    return marks(day.scores).ljust(Daily.IN_A_DAY, "⬜")


def board(to: Audience, named_chat: str, named_day: str, tab: str) -> Report:
    tx, words, day = to.tx, to.words, int(named_day)
    chat_id, is_closed = chats.get(tx.db, int(named_chat)).id, day < calendar.today(tx)
    if tab == "day":
        by_game = boards.of_day(tx, chat_id, day).items()
        rows = {key: [_board_row(to, line) for line in lines] for key, lines in by_game}
    else:
        totals = boards.of_days(tx, chat_id, day, TABS[tab]).items()
        rows = {key: [_total_row(to, total) for total in each] for key, each in totals}
    play, ending = _play_buttons(to, chat_id), words("board-closed")
    labels = {each: words.plain(f"board-tab-{each}") for each in TABS}
    tabs = [
        ReportButton(
            label, "turn", f"board {chat_id} {day} {each}", "chosen" if each == tab else ""
        )
        for each, label in labels.items()
    ]
    if not is_closed:
        ending = words("day-closes", time=to.time(calendar.end_of(tx, day)))
    return Report(
        words.plain("board-title", date=dated(day)),
        lines=[] if rows else [words("day-about"), words("board-empty")],
        sections=[Section(to.game(key), _first_rows(each)) for key, each in rows.items()],
        notes=[ending if tab == "day" else words("board-adds-up", days=TABS[tab])],
        buttons=[play[:1], play[1:], tabs],
    )


def winners(to: Audience, named_chat: str, named_day: str) -> Report:
    """The one line at the close."""
    words, chat_id = to.words, chats.get(to.tx.db, int(named_chat)).id
    parts = []
    for key, lines in boards.of_day(to.tx, chat_id, int(named_day)).items():
        who = words.names(line.name for line in lines[:MOST_ROWS] if line.place == 1)
        parts.append(words("board-winner", game=to.game(key), who=who, mean=percent(lines[0].mean)))
    line = words("board-winners", date=dated(int(named_day)), winners=Markup(" · ").join(parts))
    return Report("", lines=[line] if parts else [])


def _deal_row(to: Audience, day: Day, number: int) -> Row:
    words, name = to.words, to.words.plain("deal-number", number=number)
    is_begun, is_in_play = number <= len(day.scores), day.in_play and number == len(day.scores)
    score = day.scores[number - 1] if is_begun else None
    state = "in-play" if is_in_play else "unfinished" if is_begun else "unplayed"
    value = words.plain(f"deal-{state}") if score is None else percent(score)
    may_see = is_begun and not is_in_play if not day.is_closed else number <= day.deals_dealt
    look = (
        ReportButton(f"🔍 {name}", "report", f"deal {day.contest.id} {number}") if may_see else None
    )
    return Row(name, value, marks([score]), do=look)


def _board_row(to: Audience, line: Placing) -> Row:
    name, is_own = to.words.name(line.name), line.person == to.reader
    return Row(name, percent(line.mean), medal(line.place), marks(line.scores), is_own)


def _total_row(to: Audience, total: boards.Total) -> Row:
    value = to.words.plain("board-total", total=round(100 * total.means), days=total.days)
    return Row(to.words.name(total.name), value, medal(total.place), "", total.person == to.reader)


def _play_buttons(to: Audience, chat_id: int) -> list[ReportButton]:
    """The game that was last asked for comes first."""
    stored = stored_boards.get(to.tx.db, chat_id)
    games = sorted(
        dealing.games_offered(to.tx), key=lambda key: not (stored and key == stored.game)
    )
    return [
        to.for_game("play-game", key, "board", f"{chat_id} {key}", key == games[0]) for key in games
    ]


def _first_rows(rows: Sequence[Row]) -> list[Row]:
    return [row for place, row in enumerate(rows) if place < MOST_ROWS or row.is_own]
