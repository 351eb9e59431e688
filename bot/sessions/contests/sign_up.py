"""Commands for a club night: opening it, coming and going, and what its organiser may do."""

from dataclasses import replace
from datetime import time
from enum import StrEnum
from secrets import token_hex

from bot.sessions import admission, notifying, opening
from bot.sessions.contests import calendar, dealing, rounds
from bot.sessions.contests.night_views import partner_of
from bot.sessions.news import NightMoved, NightNews
from bot.sessions.progress import advance
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.transaction import Transaction
from bot.store import agenda, chats, nights, people
from bot.store.agenda import Item, Job
from bot.store.nights import Entrant, Night, Stage, Status
from core.game import Game, Refusal
from core.games import GAMES
from core.table import Reason as TableReason

LINK = "night-"  # and its id
MOST_PEOPLE = 64
USUAL_ROUNDS, MOST_ROUNDS = 4, 12
UNTIMED_SECONDS = 24 * 3600  # for which a sign-up with no time waits for its organiser
LATE_SECONDS = 1800  # for which one with a time waits for enough people


class Step(StrEnum):
    """Each is a word after `/event`, and a button."""

    JOIN = "join"
    LEAVE = "leave"
    PARTNER = "partner"
    START = "start"
    STOP = "stop"
    REMOVE = "remove"


ORGANISING = (Step.START, Step.STOP, Step.REMOVE)


def open_night(
    tx: Transaction,
    place: tuple[int, int],
    organiser: int,
    game: Game | None,
    length: int | None = None,
    at: time | None = None,
) -> Night:
    """`length` is its rounds."""
    chat = chats.get(tx.db, place[0], lock=True)  # or two at once would each open one
    allowed(admission.why_barred(tx, chat.id, organiser))
    if (latest := nights.latest_in(tx.db, chat.id)) and not latest.is_over:
        raise Refused(Reason.NIGHT_IS_OPEN)
    if length is not None and not 1 <= length <= MOST_ROUNDS:
        raise Refused(Refusal(Reason.BAD_ROUNDS, str(MOST_ROUNDS)))
    key, starts_at = dealing.game_or_usual(tx, game).key, calendar.next_time(tx, at) if at else None
    night = Night(
        opening.new_id(), chat.id, place[1], key, length or USUAL_ROUNDS, tx.now, starts_at
    )
    until = starts_at + LATE_SECONDS if starts_at else tx.now + UNTIMED_SECONDS
    is_near = starts_at and starts_at <= tx.now + rounds.CALL_SECONDS
    night = replace(night, until=until, stage=Stage.CALLED if is_near else Stage.SIGN_UP)
    nights.save(tx.db, night)
    nights.save_entrants(tx.db, Entrant(night.id, organiser, tx.now, is_organiser=True))
    notifying.opened(tx, chat.id, [organiser], night_id=night.id)
    return _changed(tx, night, NightNews.ENTERED, organiser)


def take(
    tx: Transaction, night_id: str, step: Step, person: int, other: int = 0, is_admin: bool = False
) -> Night:
    """`person` is known to be in its group. `other` is whom they name."""
    if (night := nights.get(tx.db, night_id, lock=True)) is None or night.is_over:
        raise Refused(Reason.NIGHT_IS_OVER)
    allowed(admission.why_barred(tx, night.chat_id, person))
    entered = nights.entrants_of(tx.db, night.id)
    own = entered.get(person)
    if step in ORGANISING and not (is_admin or (own and own.is_organiser)):
        raise Refused(Reason.ORGANISER_ONLY)
    if step in (Step.PARTNER, Step.REMOVE) and not _is_in(entered.get(other)):
        raise Refused(Reason.NO_SUCH_ENTRANT)
    match step:
        case Step.JOIN:
            return _enter(tx, night, entered, person)
        case Step.PARTNER:
            return _pair(tx, night, entered, person, other)
        case Step.LEAVE if not _is_in(own):
            raise Refused(Reason.NOT_ENTERED)
        case Step.LEAVE:
            put_out(tx, night, person, Status.OUT)
            return _changed(tx, night, NightNews.CHANGED, person)
        case Step.REMOVE:
            put_out(tx, night, other, Status.REMOVED, for_good=True)
            return _changed(tx, night, NightNews.DROPPED, other)
        case Step.START:
            return _changed(tx, rounds.start(tx, night), NightNews.CHANGED)
        case Step.STOP:
            return rounds.stop(tx, night)


def put_out(
    tx: Transaction, night: Night, person: int, status: Status, for_good: bool = False
) -> None:
    """Their partner is free, and their table goes on. `for_good`: no move brings them back."""
    entered = nights.entrants_of(tx.db, night.id)
    own = entered[person]
    paired = (each for each in entered.values() if own.pair and each.pair == own.pair)
    nights.save_entrants(tx.db, *(replace(each, pair=None) for each in paired))
    is_organiser = own.is_organiser and not for_good
    nights.save_entrants(tx.db, replace(own, status=status, pair=None, is_organiser=is_organiser))
    for found in tx.tables.seating(person):
        table = tx.tables.lock(found.id) if found.series.id in night.contests else None
        if table and person in table.people:
            table = replace(table, barred=(*table.barred, person)) if for_good else table
            advance(tx, allowed(table.leave(table.seat_of(person) or 0)))


def _is_in(entrant: Entrant | None) -> bool:
    return entrant is not None and entrant.status == Status.IN


def _enter(tx: Transaction, night: Night, entered: dict[int, Entrant], person: int) -> Night:
    """Entering again changes nothing, but shows that their DM is now open."""
    own = entered.get(person) or Entrant(night.id, person, tx.now, Status.OUT)
    if own.status == Status.REMOVED:
        raise Refused(Reason.REMOVED)
    if own.status == Status.OUT:
        if night.round == night.rounds:
            raise Refused(Reason.NIGHT_IS_OVER)
        if sum(map(_is_in, entered.values())) >= MOST_PEOPLE:
            raise Refused(Refusal(Reason.NIGHT_IS_FULL, str(MOST_PEOPLE)))
        people.lock(tx.db, person)
        nights.save_entrants(tx.db, replace(own, status=Status.IN))
    return _changed(tx, night, NightNews.ENTERED, person)


def _pair(
    tx: Transaction, night: Night, entered: dict[int, Entrant], person: int, other: int
) -> Night:
    """It enters the picker too. Before the start, it frees any partner that they had."""
    if not GAMES[night.game].has_partners:
        raise Refused(TableReason.NO_PARTNERS)
    if other == person:
        raise Refused(Reason.NO_SUCH_ENTRANT)
    _enter(tx, night, entered, person)
    entered = nights.entrants_of(tx.db, night.id)
    former, theirs = partner_of(entered, person), partner_of(entered, other)
    if theirs not in (None, person):
        raise Refused(TableReason.PARTNER_TAKEN)
    if former not in (None, other) and not night.is_signing_up:
        raise Refused(Reason.NIGHT_HAS_BEGUN)
    if former:
        nights.save_entrants(tx.db, replace(entered[former], pair=None))
    pair = token_hex(4)
    nights.save_entrants(tx.db, *(replace(entered[p], pair=pair) for p in (person, other)))
    return _changed(tx, night, NightNews.CHANGED, other, *filter(None, [former]))


def _changed(tx: Transaction, night: Night, moment: NightNews, *people: int) -> Night:
    agenda.add(tx.db, Item(Job.RUN_NIGHT, night.id), tx.now)
    tx.tell(NightMoved(night, moment, people))
    return night
