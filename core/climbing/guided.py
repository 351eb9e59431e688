"""Spelling a guided hand or a puzzle."""

from random import Random

from core.climbing.ranks import rank_of, read_ranks
from core.climbing.tricks import PASS
from core.deck import Cards
from core.fair import Dealt
from core.game import Move


def dealt_as(deck: Cards, *hands: str) -> Dealt:
    """Given each hand's ranks. The suits are mixed, and always the same."""
    left = Random(0).sample(deck, len(deck))
    cards = tuple(
        tuple(left.pop([*map(rank_of, left)].index(rank)) for rank in read_ranks(hand)[0])
        for hand in hands
    )
    return Dealt(1, cards, (), 0)


def script(text: str) -> tuple[tuple[Move, ...], ...]:
    """A space comes between turns, a slash before each wrong move, and a dash is a pass."""
    return tuple(
        tuple(PASS if move == "-" else Move("play", move) for move in turn.split("/"))
        for turn in text.split()
    )
