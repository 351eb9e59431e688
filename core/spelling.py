"""Typed text in one spelling, with a way back to what was typed."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

_SIMPLIFIED = str.maketrans(
    "對個張帶雙兩倆過紅塊單順連飛機彈鉤凱兒搶棄與開級來條隻鋼雜癩賴軟當萬頭線壓進還貢給嘍唄喲",
    "对个张带双两俩过红块单顺连飞机弹钩凯儿抢弃与开级来条只钢杂癞赖软当万头线压进还贡给喽呗哟",
)
# A question mark is not among them: "对5?" asks, and plays nothing.
_END_MARKS = " !.。~…,;"


class Spelt(NamedTuple):
    text: str
    typed: str
    sources: tuple[int, ...]  # for each character of `text`, its place in `typed`

    def as_typed(self, start: int, end: int) -> str:
        return self.typed[self.sources[start] : self.sources[end - 1] + 1]


@lru_cache(maxsize=16)  # a text is tried as several kinds of move
def respell(typed: str) -> Spelt:
    """Narrow, lower case and Simplified, without closing punctuation or emoji styling."""
    characters, sources = [], []
    for place, character in enumerate(typed):
        for plain in unicodedata.normalize("NFKC", character).translate(_SIMPLIFIED):
            if plain not in "\ufe0e\ufe0f":
                characters.append(" " if plain.isspace() else plain.lower()[0])
                sources.append(place)
    return Spelt("".join(characters).rstrip(_END_MARKS), typed, tuple(sources))


def squeezed(typed: str) -> str:
    """As `respell`, with no spaces."""
    return respell(typed).text.replace(" ", "")
