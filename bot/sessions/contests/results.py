"""What the end of a hand means for its contest."""

from dataclasses import replace

from bot.sessions import opening
from bot.sessions.contests import boards, calendar
from bot.sessions.news import ChallengeTried, NightMoved, NightNews
from bot.sessions.revisions import revise
from bot.sessions.transaction import Transaction
from bot.store import agenda, challenges, contests, nights, tallies, tries
from bot.store.agenda import Item, Job
from bot.store.nights import Status
from bot.store.tries import Try
from core import seating
from core.game import Result
from core.series import AnyContest, Challenge, Daily, Round, Sequel
from core.table import Clocks, Table

TELLING_GAP = 600  # seconds, between two messages to a challenge's maker


def record(tx: Transaction, table: Table, contest: AnyContest, result: Result) -> None:
    """Where help is not allowed, someone whose seat was played for them has no points."""
    people = [(n, seat.player) for n, seat in enumerate(table.seats) if not seat.is_computer]
    for seat, person in people:
        was_helped = person in table.helped
        points = None if was_helped and not contest.allows_help else result.points[seat]
        where = (contest.id, person, contest.number, seat, table.id)
        tries.change(tx.db, Try(*where, table.hand_id, points, was_helped))
    field = range(len(table.seats)) if contest.is_timed else [seat for seat, _ in people]
    tallies.add(tx.db, contest.id, contest.number, ((n, result.points[n]) for n in field))
    match contest:
        case Daily():
            _add_to_day(tx, contest, table.people[0])
        case Challenge():
            _tell_maker(tx, contest)
        case Round():
            entered = nights.entrants_of(tx.db, contest.night)
            leaving = (
                e for p, e in entered.items() if p in table.leaving and e.status == Status.IN
            )
            nights.save_entrants(tx.db, *(replace(each, status=Status.OUT) for each in leaving))


def carry_on(tx: Transaction, ended: Table, contest: AnyContest, sequel: Sequel) -> None:
    """To its next deal, if it has one."""
    if sequel.goes_on and ended.game.same_deals:
        following = contests.deal(tx.db, contest.id, contest.number + 1)
        assert following
        deal, carry = following.deal, ended.game.same_deals.carry(following.deal)
        table = replace(seating.fixed_seats(ended), deal=deal, hand_id=opening.new_id())
        series = replace(contest, number=contest.number + 1, carry=carry)
        revise(tx, ended, replace(table, series=series, clocks=Clocks(tx.now, tx.now)))
        return
    tx.tables.remove(ended.id)
    if isinstance(contest, Round) and (night := nights.get(tx.db, contest.night)):
        agenda.add(tx.db, Item(Job.RUN_NIGHT, night.id), tx.now)
        tx.tell(NightMoved(night, NightNews.WAITING, tuple(ended.staying)))


def _add_to_day(tx: Transaction, contest: Daily, person: int) -> None:
    own, day = tries.of_people(tx.db, contest.id, [person]), calendar.day_of(contest.id)
    assert day
    after = {each.number: each.points for each in own if each.points is not None}
    before = {number: points for number, points in after.items() if number != contest.number}
    tallies.move_day(tx.db, contest.id, before, after)
    tallies.extend_streak(tx.db, person, day)
    boards.has_played(tx, person, day)


def _tell_maker(tx: Transaction, contest: Challenge) -> None:
    if challenge := challenges.get(tx.db, contest.id):
        is_waiting = challenge.told_at > tx.now
        at = challenge.told_at if is_waiting else max(tx.now, challenge.told_at + TELLING_GAP)
        challenges.note_told(tx.db, challenge.id, at)
        tx.tell(ChallengeTried(challenge.id, challenge.person_id, at))
