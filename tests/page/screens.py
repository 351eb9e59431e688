"""The frames of every game, count of seats and phase, drawn with no bot behind them."""

from dataclasses import replace
from functools import cache
from random import Random

from bot.locales.translator import Translator
from bot.sessions.admission import Newcomer
from bot.sessions.review import LookBack, Mark, Moment
from bot.sessions.snapshots import Snapshot
from bot.sessions.standings import Standing, Standings
from bot.sessions.views import player_view, table_view
from bot.web.views.review import review_frame
from bot.web.views.table import TableFrames
from core.company import Kind, Seat
from core.fair import Deal
from core.game import Level
from core.games import GAMES
from core.guandan.ladder import Ladder
from core.house import HouseRules
from core.series import Match
from tests.deals import lobby

NAMES = ("Ann", "Bartholomew Fitz", "欧阳小明同学", "", "Wolfgang", "李四")  # empty: a computer
RULES = HouseRules(grab=True, doubling=True, reveal=True)
ME, STRANGER = 1, 99


def seats_for(count):
    names = [NAMES[seat % len(NAMES)] for seat in range(count)]
    computers = iter(range(-1, -count, -1))
    return tuple(
        Seat(seat + 1, name) if name else Seat(next(computers), level=Level.NORMAL)
        for seat, name in enumerate(names)
    )


@cache
def played(key, count):
    """Each state of a match's last hand. Everyone makes their longest move, and seldom folds."""
    game, rng = GAMES[key], Random(f"{key} {count}")
    carry = Ladder((7, 10), finishers=(0, 2)).carry if game.has_partners else None
    names = {"id": f"{key}{count}", "hand_id": f"{key}{count}"}
    names["newcomers"] = (ME,) * bool(game.guided)
    match = Match("m", 10, played=9, has_begun=True, carry=carry)
    tables = [
        lobby(
            key, seats_for(count), Deal(rng.randbytes(32).hex()), RULES, series=match, **names
        ).dealt()
    ]
    while not (state := tables[-1].hand.state).result:
        moves = state.legal_moves(seat := state.waiting[0])
        move = max(moves, key=lambda m: (m.verb == "reveal", len(m.arg) + 3 * rng.random()))
        tables.append(tables[-1].apply(seat, move))
    return tables


def standings_for(table):
    rng = Random(len(table.seats))
    lines = [
        Standing(
            seat.player, seat.name, tuple(n * rng.randint(-30, 30) for n in range(1, 11)), place
        )
        for place, seat in enumerate(table.seats)
    ]
    ranked = tuple(sorted(lines, key=lambda line: -line.totals[-1]))
    return Standings(table.hand_id, ranked, tuple(lines), ranked[:1], None, False)


def frame(table, words, reader=ME, goes_on=True):
    state = table.hand and table.hand.state
    own = {seat.player: state.view(n) for n, seat in enumerate(table.seats) if state}
    totals = standings_for(table) if table.match_id else None
    snapshot = Snapshot(table_view(table), own, 1045.0, totals, goes_on)
    return TableFrames("bot", 1000.0, tuple(GAMES)).frame(snapshot, words, Newcomer(Seat(reader)))


def reviews(tables, words):
    ended = tables[-1]
    if not ended.game.judge:
        return review_frame(words, LookBack(player_view(ended, ME)))
    seats = range(len(ended.seats))
    moments = [
        Moment(table_view(t), tuple(t.hand.state.view(n).cards for n in seats)) for t in tables
    ]
    mine = [(n, move) for n, (seat, move, _) in enumerate(ended.hand.moves) if seat == 0]
    marks = tuple(Mark(n, move, 30, move, 60, cost=0.3) for n, move in mine if move.verb == "play")
    return review_frame(words, LookBack(player_view(ended, ME), marks, moments))


def screens(key, count, language):
    """By the name of the phase."""
    words, tables = Translator(language), played(key, count)
    invited = {"kind": Kind.INVITED, "chat_id": 0, "maker": ME, "token": "token"}
    waiting = lobby(key, seats_for(count), tables[0].deal, **invited)
    short = replace(waiting, seats=waiting.seats[:-1])
    moments = sorted({0, *range(1, min(len(tables) - 1, 12), 2), len(tables) // 2, len(tables) - 2})
    return {
        "lobby": frame(short if count == GAMES[key].seats[-1] else waiting, words),
        **{f"move-{number}": frame(tables[number], words) for number in moments},
        "watching": frame(tables[len(tables) // 2], words, STRANGER),
        "result": frame(tables[-1], words),
        "match": frame(tables[-1], words, goes_on=False),
        "review": reviews(tables, words),
    }
