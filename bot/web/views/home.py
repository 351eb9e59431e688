"""What a page shows with no table: the day's deals, my tables, a game to start, and my record."""

from bot.games.contests.days import day_marks
from bot.games.parts import Json
from bot.games.practice.drills import learnable
from bot.games.presenter import marked
from bot.games.registry import PRESENTERS
from bot.games.report import percent
from bot.locales.translator import Translator, signed
from bot.sessions import queries
from bot.sessions.contests import calendar, daily, dealing, groups
from bot.sessions.practice.drills import has_puzzles
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import chats, lessons, scores
from bot.store.nights import Night
from bot.store.scores import Score
from bot.web.views.parts import ask, level_options
from bot.web.visitor import Visitor
from core.games import FAMILIES, GAMES

RECENT_HANDS = 10
MOST_GROUPS = 8


def home_frame(visitor: Visitor, tx: Transaction) -> Json:
    words, me = visitor.words, visitor.who.player
    mine = [score for found in scores.of_person(tx.db, me).values() for score in found]
    by_game = {key: [score for score in mine if score.label == key] for key in FAMILIES}
    newest_first = sorted(tx.options.games, key=lambda key: -FAMILIES.index(GAMES[key].family))
    home = {
        "daily": [_day(tx, words, key, me) for key in dealing.games_offered(tx)],
        "tables": [
            *(
                _table(tx, words, t, me)
                for t in queries.tables_seating(tx, me)
                if t.series.kind != "daily"
            ),
            *(
                _night(tx, words, night)
                for night in groups.nights_of(tx, me)
                if night.counted or not night.is_over
            ),
        ],
        "groups": [
            ask(words.group(c.title), "report", f"group {c.id}")
            for c in groups.of_person(tx, me)[:MOST_GROUPS]
        ],
        "practice": _ways_to_practise(tx, words, me),
        "games": [_game(words, key) for key in newest_first],
        "invite": {
            "label": words.plain("button-invite"),
            "choices": [ask(words.plain(f"game-{key}"), "invite", key) for key in newest_first],
        },
        "levels": level_options(words, "usual-level", [chats.get(tx.db, me).rules.computers]),
        "recent": [
            {
                **ask(words.plain(f"game-{hand.game}"), "review", hand.id),
                "points": signed(hand.points),
                "ended": hand.ended_at,
            }
            for hand in queries.recent_hands(tx, me, RECENT_HANDS)
        ],
        "record": [_record(words, key, found) for key, found in by_game.items() if found],
    }
    is_new = not (home["recent"] or queries.tables_seating(tx, me))
    return {"home": home | {"is_new": is_new}, "language": words.language}


def _game(words: Translator, key: str) -> Json:
    cards, names = PRESENTERS[key].EMBLEMS[key]
    wilds = marked(words, GAMES[key], names)
    action = ask(words.plain(f"game-{key}"), "computers", key)
    return {**action, "about": words.plain(f"about-{key}"), "cards": cards.split(), "wilds": wilds}


def _table(tx: Transaction, words: Translator, table: TableView, me: int) -> Json:
    place = words.plain("place-private" if table.is_private else "place-invited")
    if table.is_arranged:
        place = words.plain(f"place-{table.series.kind}")
    elif table.in_group:
        place = words.group(chats.get(tx.db, table.chat_id).title)
    is_my_turn = table.seat_of(me) in table.people_on_turn
    state = "your-turn" if is_my_turn else "in-play" if table.is_dealt else "waiting"
    action = ask(words.plain(f"game-{table.game_key}"), "open", table.id, "main" * is_my_turn)
    return {**action, "place": place, "state": words.plain(f"page-{state}")}


def _day(tx: Transaction, words: Translator, key: str, me: int) -> Json:
    day = daily.day_of(tx, me, GAMES[key], calendar.today(tx))
    about = day_marks(day) + f" 🔥{day.streak}" * (bool(day.scores) and day.streak > 1)
    state = words.plain("page-go-on" if day.scores else "button-play")
    action = ask(words.plain(f"game-{key}"), "daily", key, "main" * day.may_play)
    return {**action, "place": about, "state": state if day.may_play else percent(day.mean)}


def _ways_to_practise(tx: Transaction, words: Translator, me: int) -> list[Json]:
    counts = lessons.counts(tx.db, me, calendar.today(tx))
    is_offered = {
        "learn": learnable(tx.options.games),
        "puzzle": has_puzzles(tx),
        "practice": counts.due or counts.later,
    }
    return [
        {
            **ask(words.plain(f"button-{verb}"), verb),
            "about": words.plain(f"about-{verb}", due=counts.due),
        }
        for verb in is_offered
        if is_offered[verb]
    ]


def _night(tx: Transaction, words: Translator, night: Night) -> Json:
    label = words.plain("night-title", game=words(f"game-{night.game}"))
    stage = (
        "night-signing-up" if night.is_signing_up else "night-over" if night.is_over else "in-play"
    )
    place = words.group(chats.get(tx.db, night.chat_id).title)
    return {
        **ask(label, "report", f"night {night.id}"),
        "place": place,
        "state": words.plain(f"page-{stage}"),
    }


def _record(words: Translator, game_key: str, found: list[Score]) -> Json:
    hands, wins = sum(score.hands for score in found), sum(score.wins for score in found)
    streak = max(score.best_streak for score in found)
    return {
        "game": words.plain(f"game-{game_key}"),
        "points": signed(sum(score.points for score in found)),
        "about": words.plain("page-record", wins=wins, hands=hands, streak=streak),
    }
