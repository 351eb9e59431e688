"""The day's deals: playing the next, and how one's day stands."""

from dataclasses import dataclass

from bot.sessions import admission, queries
from bot.sessions.contests import calendar, dealing, scoring
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import contests, tallies, tries
from bot.store.contests import Contest
from core import matchpoints
from core.company import Seat
from core.game import Game
from core.series import Daily


@dataclass(frozen=True, slots=True)
class Day:
    """One person's, at one game."""

    contest: Contest
    day: int
    scores: tuple[float | None, ...]  # of the deals that they have begun; None unless finished
    in_play: bool  # the last of those is
    is_closed: bool
    deals_dealt: int  # to anyone, once it has closed
    streak: int

    @property
    def mean(self) -> float:
        return matchpoints.mean(self.scores, Daily.IN_A_DAY)

    @property
    def may_play(self) -> bool:
        return not self.is_closed and (self.in_play or len(self.scores) < Daily.IN_A_DAY)


def play(tx: Transaction, who: Seat, game: Game | None) -> TableView | None:
    """The deal that they have begun, or else their next. None once there is neither."""
    admission.admit_alone(tx, who.player)
    game, day = dealing.game_or_usual(tx, game), calendar.today(tx)
    contest = _contest(tx, game, day)
    own = tries.of_people(tx.db, contest.id, [who.player])
    if own and (table := queries.live_table(tx, own[-1].at_table)):
        return table
    if len(own) == Daily.IN_A_DAY or contest.is_closed(tx.now):
        return None
    if tries.was_spent(tx.db, contest.id, who.player):
        raise Refused(Reason.ALREADY_TRIED)
    contests.add(tx.db, contest)
    number, closes_at = len(own) + 1, contest.closes_at or 0
    deal = dealing.daily_deal(tx, game, contest.id, number, who.player)
    series = Daily(id=contest.id, closes_at=closes_at, number=number, deals=Daily.IN_A_DAY)
    seats = dealing.daily_seats(game, who)
    return dealing.open_table(tx, game, series, dealing.setup_for(game, deal), seats)


def day_of(tx: Transaction, person: int, game: Game, day: int) -> Day:
    contest = _contest(tx, game, day)
    own = tries.of_people(tx.db, contest.id, [person])
    scores = scoring.of_contests(tx, [contest.id]) if own else {}
    in_play = bool(own and queries.live_table(tx, own[-1].at_table))
    theirs = tuple(scoring.of_try(scores, each) for each in own)
    streak = tallies.streak(tx.db, person, calendar.today(tx))
    is_closed = contest.is_closed(tx.now)
    dealt = contests.count_dealt(tx.db, contest.id) if is_closed else 0
    return Day(contest, day, theirs, in_play, is_closed, dealt, streak)


def place(tx: Transaction, day: Day) -> tuple[int, int]:
    """Among everyone on this bot, and how many they are."""
    contest_id, numbers = day.contest.id, range(1, Daily.IN_A_DAY + 1)
    scores = scoring.of_contests(tx, [contest_id])
    each = [scores.get((contest_id, number, dealing.SEAT), {}) for number in numbers]
    ahead, everyone = tallies.ahead_of(tx.db, contest_id, each, day.mean * Daily.IN_A_DAY)
    return ahead + 1, max(everyone, ahead + 1)


def _contest(tx: Transaction, game: Game, day: int) -> Contest:
    """Its close is fixed once it is played, so a change of zone reopens no day."""
    contest_id = calendar.contest_id(game.key, day)
    stored = contests.get(tx.db, contest_id)
    return stored or Contest(contest_id, game.key, calendar.end_of(tx, day))
