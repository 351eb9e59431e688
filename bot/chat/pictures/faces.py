"""One card at one size. Positions are in hundredths of its width: a card is 100 by 140."""

from functools import cache

from PIL import Image, ImageDraw

from bot.chat.pictures import figures, marks
from bot.chat.pictures.figures import BLUE, GOLD, INK, PAPER, PARCHMENT, RED
from bot.chat.pictures.pen import Pen, Point, rounded_mask, stamp
from core.cards import BIG_JOKER, Card, Suit

EDGE = "#8f978f"
SMALLEST_FULL_FACE = 130  # narrower cards give up their pips for a larger index

_LETTERS = {11: "J", 12: "Q", 13: "K", 14: "A"}

_LEFT, _MIDDLE, _RIGHT = 36.5, 50, 63.5
_CORNERS: list[Point] = [(x, y) for x in (_LEFT, _RIGHT) for y in (29, 111)]
_SIX: list[Point] = [*_CORNERS, (_LEFT, 70), (_RIGHT, 70)]
_FOUR_A_SIDE = [*_CORNERS, *((x, y) for x in (_LEFT, _RIGHT) for y in (56, 84))]
_PIP_PLACES: dict[int, list[Point]] = {
    2: [(_MIDDLE, 29), (_MIDDLE, 111)],
    3: [(_MIDDLE, 29), (_MIDDLE, 70), (_MIDDLE, 111)],
    4: _CORNERS,
    5: [*_CORNERS, (_MIDDLE, 70)],
    6: _SIX,
    7: [*_SIX, (_MIDDLE, 49.5)],
    8: [*_SIX, (_MIDDLE, 49.5), (_MIDDLE, 90.5)],
    9: [*_FOUR_A_SIDE, (_MIDDLE, 70)],
    10: [*_FOUR_A_SIDE, (_MIDDLE, 42.5), (_MIDDLE, 97.5)],
}


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * 1.4)


@cache
def silhouette(width: int) -> Image.Image:
    return rounded_mask(card_size(width), corner_radius(width))


def corner_radius(width: int) -> int:
    return width // 13


def sprite(card: Card | None, width: int, covered: bool = False) -> Image.Image:
    """A card's face, or for None its back, to be pasted through its silhouette.

    A small card that is partly covered shows its index alone: slivers of the rest are clutter.
    """
    canvas = _Canvas(width)
    full = width >= SMALLEST_FULL_FACE
    if card is None:
        _back(canvas)
    elif card.suit is None:
        _joker(canvas, card.rank == BIG_JOKER, full, covered)
    elif full:
        _full_face(canvas, card.rank, card.suit)
    else:
        _compact_face(canvas, card.rank, card.suit, covered)
    return canvas.image


class _Canvas:
    def __init__(self, width: int) -> None:
        self.image = _blank(width).copy()
        self._unit = width / 100

    def px(self, length: float) -> int:
        return round(length * self._unit)

    def mark(self, mask: Image.Image, colour: str, x: float, y: float, twice: bool = False) -> None:
        """Paint a mask and, with `twice`, its upside-down twin at the card's other end."""
        stamp(self.image, mask, colour, x * self._unit, y * self._unit)
        if twice:
            self.mark(mask.transpose(Image.Transpose.ROTATE_180), colour, 100 - x, 140 - y)


@cache
def _blank(width: int) -> Image.Image:
    blank = Image.new("RGB", card_size(width), EDGE)
    inside = rounded_mask((blank.width - 4, blank.height - 4), corner_radius(width) - 2)
    blank.paste(PAPER, (2, 2), inside)
    return blank


def _ink(suit: Suit) -> str:
    return RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK


def _full_face(canvas: _Canvas, rank: int, suit: Suit) -> None:
    ink, index = _ink(suit), _LETTERS.get(rank, str(rank))
    canvas.mark(marks.glyph(index, canvas.px(24)), ink, 13.5, 18, twice=True)
    canvas.mark(marks.pip(suit, canvas.px(15)), ink, 13.5, 40, twice=True)
    if index == "A":
        canvas.mark(marks.pip(suit, canvas.px(48)), ink, 50, 70)
    elif rank in _LETTERS:
        _double_portrait(canvas, index, ink == RED)
    else:
        for x, y in _PIP_PLACES[rank]:
            canvas.mark(marks.pip(suit, canvas.px(18), y > 70), ink, x, y)


def _double_portrait(canvas: _Canvas, letter: str, red: bool) -> None:
    half = figures.courtier(letter, red, (canvas.px(24) * 2, canvas.px(54)), PARCHMENT)
    left, middle = (canvas.image.width - half.width) // 2, canvas.image.height // 2
    canvas.image.paste(half, (left, middle - half.height))
    canvas.image.paste(half.transpose(Image.Transpose.ROTATE_180), (left, middle))
    draw = ImageDraw.Draw(canvas.image)
    draw.line((left, middle, left + half.width - 1, middle), GOLD, canvas.px(2))
    frame = (left - 1, middle - half.height - 1, left + half.width, middle + half.height)
    draw.rectangle(frame, outline=BLUE)


def _compact_face(canvas: _Canvas, rank: int, suit: Suit, covered: bool) -> None:
    ink, index = _ink(suit), _LETTERS.get(rank, str(rank))
    canvas.mark(marks.glyph(index, canvas.px(43)), ink, 25, 29)
    canvas.mark(marks.pip(suit, canvas.px(32)), ink, 24, 70)
    if covered:
        return
    if index in "JQK":
        bust = figures.courtier(index, ink == RED, (canvas.px(52), canvas.px(58)), PAPER)
        canvas.image.paste(bust, (canvas.px(44), canvas.px(76)))
    else:
        canvas.mark(marks.pip(suit, canvas.px(44)), ink, 71, 110)


def _joker(canvas: _Canvas, big: bool, full: bool, covered: bool) -> None:
    ink = RED if big else INK
    if full or not covered:
        width, left, top = (60, 20, 38) if full else (62, 33, 70)
        figure = figures.jester(big, (canvas.px(width), canvas.px(width * 1.04)))
        canvas.image.paste(figure, (canvas.px(left), canvas.px(top)))
    x, height = (12, 14) if full else (17, 16)
    for place, letter in enumerate("JOKER"):
        y = 6 + (place + 0.5) * (height + 1)
        canvas.mark(marks.glyph(letter, canvas.px(height)), ink, x, y, twice=full)
    star = marks.star(canvas.px(20 if big else 11))
    canvas.mark(star, ink, *((50, 20) if full else (36, 17)), twice=full)


def _back(canvas: _Canvas) -> None:
    border = canvas.px(6)
    size = canvas.image.width - 2 * border, canvas.image.height - 2 * border
    pen = Pen("RGB", size, (88, 128), BLUE, oversize=2)
    lattice = (f"M{x} 0 L{x + 88} 128 M{x + 88} 0 L{x} 128" for x in range(-88, 89, 11))
    pen.stroke(" ".join(lattice), "#6f8fd0", 0.7)
    pen.stroke("M4 4 L84 4 L84 124 L4 124 Z", PAPER, 1)
    for radius, colour in ((23, PAPER), (21.5, BLUE)):
        pen.dot(44, 64, radius, colour)
    pen.fill("M44 46 Q47 61 62 64 Q47 67 44 82 Q41 67 26 64 Q41 61 44 46", GOLD)
    canvas.image.paste(pen.finish(), (border, border), rounded_mask(size, canvas.px(4)))
