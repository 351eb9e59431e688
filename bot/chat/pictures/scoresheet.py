"""A club night's standings, deal by deal. Names need a font, which the other pictures do not."""

import unicodedata
from contextlib import suppress
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from bot.chat.pictures.chart import GREY, GRID, GROUND
from bot.chat.pictures.figures import GOLD, INK, PAPER
from bot.games.report import Scoresheet, SheetRow, grade

# As Linux, macOS and Windows have them. Pillow finds each by its name.
CHINESE_FONTS = ("NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "Hiragino Sans GB.ttc", "msyh.ttc")
MARGIN, HEAD, ROW, NAMES, MEANS, ROUND_GAP = 32, 170, 56, 430, 140, 10
CELLS = 520  # their width, unless there are so many that each would be under
NARROWEST = 22
FELT, PLATE = "#17613f", "#0a3521"
GRADES = (GRID, "#f4655c", "#fdd835", "#8fdc6b")
MEDALS = {1: GOLD, 2: "#d5dbe0", 3: "#d89a62"}
_NUMBERED_FROM = 34  # pixels of a cell

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


def draw(sheet: Scoresheet) -> Image.Image:
    deals = len(sheet.rows[0].scores)
    cell = min(max(CELLS // deals, NARROWEST), ROW)
    lefts = [MARGIN + NAMES + n * cell + n // sheet.in_a_round * ROUND_GAP for n in range(deals)]
    width = max(lefts[-1] + cell + MEANS + MARGIN, 860)
    picture = Image.new("RGB", (width, HEAD + ROW * len(sheet.rows) + 64), FELT)
    pen = ImageDraw.Draw(picture)
    _write(pen, sheet.title, (width / 2, 58), 46, GOLD, "mm", width - 2 * MARGIN)
    _write(pen, sheet.subtitle, (width / 2, 110), 24, PAPER, "mm", width - 2 * MARGIN)
    for number, left in enumerate(lefts[:: sheet.in_a_round], 1):
        _write(pen, str(number), (left + cell * sheet.in_a_round / 2, HEAD - 16), 18, GREY, "mm")
    for place, row in enumerate(sheet.rows):
        _draw_row(pen, row, HEAD + ROW * place, width, lefts, cell)
    _write(pen, "发牌 fapai", (width / 2, picture.height - 30), 20, GREY, "mm")
    return picture


def _draw_row(
    pen: ImageDraw.ImageDraw, row: SheetRow, top: int, width: int, lefts: list[int], cell: int
) -> None:
    middle, is_first = top + ROW / 2, row.place == 1
    box = (MARGIN - 12, top + 2, width - MARGIN + 12, top + ROW - 2)
    pen.rounded_rectangle(box, 14, PLATE if is_first else GROUND, GOLD if is_first else None, 2)
    if medal := MEDALS.get(row.place):
        pen.circle((MARGIN + 20, middle), 19, medal)
    _write(pen, str(row.place), (MARGIN + 20, middle), 24, INK if medal else PAPER, "mm")
    _write(pen, row.name, (MARGIN + 54, middle), 28, GOLD if is_first else PAPER, "lm", NAMES - 66)
    for left, score in zip(lefts, row.scores, strict=True):
        pen.rounded_rectangle(
            (left, top + 10, left + cell - 4, top + ROW - 10), 7, GRADES[grade(score)]
        )
        if score is not None and cell >= _NUMBERED_FROM:
            _write(pen, str(round(100 * score)), (left + cell / 2 - 2, middle), 18, INK, "mm")
    _write(pen, row.mean, (width - MARGIN, middle), 30, GOLD if is_first else PAPER, "rm")


def _write(
    pen: ImageDraw.ImageDraw,
    text: str,
    at: tuple[float, float],
    size: int,
    colour: str,
    anchor: str,
    room: float = 1000,
) -> None:
    """Without what the font can't draw, and smaller where it would not fit."""
    has_chinese = isinstance(getattr(_font(size), "path", None), str)
    kept = (c for c in text if unicodedata.category(c)[0] in "LNPZ" or c in "&+")
    text = "".join(c for c in kept if has_chinese or c <= "ÿ").strip()
    if (length := pen.textlength(text, _font(size))) > room:
        size = max(int(size * room / length), 10)
    pen.text(at, text, colour, _font(size), anchor)


@cache
def _font(size: int) -> Font:
    for name in CHINESE_FONTS:
        with suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)
