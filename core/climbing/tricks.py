"""One seat's turn in a trick."""

from typing import Generic, NamedTuple, TypeVar

from core.deck import Cards

APlay = TypeVar("APlay")


class Turn(NamedTuple, Generic[APlay]):
    seat: int
    play: APlay | None  # None for a pass
    cards: Cards = ()  # in the order of the play's reading
