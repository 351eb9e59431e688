"""How others played a contest's deal, and who may know.

Nobody who could still play a deal learns a card of it. Every way to its cards asks `may_see`.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.sessions import queries, review
from bot.sessions.contests import calendar, dealing, scoring
from bot.sessions.refusals import Reason, Refused
from bot.sessions.review import Moment
from bot.sessions.transaction import Transaction
from bot.store import boards, challenges, contests, history, people, tallies, tries
from bot.store.contests import ComputerHand, Contest
from bot.store.tries import Try
from core.company import Seat
from core.game import Move
from core.hand import Hand
from core.replay import replay
from core.table import Table

MOST_OTHERS = 6


class OtherHand(NamedTuple):
    """One hand of the deal, from the seat that is compared."""

    key: str  # a hand's id, or a computer's level
    points: int
    name: str | None  # None for a computer, and empty for a stranger
    was_helped: bool = False


class Difference(NamedTuple):
    """Where two hands of one deal first differ, if that was the compared seat's doing."""

    place: int  # among the moves
    turn: int  # among the seat's own, from 1
    own: Move
    theirs: Move


@dataclass(frozen=True, slots=True)
class Comparison:
    contest: Contest
    number: int
    own: Try | None
    score: float | None
    field: dict[int, int]  # how many of the others made each number of points
    others: list[OtherHand]  # the most points first
    best: "Playthrough | None"  # if it made more points than their own


@dataclass(frozen=True, slots=True)
class Playthrough:
    """Someone's hand of a deal, a move at a time."""

    moments: list[Moment]
    seat: int
    playing: OtherHand
    parting: Difference | None  # from the reader's own


def may_see(tx: Transaction, person: int, contest_id: str, number: int | None = None) -> bool:
    """With no `number`, every one of its deals that they were to play."""
    if (contest := contests.get(tx.db, contest_id)) is None or contest.is_closed(tx.now):
        return contest is not None
    own = [t for t in tries.of_people(tx.db, contest_id, [person]) if number in (None, t.number)]
    return bool(own) and all(t.hand_id or not queries.live_table(tx, t.at_table) for t in own)


def may_watch(tx: Transaction, person: int, table_id: str) -> bool:
    """A table's page shows its hands, the finished ones too."""
    table = tx.tables.by_id(table_id) or queries.replayed(history.last_on(tx.db, table_id))
    if table is None or person in table.people:
        return True
    if contest := table.contest:
        number = contest.number if table.is_solitary else None
        return may_see(tx, person, contest.id, number)
    if table.is_arranged:  # practice, perhaps of a deal that others have yet to play
        return False
    made_there = challenges.from_table(tx.db, table_id) if table.is_private else []
    return all(may_see(tx, person, challenge_id) for challenge_id in made_there)


def compare(tx: Transaction, person: int, contest_id: str, number: int) -> Comparison:
    contest, own, seat = _as_seen_by(tx, person, contest_id, number)
    field = dict(tallies.of(tx.db, [contest_id]).get((contest_id, number, seat), {}))
    score = None
    if own and own.points is not None:
        field[own.points] -= 1
        if any(field.values()):
            score = scoring.of_try(scoring.of_contests(tx, [contest_id]), own)
    named = _people(tx, person, contest_id, number, seat)[:MOST_OTHERS]
    levels = [OtherHand(h.level, h.points[seat], None) for h in _computers(tx, contest_id, number)]
    others = sorted([*named, *reversed(levels)], key=lambda playing: -playing.points)
    field = {points: times for points, times in sorted(field.items(), reverse=True) if times}
    best = None
    if own and own.points is not None and others and others[0].points > own.points:
        best = walk(tx, person, contest_id, number, others[0].key)
    return Comparison(contest, number, own, score, field, others, best)


