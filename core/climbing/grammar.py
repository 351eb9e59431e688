"""Reads a typed play as faces, one character of `3456789TJQKA2BR` for each card, and W for a wild.

    play  = cards [当 cards]                        KK66配当666
    cards = { group } [带 { group }]                and anywhere a name: 顺子56789, 5557三带一
    group = faces                                  33344, 十勾圈
          | count face | face count                对三, 三个5, 五炸9; 3对
          | face 到 face | face - face - face ...    5到9, 33-55; 3-4-5-6-7

A suit stands before or after its group. Every word is kept for the game to honour, but for
particles and measure words. Whatever could mean two things is refused, never guessed.
"""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from core.cards import Suit
from core.climbing.words import (
    EITHER_JOKER,
    UNSETTLED,
    WILD,
    WILD_MARK,
    Meaning,
    Shape,
    Sort,
    Word,
    words_of,
)
from core.spelling import respell

MAX_TEXT_LENGTH = 200
SMALLEST_BOMB = 4
_BOMBS = {Shape.BOMB, Shape.SOFT_BOMB, Shape.HARD_BOMB}
_RUN_WIDTHS = {Shape.PAIR_RUN: 2} | dict.fromkeys(
    (Shape.AIRPLANE, Shape.AIRPLANE_SINGLES, Shape.AIRPLANE_PAIRS), 3
)
_SUITLESS = {WILD, EITHER_JOKER, "B", "R"}


class Dialect(NamedTuple):
    in_runs: str = "3456789TJQKA"
    rocket: str = "BR"
    wild: str = ""  # the face that is wild,
    wild_suit: Suit | None = None  # where it is so in one suit only


PLAIN = Dialect()


class Said(NamedTuple):
    """All that a text says of a play."""

    faces: str
    suits: tuple[Suit | None, ...] = ()  # one for each face, or none at all
    shapes: frozenset[Shape] = frozenset()
    reading: str = ""  # the faces that it is to be read as
    is_flush: bool = False  # one suit was named once, for a whole run
    is_any_size: bool = False  # a bomb named only by its rank, and given at its smallest


class Fault(StrEnum):
    EMPTY = "empty"
    TOO_LONG = "too-long"
    UNREADABLE = "unreadable"
    AMBIGUOUS = "ambiguous"
    DOUBTFUL = "doubtful"
    WHICH_JOKER = "which-joker"
    TOO_MANY = "too-many"


_MESSAGES = {
    Fault.EMPTY: "no cards were named",
    Fault.TOO_LONG: f"the text is over {MAX_TEXT_LENGTH} characters long",
    Fault.UNREADABLE: "can't read {text!r} as a card",
    Fault.AMBIGUOUS: (
        "{text!r} means different cards in different programs: "
        "type 10 for a ten, A for an ace, B for the small joker or R for the big one"
    ),
    Fault.DOUBTFUL: "{text!r} is not clear: write out every card",
    Fault.WHICH_JOKER: "{text!r} could be either joker: type B for the small one or R for the big",
    Fault.TOO_MANY: "a deck doesn't have that many of {text!r}",
}


class RanksError(ValueError):
    """Text that names no ranks: `fault` says why, and `text` is the piece to blame, if any."""

    def __init__(self, fault: Fault, text: str = "") -> None:
        super().__init__(fault, text)
        self.fault = fault
        self.text = text

    def __str__(self) -> str:
        return _MESSAGES[self.fault].format(text=self.text)


def is_too_long(text: str) -> bool:
    """One character can stand for many, so it is measured both ways."""
    return len(text) > MAX_TEXT_LENGTH or len(unicodedata.normalize("NFKC", text)) > MAX_TEXT_LENGTH


