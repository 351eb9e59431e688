"""Rows of cards on green felt, as a JPEG."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageChops

from bot.chat.pictures import chart, marks, scoresheet
from bot.chat.pictures.chart import Chances, Chart
from bot.chat.pictures.faces import corner_radius, silhouette, sprite
from bot.chat.pictures.figures import GOLD, INK, PAPER
from bot.chat.pictures.layout import LABEL_WIDTH, PADDING, WIDTH, Cell, Row, Spot, lay_out
from bot.chat.pictures.pen import rounded_mask, stamp
from bot.games.report import Scoresheet
from core.cards import Card

WILD = "#ffe27a"
FELT = "#17613f"
PLATE = "#114d32"
WINNING_PLATE = "#3d6b2a"
BADGE = "#0a3521"
BADGE_SIZE = 52
PLATE_RADIUS = 20

Image.preinit()  # load the JPEG encoder now, not during someone's first hand


def render(picture: tuple[Row, ...] | Chart | Chances | Scoresheet) -> bytes:
    """Safe from any thread: cached images are only ever read."""
    if isinstance(picture, tuple):
        image = _draw_rows(picture)
    elif isinstance(picture, Scoresheet):
        image = scoresheet.draw(picture)
    else:
        image = chart.draw(picture) if isinstance(picture, Chart) else chart.draw_chances(picture)
    # Telegram turns every photo into a JPEG, and no other encoder is as fast.
    with BytesIO() as encoded:
        image.save(encoded, "JPEG", quality=85)
        return encoded.getvalue()


def _draw_rows(rows: tuple[Row, ...]) -> Image.Image:
    layout = lay_out(rows)
    picture = Image.new("RGB", (WIDTH, layout.height), FELT)
    for cell in layout.cells:
        if len(rows) > 1 or cell.row.winner:
            _draw_plate(picture, cell)
        _draw_badge(picture, cell)
        for spot in cell.spots:
            _draw_card(picture, spot, layout.card_width, spot.card in cell.row.wilds)
    return picture


def _draw_card(picture: Image.Image, spot: Spot, width: int, is_wild: bool) -> None:
    # Blending costs many times more than copying, and only the rounded ends need it.
    for piece, mask, top in _slices(spot.card, width, spot.covered, is_wild):
        picture.paste(piece, (spot.x, spot.y + top), mask)


@cache
def _slices(
    card: Card | None, width: int, covered: bool, is_wild: bool
) -> list[tuple[Image.Image, Image.Image | None, int]]:
    image, mask, end = sprite(card, width, covered), silhouette(width), corner_radius(width)
    if is_wild:  # gold, and starred for those who can't tell that
        image = ImageChops.multiply(image, Image.new("RGB", image.size, WILD))
        stamp(image, marks.star(width // 5), INK, 0.39 * width, 0.39 * image.height)
    top, bottom = (0, 0, width, end), (0, image.height - end, width, image.height)
    return [
        (image.crop(top), mask.crop(top), 0),
        (image.crop((0, end, width, bottom[1])), None, end),
        (image.crop(bottom), mask.crop(bottom), bottom[1]),
    ]


def _draw_plate(picture: Image.Image, cell: Cell) -> None:
    picture.paste(_plate(cell.width, cell.height, cell.row.winner), (cell.x, cell.y))
    if cell.row.winner and not cell.spots:  # out of cards: stars where they were
        for place in (-1, 0, 1):
            x = cell.x + (cell.width + LABEL_WIDTH) / 2 + place * 56
            stamp(picture, marks.star(44 if place else 60), GOLD, x, cell.y + cell.height / 2)


@cache
def _plate(width: int, height: int, winner: bool) -> Image.Image:
    plate = Image.new("RGB", (width, height), FELT)
    plate.paste(GOLD if winner else PLATE, (0, 0), rounded_mask(plate.size, PLATE_RADIUS))
    if winner:
        plate.paste(
            WINNING_PLATE, (5, 5), rounded_mask((width - 10, height - 10), PLATE_RADIUS - 5)
        )
    return plate


def _draw_badge(picture: Image.Image, cell: Cell) -> None:
    winner = cell.row.winner
    label = "".join(filter(marks.can_write, cell.row.label))[:2]
    x, y = cell.x + (LABEL_WIDTH + PADDING) / 2 + 2, cell.y + cell.height / 2
    if winner:
        stamp(picture, marks.cup(40), GOLD, x, y - 28 if label else y)
        y += 18
    if label:
        stamp(picture, _disc(), GOLD if winner else BADGE, x, y)
        for place, character in enumerate(label):
            glyph = marks.glyph(character, 32 if len(label) == 1 else 27)
            offset = (place - (len(label) - 1) / 2) * glyph.width
            stamp(picture, glyph, INK if winner else PAPER, x + offset, y)


@cache
def _disc() -> Image.Image:
    return rounded_mask((BADGE_SIZE, BADGE_SIZE), BADGE_SIZE // 2)
