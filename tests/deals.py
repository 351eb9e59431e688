"""Finds a seed that deals what a story needs."""

from hashlib import sha256
from itertools import count

from core.fair import Shuffle
from core.games import GAMES


def seed_where(game_key, seats, wanted, start=0):
    game = GAMES[game_key]
    for number in count(start):
        seed = sha256(f"wanted {number}".encode()).hexdigest()
        if wanted(Shuffle(seed).deal(game.deck, seats, game.hand_size)):
            return seed
    raise AssertionError
