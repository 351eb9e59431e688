"""Reads a typed play as faces, one character of `3456789TJQKA2BR` for each card.

    play  = [出] [name] { group } [name]           顺子56789, 三带一 5557
    group = faces                                  33344, 十勾圈
          | count face | face count                对三, 三个5, 炸弹8; 3对, 8炸
          | face 到 face | face - face - face ...    5到9, 33-55; 3-4-5-6-7

Whatever could mean two things is refused, never guessed.
"""

import re
from collections import Counter
from enum import StrEnum
from itertools import groupby, takewhile
from typing import NamedTuple

from core.climbing.words import WILD, Sort, Word, words_of
from core.spelling import Spelt, respell

MAX_TEXT_LENGTH = 200


class Dialect(NamedTuple):
    in_runs: str = "3456789TJQKA"
    has_wilds: bool = False  # written ✨, and read as `WILD`
    run_width: int = 1  # where the caller knows the kind


PLAIN = Dialect()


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


def read_faces(text: str, dialect: Dialect = PLAIN) -> str:
    """A joker that is not named as small or big is `EITHER_JOKER`. Raises `RanksError`.

    >>> read_faces("出三个四带对勾！")
    '444JJ'
    """
    if len(text) > MAX_TEXT_LENGTH:
        raise RanksError(Fault.TOO_LONG)
    return _Reader(respell(text), dialect).play()


class _Reader:
    def __init__(self, spelt: Spelt, dialect: Dialect) -> None:
        self._spelt, self._words, self._dialect = spelt, words_of(spelt), dialect
        self._names = [word.name for word in self._words if word.name]

    def play(self) -> str:
        self._refuse_strange_words()
        faces, rest = "", self._chunks()
        # As in 3对4对5对, a count at the very end shows that each follows its face.
        counts_follow = bool(rest) and rest[-1][0].sort is Sort.COUNT
        while rest:
            group, rest = self._group(rest, counts_follow)
            faces += group
        if not faces:
            raise RanksError(Fault.EMPTY)
        sizes = sorted(Counter(faces).values(), reverse=True)
        if not all(name.fits(sizes) for name in self._names):
            raise self._error(Fault.DOUBTFUL, self._words)
        return faces

    def _refuse_strange_words(self) -> None:
        for place, word in enumerate(self._words):
            if word.sort is Sort.UNREADABLE:
                run = takewhile(lambda other: other.sort is Sort.UNREADABLE, self._words[place:])
                raise self._error(Fault.UNREADABLE, self._with_letters_beside(list(run)))
        for word in self._words:
            if word.face == WILD and not self._dialect.has_wilds:
                raise self._error(Fault.UNREADABLE, [word])
            if word.face == "?":
                raise self._error(Fault.AMBIGUOUS, [word])

    def _with_letters_beside(self, run: list[Word]) -> list[Word]:
        """So that a whole English word is blamed, and not the letters in it that are no cards."""
        for found in re.finditer("[a-z]{3,}", self._spelt.text):
            if found.start() <= run[0].start < found.end():
                return [*run, run[0]._replace(start=found.start(), end=found.end())]
        return run

    def _chunks(self) -> list[list[Word]]:
        """Faces that touch stay together; every other word that matters stands alone."""
        chunks: list[list[Word]] = []
        for sort, words in groupby(self._words, lambda word: word.sort):
            if sort is Sort.FACE:
                chunks.append(list(words))
            elif sort not in (Sort.GAP, Sort.NAME):
                chunks += ([word] for word in words)
        return chunks

    def _group(self, chunks: list[list[Word]], counts_follow: bool) -> tuple[str, list[list[Word]]]:
        """The faces of the first group, and the chunks after it."""
        match [chunk[0].sort for chunk in chunks]:
            case [Sort.BOTH_JOKERS, *_]:
                return "BR", chunks[1:]
            case [Sort.COUNT, Sort.FACE, Sort.TO, *_]:
                raise self._error(Fault.DOUBTFUL, self._words)
            case [Sort.COUNT, Sort.FACE, *_]:
                return self._counted(chunks[0][0], chunks[1]), chunks[2:]
            case [Sort.FACE, Sort.COUNT, *_] if counts_follow:
                return self._counted(chunks[1][0], chunks[0]), chunks[2:]
            case [Sort.FACE, Sort.TO, Sort.FACE, Sort.TO, Sort.FACE, *_]:
                return self._listed(chunks)
            case [Sort.FACE, Sort.TO, Sort.FACE, *_]:
                return self._run(chunks[0], chunks[2]), chunks[3:]
            case [Sort.FACE, *_]:
                return _faces(chunks[0]), chunks[1:]
        raise self._error(Fault.UNREADABLE, chunks[0])

    def _counted(self, count: Word, words: list[Word]) -> str:
        """对3 and 对33 are a pair, but 对34 could be 334 or 3344."""
        faces = _faces(words)
        if faces not in (faces[0], faces[0] * count.copies):
            raise self._error(Fault.DOUBTFUL, [count, *words])
        return faces[0] * count.copies

    def _listed(self, chunks: list[list[Word]]) -> tuple[str, list[list[Word]]]:
        """With more than two ends, the dashes only stand between the cards."""
        faces, rest = _faces(chunks[0]), chunks[1:]
        while [chunk[0].sort for chunk in rest[:2]] == [Sort.TO, Sort.FACE]:
            faces, rest = faces + _faces(rest[1]), rest[2:]
        return faces, rest

    def _run(self, first: list[Word], last: list[Word]) -> str:
        start, end, (line, _, named_width) = _faces(first), _faces(last), self._dialect
        ends = sorted((line.find(start[0]), line.rfind(end[0])))
        even = len(start) == len(end) and len(set(start)) == len(set(end)) == 1
        # A到5 may mean a run with the ace low, even in a game that has none.
        if not even or ends[0] < 0 or start == end or start[0] == "A" != line[0]:
            raise self._error(Fault.DOUBTFUL, [*first, *last])
        width = max(len(start), *(name.run_width for name in self._names), named_width)
        return "".join(face * width for face in line[ends[0] : ends[1] + 1])

    def _error(self, fault: Fault, words: list[Word]) -> RanksError:
        start, end = min(word.start for word in words), max(word.end for word in words)
        return RanksError(fault, self._spelt.as_typed(start, end).strip())


def _faces(words: list[Word]) -> str:
    return "".join(word.face for word in words)