def walk(tx: Transaction, person: int, contest_id: str, number: int, key: str) -> Playthrough:
    contest, own, seat = _as_seen_by(tx, person, contest_id, number)
    computers = {hand.level: hand for hand in _computers(tx, contest_id, number)}
    if hand := computers.get(key):
        theirs, playing = _table_of(contest, number, hand), OtherHand(key, hand.points[seat], None)
    else:
        theirs, playing = _hand_of(tx, person, contest_id, number, seat, key)
    mine = queries.replayed(history.by_id(tx.db, own.hand_id or "")) if own else None
    parting = _parting(mine.hand, theirs.hand, seat) if mine and mine.hand and theirs.hand else None
    return Playthrough(review.each_moment(theirs), seat, playing, parting)


def _parting(mine: Hand, theirs: Hand, seat: int) -> Difference | None:
    turn = 0
    for place, (own, other) in enumerate(zip(mine.moves, theirs.moves, strict=False)):
        turn += own.seat == seat
        if str(own.move) != str(other.move):
            return Difference(place, turn, own.move, other.move) if own.seat == seat else None
    return None


def _as_seen_by(
    tx: Transaction, person: int, contest_id: str, number: int
) -> tuple[Contest, Try | None, int]:
    """With their try, and the seat that they are compared in."""
    contest = contests.get(tx.db, contest_id)
    if contest is None or not may_see(tx, person, contest_id, number):
        raise Refused(Reason.PLAY_IT_FIRST)
    for own in tries.of_people(tx.db, contest_id, [person]):
        if own.number == number:
            return contest, own, own.seat
    return contest, None, dealing.SEAT


def _computers(tx: Transaction, contest_id: str, number: int) -> list[ComputerHand]:
    return found.computers if (found := contests.deal(tx.db, contest_id, number)) else []


def _people(
    tx: Transaction, person: int, contest_id: str, number: int, seat: int
) -> list[OtherHand]:
    """The best first. Of a day's strangers there is only the best, and with no name."""
    is_day = calendar.day_of(contest_id) is not None
    found = tries.best(tx.db, contest_id, number, seat, 2 if is_day else MOST_OTHERS + 1)
    found = [each for each in found if each.person_id != person]
    known = boards.friends(tx.db, person) if is_day else {each.person_id for each in found}
    if is_day:
        friends = [t for t in tries.of_people(tx.db, contest_id, known) if t.number == number]
        found = [*dict.fromkeys([*friends, *found[:1]])]
    names = people.names(tx.db, [each.person_id for each in found])
    playings = [
        OtherHand(t.hand_id, t.points, names[t.person_id] * (t.person_id in known), t.was_helped)
        for t in found
        if t.hand_id and t.points is not None and t.person_id in names
    ]
    return sorted(playings, key=lambda playing: -playing.points)


def _hand_of(
    tx: Transaction, person: int, contest_id: str, number: int, seat: int, hand_id: str
) -> tuple[Table, OtherHand]:
    ended = queries.replayed(history.by_id(tx.db, hand_id))
    found = tries.of_people(tx.db, contest_id, ended.people) if ended else []
    for one in found:
        is_it = (one.number, one.hand_id, one.seat) == (number, hand_id, seat)
        if ended and is_it and one.points is not None:
            if calendar.day_of(contest_id) and one.person_id not in boards.friends(tx.db, person):
                ended = replace(ended, seats=tuple(replace(s, name="") for s in ended.seats))
            return ended, OtherHand(hand_id, one.points, ended.seats[seat].name, one.was_helped)
    raise Refused(Reason.NO_HAND_YET)


def _table_of(contest: Contest, number: int, played: ComputerHand) -> Table:
    hand_id = f"{contest.id} {number} {played.level}"
    hand, count = replay(hand_id, played.record), len(played.levels)
    # Named as at the reader's own table, with a new name for the reader's seat.
    seats = [Seat(-(seat or count), level=level) for seat, level in enumerate(played.levels)]
    return Table.around(hand, seats)
