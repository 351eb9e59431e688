"""Offering a friend the cards that one has just played against computers."""

from dataclasses import replace
from secrets import token_hex

from bot.sessions import admission, opening, queries
from bot.sessions.contests import dealing
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView, seat_of
from bot.store import blocks, challenges, contests, history, people, tallies, tries
from bot.store.contests import Contest
from bot.store.tries import Try
from core.company import Seat
from core.series import Challenge
from core.table import Table

LINK = "challenge-"  # and its id
LASTS_SECONDS = 7 * 24 * 3600
LOOKS_BACK = 50  # hands, for the last against computers


def make(tx: Transaction, person: int, hand_id: str = "") -> str:
    """Its id. A hand has only ever one, as all may see its cards once that has closed."""
    people.lock(tx.db, person)
    ended = _against_computers(tx, person, hand_id)
    made = ended.series.id if isinstance(ended.series, Challenge) else None
    if challenge_id := made or challenges.from_hand(tx.db, ended.hand_id):
        _open_one(tx, challenge_id)
        return challenge_id
    if ended.contest and tx.now < ended.contest.closes_at:
        raise Refused(Reason.CHALLENGE_AFTER_CLOSE)
    challenge_id, game = token_hex(8), opening.offered(tx, ended.game)
    contests.add(tx.db, Contest(challenge_id, game.key, tx.now + LASTS_SECONDS))
    challenges.add(tx.db, challenges.Challenge(challenge_id, person, ended.hand_id))
    _count_as_try(tx, challenge_id, person, ended)
    return challenge_id


def accept(tx: Transaction, who: Seat, challenge_id: str) -> TableView | None:
    """Their one try. None if they have had it."""
    admission.admit_alone(tx, who.player)
    for own in tries.of_people(tx.db, challenge_id, [who.player]):
        return queries.live_table(tx, own.at_table)
    contest, first = _open_one(tx, challenge_id)
    if tries.was_spent(tx.db, challenge_id, who.player):
        raise Refused(Reason.ALREADY_TRIED)
    for own in tries.of_people(tx.db, first.series.id, [who.player]):  # on its day
        same_deal = first.contest and own.number == first.contest.number
        if same_deal and (ended := queries.replayed(history.by_id(tx.db, own.hand_id or ""))):
            _count_as_try(tx, challenge_id, who.player, ended)
            return None
    assert first.hand
    series = Challenge(id=challenge_id, closes_at=contest.closes_at or 0)
    seats = [seat if seat.is_computer else replace(who, level=seat.level) for seat in first.seats]
    return dealing.open_table(tx, opening.offered(tx, first.game), series, first.hand.setup, seats)


def _open_one(tx: Transaction, challenge_id: str) -> tuple[Contest, Table]:
    """With its maker's hand."""
    contest, challenge = contests.get(tx.db, challenge_id), challenges.get(tx.db, challenge_id)
    if contest and challenge and not contest.is_closed(tx.now):
        first = queries.replayed(history.by_id(tx.db, challenge.hand_id))
        if first and not blocks.among(tx.db, challenge.person_id):
            return contest, first
    raise Refused(Reason.CHALLENGE_OVER)


def _against_computers(tx: Transaction, person: int, hand_id: str) -> Table:
    """With no `hand_id`, their last. Nobody else has seen such a hand."""
    recent = [hand_id] if hand_id else [h.id for h in history.recent_of(tx.db, person, LOOKS_BACK)]
    for each in recent:
        ended = queries.replayed(history.by_id(tx.db, each))
        is_real = ended and ended.is_solitary and ended.series.kind != "practice"
        if ended and is_real and ended.game.judge and ended.people == [person]:
            return ended
    raise Refused(Reason.NOTHING_TO_CHALLENGE)


def _count_as_try(tx: Transaction, challenge_id: str, person: int, ended: Table) -> None:
    assert ended.hand and ended.hand.state.result
    seat = seat_of(ended, person)
    points, was_helped = ended.hand.state.result.points[seat], person in ended.helped
    tries.add(tx.db, [Try(challenge_id, person, 1, seat, "", ended.hand_id, points, was_helped)])
    tallies.add(tx.db, challenge_id, 1, [(seat, points)])
