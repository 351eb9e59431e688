"""With wilds, the same cards can be several plays. A move names its reading after an `=`."""

import re

_AS = re.compile(r"[=＝]|当作?|當作?|\bas\b", re.IGNORECASE)


def cards_and_reading(text: str) -> tuple[str, str]:
    cards, *reading = (part.strip() for part in _AS.split(text, maxsplit=1))
    return cards, "".join(reading)
