"""How many hands a match has, as people type it."""

import re

from core.spelling import squeezed

MAX_HANDS = 50
USUAL_MATCH = 10
USUAL_LENGTHS = (1, 3, 5, USUAL_MATCH, 20)
_DIGITS = {name: n for n, name in enumerate("一二三四五六七八九", 1)} | {"两": 2}
_LENGTH = re.compile(
    r"(.*?)(?:(?<=.)x|×)?(\d+|[一二两三四五六七八九十]+(?=[局把]))(?:[局把]|hands?)?(.*)"
)


def split_length(text: str) -> tuple[str, int | None]:
    """What is left of the text, and the number of hands that it names.

    >>> split_length("斗地主 十局")
    ('斗地主', 10)
    """
    found = _LENGTH.fullmatch(squeezed(text))
    if found is None:
        return text, None
    return found[1] + found[3], number_named(found[2])


def number_named(number: str) -> int:
    """In digits, or in Chinese up to 99."""
    if number.isdecimal():
        return int(number)
    tens, is_over_nine, units = number.lstrip("零").rpartition("十")
    return 10 * _DIGITS.get(tens, 1) * bool(is_over_nine) + _DIGITS.get(units, 0)
