"""Letters, digits, suit signs and the winner's cup, as masks."""

from functools import cache

from PIL import Image

from bot.chat.pictures.pen import Pen
from core.cards import Suit

# Centre lines, in a box of 70 by 100.
_OVAL = "M35 9 C16 9 10 28 10 50 C10 72 16 91 35 91 C54 91 60 72 60 50 C60 28 54 9 35 9"
_GLYPHS = {
    "%": "M58 9 L12 91 M18 14 L18 30 M52 70 L52 86",
    "-": "M14 52 L56 52",
    "0": _OVAL,
    "1": "M19 24 L39 9 L39 91",
    "2": "M11 30 C11 2 59 2 59 31 C59 52 22 64 11 91 L60 91",
    "3": "M13 9 L57 9 L31 42 C69 39 69 91 34 91 Q17 91 10 78",
    "4": "M48 91 L48 9 L9 68 L61 68",
    "5": "M56 9 L17 9 L13 47 C34 31 60 41 60 64 C60 96 20 98 10 78",
    "6": "M51 10 C22 5 10 34 10 64 C10 100 60 100 60 65 C60 33 16 33 11 59",
    "7": "M10 9 L60 9 Q33 45 28 91",
    "8": "M35 46 C6 46 6 9 35 9 C64 9 64 46 35 46 C2 46 2 91 35 91 C68 91 68 46 35 46",
    "9": "M19 90 C48 95 60 66 60 36 C60 0 10 0 10 35 C10 67 54 67 59 41",
    "A": "M9 91 L35 9 L61 91 M18 68 L52 68",
    "E": "M58 9 L14 9 L14 91 L58 91 M14 49 L50 49",
    "J": "M32 9 L60 9 M52 9 L52 66 C52 99 11 99 11 69",
    "K": "M12 9 L12 91 M58 9 L12 60 M30 42 L60 91",
    "O": _OVAL,
    "Q": "M34 9 Q9 9 9 47 Q9 86 34 86 Q59 86 59 47 Q59 9 34 9 M36 64 L61 91",
    "R": "M13 91 L13 9 L34 9 C66 9 66 53 34 53 L13 53 M36 53 L59 91",
}
_NARROW_TEN = "M8 9 L8 91 M47 9 Q31 9 31 34 L31 66 Q31 91 47 91 Q64 91 64 66 L64 34 Q64 9 47 9"

# Outlines, in a box of 100 by 100.
_STEM = "M47 58 Q46 88 32 99 L68 99 Q54 88 53 58"
_PIPS = {
    Suit.DIAMONDS: "M50 0 Q67 28 91 50 Q67 72 50 100 Q33 72 9 50 Q33 28 50 0",
    Suit.HEARTS: "M50 99 C38 76 3 56 3 29 C3 11 15 3 27 3 C39 3 47 11 50 23"
    " C53 11 61 3 73 3 C85 3 97 11 97 29 C97 56 62 76 50 99",
    Suit.SPADES: "M50 0 C38 22 5 38 5 61 C5 75 15 82 26 82 C37 82 46 75 50 64"
    f" C54 75 63 82 74 82 C85 82 95 75 95 61 C95 38 62 22 50 0 {_STEM}",
    Suit.CLUBS: f"M40 38 L60 38 L64 60 L36 60 {_STEM}",
}
_CLUB_LEAVES = ((50, 23), (23, 60), (77, 60))
_CUP = (
    "M26 8 L74 8 L74 16 L95 16 C95 42 84 52 69 55 Q64 62 56 65 L56 80 L72 84 L72 94 L28 94 L28 84 "
    "L44 80 L44 65 Q36 62 31 55 C16 52 5 42 5 16 L26 16"
)
_STAR = "M50 3 L62 37 L98 38 L69 60 L80 95 L50 74 L20 95 L31 60 L2 38 L38 37"


def can_write(character: str) -> bool:
    return character in _GLYPHS


@cache
def glyph(character: str, height: int) -> Image.Image:
    """One character, or "10" squeezed into the room of about one."""
    ten = character == "10"
    pen = Pen("L", (round(height * (0.82 if ten else 0.7)), height), (72 if ten else 70, 100))
    pen.stroke(_NARROW_TEN if ten else _GLYPHS[character], 255, 15 if ten else 16)
    return pen.finish()


@cache
def pip(suit: Suit, size: int, upside_down: bool = False) -> Image.Image:
    if upside_down:
        return pip(suit, size).transpose(Image.Transpose.ROTATE_180)
    pen = Pen("L", (size, size), (100, 100), oversize=4)
    pen.fill(_PIPS[suit], 255)
    if suit is Suit.CLUBS:
        for x, y in _CLUB_LEAVES:
            pen.dot(x, y, 22, 255)
    return pen.finish()


@cache
def cup(size: int) -> Image.Image:
    return _solid(_CUP, size)


@cache
def star(size: int) -> Image.Image:
    return _solid(_STAR, size)


def _solid(outline: str, size: int) -> Image.Image:
    pen = Pen("L", (size, size), (100, 100))
    pen.fill(outline, 255)
    return pen.finish()
