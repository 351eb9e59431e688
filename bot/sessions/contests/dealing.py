"""Gives contests their deals, and opens the tables that they are played at."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from bot.sessions import opening
from bot.sessions.progress import advance
from bot.sessions.refusals import Reason, Refused
from bot.sessions.thinking import NOBODY, played_out
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import agenda, contests, tallies, tries
from bot.store.agenda import Item, Job
from bot.store.contests import ComputerHand, SharedDeal
from bot.store.tries import Try
from core.company import Seat
from core.fair import Deal
from core.game import Game, Level, SameDeals, Setup
from core.games import GAMES
from core.hand import Hand
from core.house import STANDARD
from core.replay import record_of
from core.series import AnyContest
from core.table import Clocks, Table

SEAT = 0  # everyone's, at the day's deals
SPARES = 3  # of each game that is played, so that a day's first player waits for no choosing
MOST_TRIES = 40


def same_deals(game: Game) -> SameDeals:
    if game.same_deals is None:
        raise Refused(Reason.NO_SAME_DEALS)
    return game.same_deals


def games_offered(tx: Transaction) -> list[str]:
    return [key for key in tx.options.games if GAMES[key].same_deals]


def game_or_usual(tx: Transaction, game: Game | None) -> Game:
    """For a day's deals or a night."""
    game = game or GAMES[next(iter(games_offered(tx)), tx.options.games[0])]
    same_deals(game)
    return opening.offered(tx, game)


def setup_for(game: Game, deal: Deal) -> Setup:
    carry = same_deals(game).carry(deal)
    return Setup(game.solo_seats, STANDARD, deal, None, game.ante, game.version, carry)


def daily_seats(game: Game, own: Seat) -> list[Seat]:
    return [own if seat == SEAT else Seat(-seat) for seat in range(game.solo_seats)]


def daily_deal(tx: Transaction, game: Game, contest_id: str, number: int, person: int) -> Deal:
    """Whoever first needs it takes it from the spares, under a lock that all replicas share."""
    if found := contests.deal(tx.db, contest_id, number):
        return found.deal
    agenda.add(tx.db, Item(Job.CHOOSE_DEALS, game.key), tx.now)
    if found := contests.deal(tx.db, contest_id, number):
        return found.deal
    if not contests.spares(tx.db, game.key):  # the first time that this bot deals the game
        _choose(tx, game, person, same_deals(game).quick_tries)
    contests.use_spare(tx.db, contests.spares(tx.db, game.key)[0], contest_id, number)
    found = contests.deal(tx.db, contest_id, number)
    assert found
    tallies.add(tx.db, contest_id, number, ((SEAT, hand.points[SEAT]) for hand in found.computers))
    return found.deal


def choose_spare(tx: Transaction, game_key: str) -> float | None:
    """A job on the agenda. It says when to run it again."""
    if len(contests.spares(tx.db, game_key)) >= SPARES:
        return None
    _choose(tx, GAMES[game_key], NOBODY, MOST_TRIES)
    return tx.now


def play_matters(easy: int, normal: int, hard: int) -> bool:
    """Given the points that each level made in the same seat."""
    return hard > easy and hard >= normal


def _choose(tx: Transaction, game: Game, person: int, most: int) -> None:
    """Adds a spare on which play matters or, failing that, the last that it tried."""
    so_far = contests.count_deals(tx.db, game.key)
    for left in reversed(range(most)):
        deal = Deal(tx.seed(f"{game.key} {so_far} {most - left}"))
        seatings = {level: daily_seats(game, Seat(-9, level=level)) for level in Level}
        hands = _played(tx, game, deal, seatings, person)
        if not left or play_matters(*(hand.points[SEAT] for hand in hands)):
            contests.add_spare(tx.db, game.key, SharedDeal(deal, hands))
            return


def round_deal(tx: Transaction, game: Game, contest_id: str, number: int) -> Deal:
    """With a table of normal computers as the start of its field."""
    deal, seats = Deal(tx.seed(f"{contest_id} {number}")), range(game.solo_seats)
    seating = {Level.NORMAL: [Seat(-1 - seat, level=Level.NORMAL) for seat in seats]}
    hands = _played(tx, game, deal, seating, None)
    contests.add_spare(tx.db, game.key, SharedDeal(deal, hands))
    contests.use_spare(tx.db, deal.seed, contest_id, number)
    tallies.add(tx.db, contest_id, number, enumerate(hands[0].points))
    return deal


def _played(
    tx: Transaction, game: Game, deal: Deal, seatings: dict[Level, list[Seat]], person: int | None
) -> list[ComputerHand]:
    start = Hand.start("", game.key, setup_for(game, deal))
    hands = tx.ask([played_out(start, seats) for seats in seatings.values()], person)
    return [
        ComputerHand(level, [s.level for s in seats], [*hand.state.result.points], record_of(hand))
        for (level, seats), hand in zip(seatings.items(), hands, strict=True)
    ]


def open_table(
    tx: Transaction,
    game: Game,
    contest: AnyContest,
    setup: Setup,
    seats: Sequence[Seat],
    number: int = 0,
    turn_seconds: int = 0,
) -> TableView:
    """Deals at once, and uses up each person's try at every deal that the table is to play."""
    table = replace(
        Table.around(Hand.start(opening.new_id(), game.key, setup), seats),
        id=uuid4().hex,
        number=number,
        turn_seconds=turn_seconds or tx.options.turn_seconds,
        series=replace(contest, carry=setup.carry),
        clocks=Clocks(tx.now, tx.now),
    )
    numbers = range(contest.number, (contest.deals if contest.is_timed else contest.number) + 1)
    people = [(seat, sitter.player) for seat, sitter in enumerate(seats) if not sitter.is_computer]
    tries.add(tx.db, (Try(contest.id, p, n, seat, table.id) for seat, p in people for n in numbers))
    return advance(tx, table)
