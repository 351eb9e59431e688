"""Who sits down, who waits, and who stays for the next hand."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from core.fair import Shuffle
from core.game import Game, Refusal
from core.house import HouseRules
from core.table import Reason, Seat, Table

MAX_QUEUE = 20


def has_room(table: Table, player: int) -> bool:
    return table.hand is None and leaves_a_seat(table.game, [*table.people, *table.held], player)


def leaves_a_seat(game: Game, claimants: Iterable[int], player: int) -> bool:
    """A person may take a computer's seat, but not one that is held for someone else."""
    return len(set(claimants) - {player}) < game.seats[-1]


def sit(table: Table, seat: Seat) -> Table | Refusal:
    """Take a seat or, with none to be had, a place in the queue."""
    if seat.player in table.people:
        return Refusal(Reason.ALREADY_SEATED)
    if has_room(table, seat.player):
        return _seated(table, seat)
    if seat.player in table.queued:
        return Refusal(Reason.ALREADY_QUEUED)
    if len(table.queue) >= MAX_QUEUE:
        return Refusal(Reason.QUEUE_FULL, str(MAX_QUEUE))
    return replace(table, queue=(*table.queue, seat))


def pair(table: Table, player: int, partner: int) -> Table | Refusal:
    """Both are seated. A chosen pair is split only by one of the two, or by a rematch's players."""
    if not table.game.has_partners:
        return Refusal(Reason.NO_PARTNERS)
    if partner in table.places:
        theirs = table.places[table.places.index(partner) - 2]
        if theirs == player:
            return table
        if player not in table.places and theirs in table.people:
            return Refusal(Reason.PARTNER_TAKEN)
    first, second = (seat.player for seat in table.seats if seat.player in (player, partner))
    return replace(table, places=(first, None, second, None))


def seat_the_queue(table: Table) -> Table:
    for seat in table.queue:
        if has_room(table, seat.player):
            table = _seated(table, seat)
    return table


def without(table: Table, player: int) -> Table:
    """Out of the queue and, in the lobby, out of their seat or the one held for them."""
    return replace(
        table,
        seats=tuple(seat for seat in table.seats if table.hand or seat.player != player),
        awaited=tuple(other for other in table.awaited if other != player),
        queue=tuple(seat for seat in table.queue if seat.player != player),
    )


def next_in_match(table: Table, rules: HouseRules, shuffle: Shuffle) -> Table:
    """Everyone stays seated. Whoever has walked away stays on auto-play, to hold nobody up."""
    seats = tuple(
        replace(seat, auto=seat.auto and seat.player in table.away, timeouts=0)
        for seat in table.seats
        if seat.player not in table.leaving
    )
    ladder = (table.hand.public().next_ladder if table.hand else None) or table.ladder
    lobby = replace(_fresh(table, rules, shuffle), seats=seats, away=table.away, ladder=ladder)
    return seat_the_queue(lobby)


def rematch(table: Table, rules: HouseRules, shuffle: Shuffle, points: Mapping[int, int]) -> Table:
    """Seats are held for those who played, but the biggest loser makes way for the queue."""
    staying = [player for player in table.people if player not in table.leaving]
    loser = min(staying, key=lambda player: points.get(player, 0), default=0)
    if table.queue and len(staying) == table.game.seats[-1] and points.get(loser, 0) < 0:
        staying.remove(loser)
    computers = tuple(
        Seat(seat.player, level=seat.level) for seat in table.seats if seat.is_computer
    )
    lobby = replace(_fresh(table, rules, shuffle), seats=computers, awaited=tuple(staying))
    return seat_the_queue(lobby)


def _fresh(table: Table, rules: HouseRules, shuffle: Shuffle) -> Table:
    result, winner = table.hand.result if table.hand else None, table.last_winner
    if result:
        winner = table.seats[result.winners[0]].player if len(result.winners) == 1 else None
    keeps_places = table.game.has_partners and table.is_full
    places = tuple(table.seats[n].player for n in table.line_up if n is not None and keeps_places)
    return Table(
        table.game_key, rules, shuffle, last_winner=winner, queue=table.queue, places=places
    )


def _seated(table: Table, seat: Seat) -> Table:
    seats, held = list(table.seats), set(table.held) - {seat.player}
    computers = [other for other in seats if other.is_computer]
    if computers and len(seats) + len(held) >= table.game.seats[-1]:
        seats.remove(computers[-1])
    seats.append(seat)
    if seat.player in table.awaited:  # the computers came back first, but people sit first
        seats.sort(key=lambda other: other.is_computer)
    queue = tuple(other for other in table.queue if other.player != seat.player)
    return replace(table, seats=tuple(seats), queue=queue)
