"""The jack, queen, king and joker, each from the waist up in a box of 100 by 104."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.chat.pictures.pen import Pen

PAPER = "#fffefa"
PARCHMENT = "#fdf3d7"
INK = "#1c1f2b"
RED = "#cf1f2e"
BLUE = "#24478f"
GOLD = "#f0b72e"
SKIN = "#fde3c8"
STEEL = "#cdd5df"

_BOX = (100, 104)
_HEAD = "M35 28 L65 28 L65 46 C65 57 58 64 50 64 C42 64 35 57 35 46"


class Dress(NamedTuple):
    robe: str
    trim: str
    hair: str


@cache
def courtier(letter: str, red: bool, size: tuple[int, int], ground: str) -> Image.Image:
    pen = Pen("RGB", size, _BOX, ground)
    dress = Dress(RED, BLUE, "#c9822b") if red else Dress(BLUE, RED, "#4a3528")
    {"J": _jack, "Q": _queen, "K": _king}[letter](pen, dress)
    return pen.finish()


@cache
def jester(big: bool, size: tuple[int, int]) -> Image.Image:
    """The big joker is in colour and the small one in black and white, as in a real pack."""
    pen = Pen("RGB", size, _BOX, PAPER)
    left, right, bells, skin = (RED, BLUE, GOLD, SKIN) if big else (INK, "#8d93a0", STEEL, PAPER)
    pen.fill("M36 70 L50 76 L34 96 L31 84 L12 88 Q20 72 36 70", right, INK)
    pen.fill("M64 70 L50 76 L66 96 L69 84 L88 88 Q80 72 64 70", right, INK)
    pen.fill("M38 74 L62 74 L61 86 L50 98 L39 86", left, INK)
    pen.fill("M32 44 L68 44 L68 58 C68 72 58 80 50 80 C42 80 32 72 32 58", skin, INK)
    pen.fill("M38 42 Q36 18 52 7 Q54 24 63 42", bells, INK)
    pen.fill("M31 48 Q24 30 7 42 C6 12 44 12 50 44", left, INK)
    pen.fill("M69 48 Q76 30 93 42 C94 12 56 12 50 44", right, INK)
    pen.fill("M30 45 Q50 38 70 45 L70 51 Q50 44 30 51", bells, INK)
    for x, y in ((7, 45), (93, 45), (52, 6), (11, 90), (89, 90), (50, 98)):
        pen.dot(x, y, 5, INK)
        pen.dot(x, y, 3.9, bells)
    pen.stroke("M38 58 Q42 53 46 58 M54 58 Q58 53 62 58", INK, 1.8)
    pen.fill("M39 66 Q50 71 61 66 Q50 82 39 66", left)
    pen.dot(50, 62, 3, left)
    return pen.finish()


def _king(pen: Pen, dress: Dress) -> None:
    pen.fill("M84 70 L84 16 L88 6 L92 16 L92 70", STEEL, INK)
    _robe(pen, dress)
    pen.fill(
        "M33 27 C24 40 30 48 23 58 Q30 68 40 62 L60 62 Q70 68 77 58 C70 48 76 40 67 27", STEEL, INK
    )
    _face(pen)
    pen.fill("M35 47 Q41 55 50 52 Q59 55 65 47 Q67 70 50 80 Q33 70 35 47", PAPER, INK)
    pen.fill("M50 51 Q43 50 38 58 Q47 59 50 55 Q53 59 62 58 Q57 50 50 51", STEEL, INK)
    pen.stroke("M47 61 L53 61", RED, 1.8)
    pen.fill("M33 30 L27 9 L40 18 L50 5 L60 18 L73 9 L67 30", GOLD, INK)
    pen.fill("M32 25 L68 25 L67 31 L33 31", dress.robe, INK)
    for x, y in ((27, 8), (50, 5), (73, 8)):
        pen.dot(x, y, 2.8, dress.trim)
    pen.fill("M78 68 L98 68 L98 73 L91 73 L91 90 L85 90 L85 73 L78 73", GOLD, INK)
    pen.dot(88, 81, 5.5, SKIN)


def _queen(pen: Pen, dress: Dress) -> None:
    pen.fill("M34 24 C20 38 28 54 17 76 L83 76 C72 54 80 38 66 24", dress.hair, INK)
    _robe(pen, dress)
    pen.fill("M44 58 L56 58 L57 66 L64 69 Q50 90 36 69 L43 66", SKIN, INK)
    _face(pen)
    pen.fill("M33 26 L67 26 L66 44 Q62 33 50 30 Q38 33 34 44", dress.hair)
    pen.fill("M45 55 Q48 52 50 54 Q52 52 55 55 Q50 60 45 55", RED)
    pen.fill("M34 27 L30 13 Q38 21 41 11 Q47 18 50 6 Q53 18 59 11 Q62 21 70 13 L66 27", GOLD, INK)
    pen.dot(50, 21, 2.8, dress.robe)
    for x, y in ((42, 70), (46, 73), (50, 74), (54, 73), (58, 70)):
        pen.dot(x, y, 1.7, dress.trim)
    pen.stroke("M87 50 Q90 68 85 86", "#2f7d4b", 2.4)
    for x, y in ((87, 40), (93, 45), (91, 52), (83, 52), (81, 45)):
        pen.dot(x, y, 4.4, RED)
    pen.dot(87, 47, 3, GOLD)
    pen.dot(86, 85, 5, SKIN)


def _jack(pen: Pen, dress: Dress) -> None:
    _robe(pen, dress)
    pen.fill(
        "M33 27 C26 38 29 48 26 56 Q32 62 40 58 L60 58 Q68 62 74 56 C71 48 74 38 67 27",
        dress.hair,
        INK,
    )
    pen.fill("M41 59 L59 59 L67 70 L56 75 L50 68 L44 75 L33 70", PAPER, INK)
    _face(pen)
    pen.stroke("M45 55 Q50 58 55 55", RED, 1.8)
    pen.fill("M38 22 C20 24 9 16 7 4 C20 3 34 8 42 18", dress.trim, INK)
    pen.fill("M33 29 C22 14 48 8 64 11 C78 13 77 24 67 29", dress.robe, INK)
    pen.fill("M32 26 L68 26 L67 32 L33 32", GOLD, INK)
    pen.stroke("M88 24 L88 104", "#7a5230", 3.4)
    pen.fill("M88 4 L94 24 L88 32 L82 24", STEEL, INK)
    pen.dot(88, 82, 5.5, SKIN)


def _robe(pen: Pen, dress: Dress) -> None:
    pen.fill("M2 106 C2 78 16 68 38 63 L62 63 C84 68 98 78 98 106", dress.robe, INK)
    pen.fill("M36 64 L64 64 L60 106 L40 106", dress.trim, INK)
    pen.fill("M26 66 L36 63 L42 106 L32 106 M74 66 L64 63 L58 106 L68 106", GOLD, INK)
    pen.fill("M50 84 L55 92 L50 100 L45 92", GOLD)
    for x, y in ((19, 80), (12, 94), (23, 96), (77, 96)):
        pen.dot(x, y, 2.2, PARCHMENT)


def _face(pen: Pen) -> None:
    pen.fill(_HEAD, SKIN, INK)
    pen.stroke("M39 38 Q43 35 47 38 M53 38 Q57 35 61 38 M50 42 L48 49 L51 50", INK, 1.1)
    pen.dot(43, 42, 1.7, INK)
    pen.dot(57, 42, 1.7, INK)