@lru_cache(maxsize=64)  # a move is read, tried and named in turn
def read_said(text: str, dialect: Dialect = PLAIN) -> Said:
    """A joker that is not named as small or big is `EITHER_JOKER`. Raises `RanksError`.

    >>> read_said("出三个四带对勾！").faces
    '444JJ'
    """
    if is_too_long(text):
        raise RanksError(Fault.TOO_LONG)
    return _Reader(text, dialect).play()


class _Group(NamedTuple):
    faces: str
    start: int
    end: int
    is_kicker: bool = False


class _Reader:
    def __init__(self, text: str, dialect: Dialect) -> None:
        self._spelt, self._dialect = respell(text), dialect
        self._words = words_of(self._spelt.text)
        self._names = [word.meaning for word in _only(self._words, Sort.NAME)]
        self._shapes = frozenset(name.shape for name in self._names if name.shape)
        self._width = max((_RUN_WIDTHS.get(shape, 1) for shape in self._shapes), default=1)

    def play(self) -> Said:
        self._refuse_strange_words()
        words = [word for word in self._marks_joined() if word.meaning.sort is not Sort.NAME]
        held = list(takewhile(lambda word: word.meaning.sort is not Sort.AS, words))
        meant = words[len(held) + 1 :]
        if not (groups := self._groups(held)):
            raise RanksError(Fault.EMPTY)
        said = self._with_suits(groups, _only(held, Sort.SUIT, Sort.SUIT_LETTER))
        said = said._replace(shapes=self._shapes, reading=_faces(self._groups(meant)))
        if len(said.faces) == 1 and self._shapes & _BOMBS:
            if any(word.meaning.number == 1 for word in held):
                raise self._doubt()
            faces, suits = said.faces * SMALLEST_BOMB, said.suits * SMALLEST_BOMB
            said = said._replace(faces=faces, suits=suits, is_any_size=True)
        flush = {*said.suits} if said.is_flush else ()
        if (
            any(name.number not in (0, len(said.faces)) for name in self._names)
            or any(
                word.meaning.suit not in flush for word in _only(meant, Sort.SUIT, Sort.SUIT_LETTER)
            )
            # So ends the label of a button that opens more plays.
            or self._spelt.typed.rstrip().endswith((" …", " ..."))
        ):
            raise self._doubt()
        return said

    def _refuse_strange_words(self) -> None:
        def is_strange(word: Word) -> bool:
            is_about_wilds = word.meaning.faces == WILD or word.meaning.sort is Sort.AS
            return word.meaning.sort is Sort.UNREADABLE or (
                is_about_wilds and not self._dialect.wild
            )

        for place, word in enumerate(self._words):
            if is_strange(word):
                run = list(takewhile(is_strange, self._words[place:]))
                raise self._error(Fault.UNREADABLE, self._with_letters_beside(run))
        for word in self._words:
            is_letter = word.meaning.sort is Sort.SUIT_LETTER and self._dialect.wild_suit is None
            if is_letter or word.meaning.faces == UNSETTLED:
                raise self._error(Fault.AMBIGUOUS, [word])

    def _with_letters_beside(self, run: list[Word]) -> list[Word]:
        """So that a whole English word is blamed, and not the letters in it that are no cards."""
        for found in re.finditer("[a-z]{3,}", self._spelt.text):
            if found.start() <= run[0].start < found.end():
                return [*run, run[0]._replace(start=found.start(), end=found.end())]
        return run

    def _marks_joined(self) -> list[Word]:
        """We print a wild as ✨7 or ✨♥7, which is one card."""
        text, words = self._spelt.text, self._words
        if WILD_MARK not in text:
            return words
        signs = "♠♥♣♦" if self._dialect.wild_suit is None else self._dialect.wild_suit.sign
        face = self._dialect.wild.lower().replace("t", "(?:t|10)")
        found = list(re.finditer(f"{WILD_MARK}[{signs}]?({face})", text))
        marks, faces = {each.start() for each in found}, {each.start(1) for each in found}
        return [
            word._replace(meaning=Meaning(Sort.FACE, WILD)) if word.start in faces else word
            for word in words
            if word.start not in marks
        ]

    def _groups(self, words: list[Word]) -> list[_Group]:
        rest, groups, is_kicker = self._chunks(words), [], False
        # As in 3对4对5对, a count at the very end shows that each follows its face.
        counts_follow = bool(rest) and rest[-1].meaning.sort is Sort.COUNT
        while rest:
            if rest[0].meaning.sort is Sort.WITH:
                is_kicker, used = True, 1
            else:
                faces, used = self._group(rest, counts_follow)
                groups.append(_Group(faces, rest[0].start, rest[used - 1].end, is_kicker))
            del rest[:used]
        # A run that is named may give each rank once, as in 三连对345.
        body = _faces([group for group in groups if not group.is_kicker])
        is_counted = any(word.meaning.number == 1 for word in words)
        if self._width == 1 or is_counted or WILD in body or len({*body}) < max(len(body), 2):
            return groups
        return [
            g if g.is_kicker else g._replace(faces=_widened(g.faces, self._width)) for g in groups
        ]

    def _chunks(self, words: list[Word]) -> list[Word]:
        """Faces that touch are one word, and so is a count that is said twice: 一张单7."""
        chunks: list[Word] = []
        for word in words:
            new, last = word.meaning, chunks[-1] if chunks else None
            if new.sort in (Sort.SUIT, Sort.SUIT_LETTER):
                continue
            if last and new.sort is Sort.COUNT and new == last.meaning and new.number <= 2:
                chunks[-1] = last._replace(end=word.end)
            elif (
                last
                and last.end == word.start
                and last.meaning.sort is new.sort is Sort.FACE
                and (WILD in last.meaning.faces) == (WILD in new.faces)
            ):
                joined = Meaning(Sort.FACE, last.meaning.faces + new.faces)
                chunks[-1] = Word(joined, last.start, word.end)
            else:
                chunks.append(word)
        return chunks

    def _group(self, chunks: list[Word], counts_follow: bool) -> tuple[str, int]:
        """The faces of the first group, and how many chunks it takes."""
        match [chunk.meaning.sort for chunk in chunks[:5]]:
            case [Sort.ROCKET, *_]:
                return self._dialect.rocket, 1
            case [Sort.COUNT, Sort.FACE, Sort.TO, *_]:
                raise self._doubt()
            case [Sort.COUNT, Sort.FACE, *_]:
                return self._counted(chunks[0], chunks[1]), 2
            case [Sort.FACE, Sort.COUNT, *_] if counts_follow:
                return self._counted(chunks[1], chunks[0]), 2
            case [Sort.FACE, Sort.TO, Sort.FACE, Sort.TO, Sort.FACE]:
                return _listed(chunks)
            case [Sort.FACE, Sort.TO, Sort.FACE, *_]:
                return self._run(chunks[0], chunks[2]), 3
            case [Sort.FACE, *_]:
                return chunks[0].meaning.faces, 1
        raise self._error(Fault.UNREADABLE, chunks[:1])

    def _counted(self, count: Word, word: Word) -> str:
        """对3 and 对33 are a pair, but 对34 could be 334 or 3344."""
        faces, copies = word.meaning.faces, count.meaning.number
        if faces not in (faces[0], faces[0] * copies):
            raise self._error(Fault.DOUBTFUL, [count, word])
        return faces[0] * copies

    def _run(self, first: Word, last: Word) -> str:
        start, end, line = first.meaning.faces, last.meaning.faces, self._dialect.in_runs
        ends = sorted((line.find(start[0]), line.rfind(end[0])))
        even = len(start) == len(end) and len(set(start)) == len(set(end)) == 1
        # A到5 may mean a run with the ace low, even in a game that has none.
        if not even or ends[0] < 0 or start == end or start[0] == "A" != line[0]:
            raise self._error(Fault.DOUBTFUL, [first, last])
        return _widened(line[ends[0] : ends[1] + 1], max(len(start), self._width))

    def _with_suits(self, groups: list[_Group], words: list[Word]) -> Said:
        """Each card takes its group's suit. One suit at either end of a run is the whole run's."""
        faces, dialect = _faces(groups), self._dialect
        if not words:
            return Said(faces)
        suits = self._suits_of(groups, words)
        is_run = len(words) == 1 and len({*faces}) > 3
        is_at_end = not groups[0].start < words[0].start < groups[-1].end
        if not (is_run and is_at_end and faces in dialect.in_runs):
            for place, suit in list(suits.items()):
                is_wild = {*groups[place].faces} in ({WILD}, {dialect.wild})
                if is_wild and suit is dialect.wild_suit:  # as in 红心配 and ♥7
                    groups[place] = groups[place]._replace(faces=WILD * len(groups[place].faces))
                    del suits[place]
        if is_run and is_at_end and suits:
            suits = dict.fromkeys(range(len(groups)), *suits.values())
        elif dialect.wild_suit is not None and any({*groups[n].faces} & _SUITLESS for n in suits):
            raise self._doubt()
        each = [(face, suits.get(n)) for n, group in enumerate(groups) for face in group.faces]
        is_flush = is_run and all(suit is not None for face, suit in each if face != WILD)
        return Said(_faces(groups), tuple(suit for _, suit in each), is_flush=is_flush)

    def _suits_of(self, groups: list[_Group], words: list[Word]) -> dict[int, Suit | None]:
        """By the place of the group that each belongs to."""
        suited = [group for group in groups if {*group.faces} - _SUITLESS] or groups
        starts, ends = {group.start for group in groups}, {group.end for group in groups}
        # As in 3♠4♣, a suit at the very end shows that each follows its face.
        last = suited[-1] if len(words) > 1 else groups[-1]
        follow = words[0].start >= suited[0].end and words[-1].start >= last.end
        suits: dict[int, Suit | None] = {}
        place = 0
        for word in words:
            while place < len(groups) and groups[place].end <= word.start:
                place += 1
            is_after, is_before = word.start in ends, word.end in starts
            if word.meaning.sort is Sort.SUIT_LETTER or place == len(groups):
                is_suffix = True
            elif groups[place].start < word.start:  # as in 对黑桃9
                is_suffix = False
            elif is_after != is_before:
                is_suffix = is_after and not self._spelt.text[word.end :].startswith(("对", "的"))
            else:
                is_suffix = follow
            owner = place - is_suffix
            # In 3♠4♣5, there is no telling whose each suit is.
            is_adrift = word is words[0] and len(words) > 1 and is_after and not is_suffix
            if owner < 0 or (is_adrift and len(groups[place - 1].faces) == 1):
                raise self._doubt()
            if suits.setdefault(owner, word.meaning.suit) is not word.meaning.suit:
                raise self._doubt()
        return suits

    def _doubt(self) -> RanksError:
        return RanksError(Fault.DOUBTFUL, self._spelt.typed.strip())

    def _error(self, fault: Fault, words: list[Word]) -> RanksError:
        start, end = min(word.start for word in words), max(word.end for word in words)
        return RanksError(fault, self._spelt.as_typed(start, end).strip())


def _only(words: list[Word], *sorts: Sort) -> list[Word]:
    return [word for word in words if word.meaning.sort in sorts]


def _listed(chunks: list[Word]) -> tuple[str, int]:
    """With more than two ends, the dashes only stand between the cards."""
    used = 1
    while [chunk.meaning.sort for chunk in chunks[used : used + 2]] == [Sort.TO, Sort.FACE]:
        used += 2
    return "".join(chunk.meaning.faces for chunk in chunks[:used]), used


def _widened(faces: str, width: int) -> str:
    return "".join(face * width for face in faces)


def _faces(groups: list[_Group]) -> str:
    return "".join(group.faces for group in groups)
