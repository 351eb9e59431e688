"""With wilds, the same cards can be several plays. A move names its reading after an `=`."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from core.climbing.mistakes import Mistake
from core.game import Move, Refusal

APlay = TypeVar("APlay")

_AS = re.compile(r"[=＝]|当作?|當作?|\bas\b", re.IGNORECASE)
_WILD = re.compile(r"✨(?:10|[2-9TJQKA])?|[癞癩赖賴]子?|wilds?|[wｗ]", re.IGNORECASE)


def split_reading(text: str, wild_face: str) -> tuple[str, str]:
    """The cards, with any name for a wild replaced by its face, and what they are to be read as.

    >>> split_reading("8899癞 当 888", "7")
    ('8899 7', '888')
    """
    cards, reading = cards_and_reading(text)
    return _WILD.sub(f" {wild_face}", cards).strip(), reading


def cards_and_reading(text: str) -> tuple[str, str]:
    cards, *reading = (part.strip() for part in _AS.split(text, maxsplit=1))
    return cards, "".join(reading)


def the_only(readings: Sequence[APlay], as_move: Callable[[APlay], Move]) -> APlay | Refusal:
    """With more than one, the player is asked."""
    if len(readings) == 1:
        return readings[0]
    return Refusal(Mistake.WHICH_READING, choices=tuple(map(as_move, readings)))
