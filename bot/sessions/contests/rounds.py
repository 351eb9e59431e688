"""Runs a club night: its call, its rounds and its end."""

from collections import defaultdict
from dataclasses import replace
from secrets import token_hex

from bot.sessions import endings
from bot.sessions.contests import dealing, night_views
from bot.sessions.contests.night_views import NightView
from bot.sessions.deadlines import turn_seconds
from bot.sessions.news import NightMoved, NightNews
from bot.sessions.refusals import Reason, Refused
from bot.sessions.thinking import Question
from bot.sessions.transaction import Transaction
from bot.store import chats, contests, nights, people, tries
from bot.store.contests import Contest
from bot.store.nights import Night, Stage, Status
from core.company import Seat
from core.game import Level, Refusal
from core.games import GAMES
from core.pairing import COMPUTER, Seating, Side, seat_round
from core.series import Closing, Round

FEWEST_PEOPLE = 4
CALL_SECONDS = 600  # before its time
GAP_SECONDS = 4  # between rounds, for the last table to read its result
LOOK_SECONDS = 20  # at a round, one of whose tables may have closed with no result
LONGEST_TURN = 120


def run(tx: Transaction, night_id: str) -> float | None:
    """A job on the agenda: it does whatever is due, and says when to look again."""
    if (night := nights.get(tx.db, night_id, lock=True)) is None or night.is_over:
        return None
    view = night_views.of(tx, night)
    if night.is_signing_up:
        return _while_signing_up(tx, view)
    if night.stage == Stage.PLAYING:
        return tx.now + LOOK_SECONDS if view.tables else _end_round(tx, view)
    if tx.now < night.until:
        return night.until
    if night.round >= night.rounds or not view.ready:
        _end(tx, night)
        return None
    _begin_round(tx, view)
    return tx.now + LOOK_SECONDS


def start(tx: Transaction, night: Night) -> Night:
    if not night.is_signing_up:
        raise Refused(Reason.NIGHT_HAS_BEGUN)
    dealing.game_or_usual(tx, GAMES[night.game])
    if len(night_views.of(tx, night).ready) < FEWEST_PEOPLE:
        raise Refused(Refusal(Reason.TOO_FEW_ENTERED, str(FEWEST_PEOPLE)))
    return _save(tx, replace(night, stage=Stage.BETWEEN, until=tx.now))


def stop(tx: Transaction, night: Night) -> Night:
    """The deals that every table has finished still count."""
    if night.stage == Stage.PLAYING:
        locked = [tx.tables.lock(table.id) for table in night_views.of(tx, night).tables]
        night = replace(night, counted=len(night_views.of(tx, night).deals))
        for table in filter(None, locked):
            endings.close(tx, table, Closing.NIGHT_STOPPED)
        contests.close(tx.db, night.contests[-1], tx.now)
    return _end(tx, night)


def _while_signing_up(tx: Transaction, view: NightView) -> float | None:
    night, starts_at = view.night, view.night.starts_at
    if tx.now >= night.until or night.game not in tx.options.games:
        _end(tx, night)
        return None
    if starts_at is None:
        return night.until
    if tx.now >= starts_at:
        if len(view.ready) < FEWEST_PEOPLE:
            tx.tell(NightMoved(night, NightNews.CHANGED))
            return min(night.until, tx.now + LOOK_SECONDS)
        start(tx, night)
        return tx.now
    if night.stage == Stage.SIGN_UP and tx.now >= starts_at - CALL_SECONDS:
        night = _save(tx, replace(night, stage=Stage.CALLED))
        tx.tell(NightMoved(night, NightNews.CALLED, tuple(view.playing)))
    return starts_at if night.stage == Stage.CALLED else starts_at - CALL_SECONDS


