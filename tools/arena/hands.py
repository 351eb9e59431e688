"""Seeded deals and checked moves for matches in our own engine."""

from typing import TypeVar

from core.fair import Deal
from core.game import HandState, Move, Refusal

_Hand = TypeVar("_Hand", bound=HandState)


def deal_for(seed: int, deal: int) -> Deal:
    return Deal(f"{seed:032x}{deal:032x}")


def applied(hand: _Hand, seat: int, move: Move) -> _Hand:
    after = hand.apply(seat, move)
    if isinstance(after, Refusal):
        raise ValueError(f"seat {seat} may not {move}: {after.reason}")
    return after
