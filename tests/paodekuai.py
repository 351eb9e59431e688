"""Hands of 跑得快 with the cards that a test names."""

from core.climbing.ranks import rank_of
from core.doudizhu import parse_ranks
from core.fair import Dealt
from core.game import Move, Refusal
from core.house import HouseRules
from core.paodekuai.game import GAME, PaoDeKuai
from core.paodekuai.views import DECK


def hand_of(held, **rules):
    """A word for each seat's ranks. Seat 0 leads."""
    deck = list(DECK)
    hands = [
        tuple(deck.pop([*map(rank_of, deck)].index(rank)) for rank in parse_ranks(word))
        for word in held.split()
    ]
    return PaoDeKuai.holding(Dealt(1, tuple(hands), (), 0), HouseRules(**rules), winner=0)


def typed(hand, *texts):
    """The hand after each text from the seat on turn, or the first refusal."""
    for text in texts:
        seat = hand.waiting[0]
        move = GAME.read_bare(text, hand.view(seat), False)
        hand = hand.apply(seat, move) if isinstance(move, Move) else move
        if isinstance(hand, Refusal):
            break
    return hand
