"""Small hands of Guandan, written as the rules write their cases. The level is 7."""

from itertools import cycle

from core.cards import parse_cards
from core.fair import Dealt
from core.game import Move, Refusal
from core.guandan.game import Guandan
from core.guandan.ladder import Ladder
from core.guandan.typed import read
from core.house import STANDARD


def cards(text):
    """W is the wild. In each word suits are mixed, unless one is given first."""
    special, found = {"W": "♥7", "B": "🃏B", "R": "🃏R"}, []
    for word in text.split():
        suits = cycle(word[0] if word[0] in "♠♣♦♥" else "♠♣♦")
        found += (special.get(face) or next(suits) + face for face in word.lstrip("♠♣♦♥"))
    return tuple(card for name in found for card in parse_cards(name))


def hand_of(*held, finishers=(), rules=STANDARD):
    """Seat 0 leads, unless there is a last hand to pay tribute for."""
    deal = Dealt(1, tuple(map(cards, held)), (), 0)
    return Guandan.holding(deal, rules, Ladder((7, 7), finishers=finishers))


def typed(hand, text, seat=None):
    """The hand after it, or the refusal."""
    seat = hand.waiting[0] if seat is None else seat
    move = read(Move("play", text), hand.view(seat))
    return move if isinstance(move, Refusal) else hand.apply(seat, move)


def after(hand, texts):
    for text in texts.split():
        hand = typed(hand, text)
        assert not isinstance(hand, Refusal), (text, hand)
    return hand
