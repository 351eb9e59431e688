"""With wilds, the same cards can be several plays. A move names its reading after an `=`."""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import TypeVar

from core.game import Move, Refusal

APlay = TypeVar("APlay")

_AS = re.compile(r"[=＝]|当作?|當作?|\bas\b", re.IGNORECASE)
_WILD = re.compile(r"✨(?:10|[2-9TJQKA])?|[癞癩赖賴]子?|wilds?|[wｗ]", re.IGNORECASE)


class Reason(StrEnum):
    WHICH_READING = "which-reading"
    NO_SUCH_READING = "no-such-reading"


def split_reading(text: str, wild_face: str) -> tuple[str, str]:
    """The cards, with any name for a wild replaced by its face, and what they are to be read as.

    >>> split_reading("8899癞 当 888", "7")
    ('8899 7', '888')
    """
    cards, *reading = (part.strip() for part in _AS.split(text, maxsplit=1))
    return _WILD.sub(f" {wild_face}", cards).strip(), "".join(reading)


def the_only(readings: Sequence[APlay], as_move: Callable[[APlay], Move]) -> APlay | Refusal:
    """With more than one, the player is asked."""
    if len(readings) == 1:
        return readings[0]
    return Refusal(Reason.WHICH_READING, choices=tuple(map(as_move, readings)))
