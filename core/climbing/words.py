"""The words that people type for cards and plays, and cutting a text into them."""

import re
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from core.spelling import Spelt, squeezed

EITHER_JOKER = "*"
WILD = "W"
BUTTON_MARKS = "💡★ "  # on buttons, whose words can be typed back
# Each face, and its names. "?" is for those that programs disagree on.
_FACES = {
    "3": "3 三 threes",
    "4": "4 四 fours",
    "5": "5 五 fives",
    "6": "6 六 sixes",
    "7": "7 七 sevens",
    "8": "8 八 eights",
    "9": "9 九 nines",
    "T": "10 t 0 十 ten tens",
    "J": "j 勾 钩 丁 丁勾 丁钩 jack jacks",
    "Q": "q 圈 框 皮蛋 蛋 疙瘩 queen queens",
    "K": "k 老k 凯 老凯 老开 king kings",
    "A": "a 尖 帽 ace aces",
    "2": "2 二 老二 小二 twos",
    "B": "b 小王 小鬼 小 🃏b",
    "R": "r 大王 大鬼 大 🃏r",
    EITHER_JOKER: "王 鬼 🃏 joker jokers",
    WILD: "✨",
    "?": "x d s 1 一",
}
_FACE_OF = {name: face for face, names in _FACES.items() for name in names.split()}
_FACE_OF |= {"small joker": "B", "big joker": "R"}
# An English name is a whole word, or "attention" would hold a ten.
_FACE_PATTERNS = [
    rf"\b{name}\b" if name.isascii() and len(name) > 2 else name
    for name in sorted(_FACE_OF, key=len, reverse=True)
]
_IN_ENGLISH = ("two", "three", "four", "five", "six", "seven", "eight")
_NUMBERS = {"两": 2} | {
    name: n for names in ("一二三四五六七八", "12345678") for n, name in enumerate(names, 1)
}


class PlayName(NamedTuple):
    """A kind of play, named before or after its cards."""

    fits: Callable[[list[int]], bool]  # given how many there are of each face, most first
    run_width: int = 1


_PLAY_NAMES = {
    "顺子|单顺|顺|straight": PlayName(lambda n: len(n) >= 5 and n[0] == 1),
    "连对|双顺|姐妹对": PlayName(lambda n: len(n) >= 3 and set(n) == {2}, run_width=2),
    "飞机(?:带(?:单|对|翅膀))?": PlayName(lambda n: len(n) > 1 and n[1] >= 3, run_width=3),
    "三带(?:二|一?对)": PlayName(lambda n: n == [3, 2]),
    "三带一": PlayName(lambda n: n == [3, 1]),
    "四带两对": PlayName(lambda n: n == [4, 2, 2]),
    "四带二": PlayName(lambda n: n[0] == 4 and sum(n) in (6, 8)),
}
_COUNTS = {
    "单[张牌]?": 1,
    "一?对[子儿]?": 2,
    "(?:a )?pair(?: of)?": 2,
    "俩": 2,
    "仨": 3,
    "炸弹?|bomb": 4,
    **{rf"\b{number}\b": copies for copies, number in enumerate(_IN_ENGLISH, 2)},
}
_SUITS = "[♠♥♣♦♤♡♧♢❤]|黑桃|红桃|红心|梅花|草花|方块|方片|(?:spade|heart|club|diamond)s?"
# Only after a count, as a bare S may mean a joker.
_PLURAL = "|".join(f"(?<={count} .)s|(?<={count} 10)s" for count in ("of", *_IN_ENGLISH))
# Anywhere else, "a" is an ace.
_OPENING = "^ *我?[出打来][牌个张]?|^an? (?=(?:jack|queen|king|ace)$)"
_PASS = re.compile(r"我?(?:不要|不出|要不起|过牌?|pass)了?|ipass|skip")


class Sort(Enum):
    FACE = auto()
    COUNT = auto()  # of the face that it stands beside
    NAME = auto()
    TO = auto()
    GAP = auto()
    BOTH_JOKERS = auto()
    UNREADABLE = auto()


class Word(NamedTuple):
    sort: Sort
    start: int
    end: int
    face: str = ""
    copies: int = 0
    name: PlayName | None = None


_WORD = re.compile(
    "|".join(
        (
            r"(?P<BOTH_JOKERS>王炸|火箭|双王|双鬼|rocket)",
            f"(?P<NAME>{'|'.join(_PLAY_NAMES)})",
            f"(?P<COUNT>[{''.join(_NUMBERS)}] *[个张]|{'|'.join(_COUNTS)})",
            r"(?P<TO> *(?:[到至~–—-]|\bto\b) *)",
            f"(?P<GAP>{_OPENING}|[ ,、+·带🚀💣]|{_SUITS})",
            f"(?P<FACE>{'|'.join(_FACE_PATTERNS)})(?:儿|{_PLURAL})?",
            r"(?P<UNREADABLE>.)",
        )
    ),
    re.DOTALL,
)


def words_of(spelt: Spelt) -> list[Word]:
    words = []
    for match in _WORD.finditer(spelt.text):
        assert match.lastgroup
        word, text = Word(Sort[match.lastgroup], *match.span()), match[match.lastgroup]
        if word.sort is Sort.FACE:
            word = word._replace(face=_FACE_OF[text])
        elif word.sort is Sort.NAME:
            word = word._replace(
                name=next(v for k, v in _PLAY_NAMES.items() if re.fullmatch(k, text))
            )
        elif word.sort is Sort.COUNT:
            named = (n for pattern, n in _COUNTS.items() if re.fullmatch(pattern, text))
            word = word._replace(copies=next(named, 0) or _NUMBERS[text[0]])
        words.append(word)
    return words


def is_pass(text: str) -> bool:
    return _PASS.fullmatch(squeezed(text)) is not None


def is_applause(text: str) -> bool:
    return re.fullmatch("6{3,}", squeezed(text)) is not None


def looks_like_cards(spelt: Spelt) -> bool:
    """Whether at least half of it is our words, as in a play with a slip and unlike chatter."""
    words = [word for word in words_of(spelt) if word.sort is not Sort.GAP]
    unreadable = sum(word.sort is Sort.UNREADABLE for word in words)
    return bool(words) and 2 * unreadable <= sum(word.end - word.start for word in words)
