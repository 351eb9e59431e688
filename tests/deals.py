"""The deal that a story needs."""

from collections import Counter
from dataclasses import replace
from hashlib import sha256
from itertools import count

from bot.sessions.progress import advance
from bot.sessions.queries import tables_at
from core.climbing.ranks import ranks_of
from core.company import Kind
from core.fair import Deal
from core.games import GAMES
from core.guandan.plays import face_of
from core.house import STANDARD
from core.series import Match, Single
from core.table import Clocks, Table


def lobby(game_key, seats, deal, rules=STANDARD, **more):
    """A group's table, with no service behind it."""
    names = {"id": "t", "hand_id": "h", "kind": Kind.GROUP, "chat_id": -1, "series": Single("s")}
    play = {"game_key": game_key, "rules": rules, "seats": seats, "deal": deal}
    return Table(**names | play | more, turn_seconds=45, clocks=Clocks(1000.0, 1045.0))


def seed_where(game_key, seats, wanted, start=0):
    game = GAMES[game_key]
    for number in count(start):
        seed = sha256(f"wanted {number}".encode()).hexdigest()
        if wanted(Deal(seed).cards(game.deck, seats, game.hand_size)):
            return seed
    raise AssertionError


def ann_holds(text, wild=7):
    """She speaks first, and with the kitty has exactly so many of these ranks."""

    def wanted(deal):
        held, needed = ranks_of(deal.hands[0] + deal.rest), [int(face) for face in text]
        is_right = deal.drawn_seat == 0 and deal.drawn_rank == wild
        return is_right and all(held.count(rank) == needed.count(rank) for rank in needed)

    return seed_where("laizi", 3, wanted)


def guandan_seed(text):
    """Ann leads at level 2, and has at least these: faces, or cards with their suits."""

    def wanted(deal):
        held = Counter(n for card in deal.hands[0] for n in {str(card), face_of(card, "2")})
        return deal.drawn_seat == 0 and Counter(text.split()) <= held

    return seed_where("guandan", 4, wanted)


async def at_levels(stage, ladder):
    """As if the group's lobby followed a hand of a match."""

    def work(tx):
        table = tx.lock(tables_at(tx, stage.group.id, 0)[0].id)
        series = Match(table.series.id, table.series.length, carry=ladder.carry)
        advance(tx, replace(table, series=series))

    await stage.runner.service.transact(work)
