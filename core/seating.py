"""Who sits down, who waits, and who stays for the next hand."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import count

from core.company import Seat
from core.game import Game, Level, Refusal
from core.table import Reason, Table

MAX_QUEUE = 20


def sit(table: Table, seat: Seat) -> Table | Refusal:
    """Take a seat or, with none to be had, a place in the queue."""
    if seat.player in table.leaving:  # they have changed their mind
        return replace(table, leaving=tuple(set(table.leaving) - {seat.player}))
    if seat.player in table.people:
        return Refusal(Reason.ALREADY_SEATED)
    if table.has_room(seat.player):
        return _seated(table, seat)
    if seat.player in table.queued:
        return Refusal(Reason.ALREADY_QUEUED)
    if len(table.queue) >= MAX_QUEUE:
        return Refusal(Reason.QUEUE_FULL, str(MAX_QUEUE))
    return replace(table, queue=(*table.queue, seat))


def spare_computers(seats: Collection[Seat]) -> Iterator[int]:
    """The ids of those that are in none of these seats."""
    return (n for n in count(-1, -1) if all(seat.player != n for seat in seats))


def add_computer(table: Table, level: Level | None = None) -> Table:
    player = next(spare_computers(table.seats))
    return replace(table, seats=(*table.seats, Seat(player, level=level or table.rules.computers)))


def with_computers_at(table: Table, level: str) -> Table:
    seats = tuple(replace(seat, level=level) if seat.is_computer else seat for seat in table.seats)
    return replace(table, seats=seats, rules=replace(table.rules, computers=level))


def pair(table: Table, player: int, partner: int) -> Table:
    """Both are seated."""
    if table.paired_with(partner) == player:
        return table
    first, second = (seat.player for seat in table.seats if seat.player in (player, partner))
    return replace(table, places=(first, None, second, None))


def switch(table: Table, game: Game, by: int) -> Table | Refusal:
    """The others sat down to another game, so their seats are only held, until they agree."""
    if len(table.seats) > game.seats[-1]:
        return Refusal(Reason.TOO_MANY, str(game.seats[-1]))
    seats = tuple(seat for seat in table.seats if seat.is_computer or seat.player == by)
    asked = [seat for seat in table.seats if not seat.is_computer]
    asked += [seat for seat in table.awaited if seat.player in table.held and table.is_switched]
    return replace(
        table, game_key=game.key, seats=seats, awaited=tuple(asked), is_switched=True, places=()
    )


def is_ready(table: Table) -> bool:
    """Whether the lobby should deal itself: it is full, or everyone is back for a rematch."""
    all_back = bool(table.awaited) and not (table.held or table.is_switched)
    most = table.game.seats[-1]
    return len(table.seats) == most or (all_back and len(table.seats) in table.game.seats)


def seat_the_queue(table: Table) -> Table:
    for seat in table.queue:
        if table.has_room(seat.player):
            table = _seated(table, seat)
    return table


def without(table: Table, players: Collection[int]) -> Table:
    """Out of the queue and, in the lobby, out of their seats or those held for them."""
    return replace(
        table,
        seats=tuple(seat for seat in table.seats if table.hand or seat.player not in players),
        awaited=tuple(seat for seat in table.awaited if seat.player not in players),
        queue=tuple(seat for seat in table.queue if seat.player not in players),
    )


def same_seats(table: Table) -> Table:
    """Everyone stays seated. Whoever has walked away stays on auto-play, to hold nobody up."""
    seats = tuple(
        replace(seat, auto=seat.auto and seat.player in table.away, timeouts=0)
        for seat in table.seats
        if seat.player not in table.leaving
    )
    return seat_the_queue(replace(_cleared(table), seats=seats))


def fixed_seats(table: Table) -> Table:
    """A computer takes a leaver's seat. Whoever has walked away gets one turn to come back in."""
    spare = spare_computers(table.seats)
    last_chance, absent = (table.game.timeouts_to_takeover or 1) - 1, table.played_for
    seats = tuple(
        Seat(next(spare), level=seat.level)
        if seat.player in table.leaving
        else replace(seat, auto=False, timeouts=last_chance * (seat.player in absent))
        for seat in table.seats
    )
    return replace(_cleared(table), seats=seats, places=(), last_winner=None)


def rematch(table: Table, points: Mapping[int, int]) -> Table:
    """Seats are held for those who played, but the guest who lost most makes way for the queue."""
    staying = table.staying
    guests = (player for player in staying if player != table.maker)
    loser = min(guests, key=lambda player: points.get(player, 0), default=0)
    is_crowded = table.queue and len(staying) == table.game.seats[-1]
    if is_crowded and points.get(loser, 0) < 0:
        staying.remove(loser)
    seats = [replace(seat, auto=False, timeouts=0) for seat in table.seats]
    computers = tuple(seat for seat in seats if seat.is_computer)
    awaited = tuple(seat for seat in seats if seat.player in staying) or table.awaited
    return seat_the_queue(replace(_cleared(table), seats=computers, awaited=awaited, away=()))


def _cleared(table: Table) -> Table:
    """Without all that belongs to its hand. Partners keep their places."""
    result, winner, places = table.hand and table.hand.state.result, table.last_winner, table.places
    if result:
        winner = table.seats[result.winners[0]].player if len(result.winners) == 1 else None
    if len(table.seats) == len(table.line_up):
        places = tuple(table.seats[n].player for n in table.line_up if n is not None)
    table = replace(table, hand=None, last_winner=winner, places=places, is_switched=False)
    table = replace(table, helped=(), newcomers=(), anyone_acted=False)
    return replace(table, leaving=(), drop_votes=(), stop_votes=())


def _seated(table: Table, seat: Seat) -> Table:
    seats = list(table.seats)
    computers = [other for other in seats if other.is_computer]
    if computers and table.free_seats + (seat.player in table.held) <= 0:
        seats.remove(computers[-1])
    seats.append(seat)
    if seat.player in table.held:  # the computers came back first, but people sit first
        seats.sort(key=lambda other: other.is_computer)
    queue = tuple(other for other in table.queue if other.player != seat.player)
    return replace(table, seats=tuple(seats), queue=queue)