def _begin_round(tx: Transaction, view: NightView) -> None:
    game = GAMES[view.night.game]
    deals, minutes = (same := dealing.same_deals(game)).in_a_round, same.minutes_each
    dice = str(view.night.opened_at)
    asked = (_sides(tx, view), game.solo_seats, _earlier(tx, view.night), dice)
    [seatings] = tx.ask([Question(seat_round, asked)])
    until = tx.now + 60 * minutes * deals
    night = replace(view.night, stage=Stage.PLAYING, round=view.night.round + 1, until=until)
    contest_id = night.contests[-1]
    contests.add(tx.db, Contest(contest_id, game.key, None))
    first, *_ = [dealing.round_deal(tx, game, contest_id, n + 1) for n in range(deals)]
    series = Round(
        id=contest_id,
        closes_at=until,
        deals=deals,
        night=night.id,
        round=night.round,
        rounds=night.rounds,
    )
    seconds = min(turn_seconds(tx, chats.get(tx.db, night.chat_id)), LONGEST_TURN)
    for person in sorted(view.ready):
        people.lock(tx.db, person)
    for number, seating in enumerate(seatings, 1):
        seats = [
            Seat(-1 - seat if p == COMPUTER else p, view.names.get(p, ""), level=Level.NORMAL)
            for seat, p in enumerate(seating)
        ]
        dealing.open_table(tx, game, series, dealing.setup_for(game, first), seats, number, seconds)
    tx.tell(NightMoved(_save(tx, night), NightNews.ROUND, tuple(view.playing)))


def _sides(tx: Transaction, view: NightView) -> tuple[Side, ...]:
    """Those with no partner are matched, and stay so. A computer stands in for a missing one."""
    if not GAMES[view.night.game].has_partners:
        return tuple((person,) for person in view.ready)
    partners = {person: view.partner_of(person) for person in view.ready}
    alone = [person for person, other in partners.items() if other not in view.playing]
    for one, other in zip(alone[::2], alone[1::2], strict=False):
        partners[one], partners[other], pair = other, one, token_hex(4)
        nights.save_entrants(tx.db, *(replace(view.entered[p], pair=pair) for p in (one, other)))
    sides = (
        (p, other if other and other in partners else COMPUTER) for p, other in partners.items()
    )
    return tuple(dict.fromkeys(tuple(sorted(side)) for side in sides))


def _earlier(tx: Transaction, night: Night) -> tuple[Seating, ...]:
    seats = GAMES[night.game].solo_seats
    tables: defaultdict[str, list[int]] = defaultdict(lambda: [COMPUTER] * seats)
    for each in tries.of_contests(tx.db, night.contests):
        tables[each.at_table][each.seat] = each.person_id
    return tuple(map(tuple, tables.values()))


def _end_round(tx: Transaction, view: NightView) -> float:
    """Whoever had to be played for all through it has gone, until they say otherwise."""
    night, contest_id = view.night, view.night.contests[-1]
    contests.close(tx.db, contest_id, tx.now)
    found = tries.of_contests(tx.db, [contest_id])
    absent = {t.person_id for t in found if t.was_helped} - {
        t.person_id for t in found if t.points is not None
    }
    counted = len(view.deals)
    night = _save(
        tx, replace(night, stage=Stage.BETWEEN, counted=counted, until=tx.now + GAP_SECONDS)
    )
    if night.round < night.rounds and (gone := tuple(p for p in view.playing if p in absent)):
        nights.save_entrants(tx.db, *(replace(view.entered[p], status=Status.OUT) for p in gone))
        tx.tell(NightMoved(night, NightNews.DROPPED, gone))
    return night.until


def _end(tx: Transaction, night: Night) -> Night:
    night = _save(tx, replace(night, stage=Stage.ENDED if night.counted else Stage.CALLED_OFF))
    view = night_views.of(tx, night)
    placed = (replace(view.entered[n.person], mean=n.mean, place=n.place) for n in view.lines)
    nights.save_entrants(tx.db, *placed)
    tx.tell(NightMoved(night, NightNews.ENDED, tuple(view.playing)))
    return night


def _save(tx: Transaction, night: Night) -> Night:
    nights.save(tx.db, night)
    return night
