"""Finds a seed that deals what a story needs."""

from hashlib import sha256
from itertools import count

from core.doudizhu.seen import ranks_of
from core.fair import Shuffle
from core.games import GAMES


def seed_where(game_key, seats, wanted, start=0):
    game = GAMES[game_key]
    for number in count(start):
        seed = sha256(f"wanted {number}".encode()).hexdigest()
        if wanted(Shuffle(seed).deal(game.deck, seats, game.hand_size)):
            return seed
    raise AssertionError


def ann_holds(text, wild=7):
    """She speaks first, and with the kitty has exactly so many of these ranks."""

    def wanted(deal):
        held, needed = ranks_of(deal.hands[0] + deal.rest), [int(face) for face in text]
        is_right = deal.drawn_seat == 0 and deal.drawn_rank == wild
        return is_right and all(held.count(rank) == needed.count(rank) for rank in needed)

    return seed_where("laizi", 3, wanted)
