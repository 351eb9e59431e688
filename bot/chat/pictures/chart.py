"""Lines on the felt: a match's totals hand by hand, or a side's chance turn by turn."""

from dataclasses import dataclass

from PIL import Image

from bot.chat.pictures import marks
from bot.chat.pictures.figures import PAPER
from bot.chat.pictures.layout import WIDTH
from bot.chat.pictures.pen import Pen, stamp

HEIGHT = 432
GROUND, GRID = "#114d32", "#2c7351"
# In the order of the squares that stand beside the names. Lines after these are grey.
SQUARES = "🟨🟥🟦🟧🟪🟩⬜"
COLOURS = ("#fdd835", "#f4655c", "#55acee", "#ff9f2e", "#c79bf2", "#8fdc6b", "#f2f2f2")
TEAM_COLOURS = (1, 2)
GREY = "#7d9c8b"
_LEFT, _RIGHT, _TOP, _BOTTOM = 96, WIDTH - 32, 32, HEIGHT - 64
_DIGIT_HEIGHT = 24
_MOST_NUMBERS = 14  # that fit along the bottom


@dataclass(frozen=True, slots=True)
class Chart:
    lines: tuple[tuple[int, ...], ...]  # each player's total after each hand, the leader's first
    colours: tuple[int, ...] = ()  # each line's place in `COLOURS`, if not its own


@dataclass(frozen=True, slots=True)
class Chances:
    percents: tuple[int, ...]  # at the start, after each of a player's turns, and the result
    lessons: tuple[int, ...]  # the places of their costliest


def draw(chart: Chart) -> Image.Image:
    hands = len(chart.lines[0])
    low = min(0, *(min(line) for line in chart.lines))
    high = max(low + 1, 0, *(max(line) for line in chart.lines))

    def x(hand: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * hand / hands

    def y(total: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (total - low) / (high - low)

    pen = Pen("RGB", (WIDTH, HEIGHT), (WIDTH, HEIGHT), GROUND, oversize=2)
    numbered = range(hands, 0, -((hands + 9) // 10))
    for hand in numbered:
        pen.stroke(f"M{x(hand)} {_TOP} L{x(hand)} {_BOTTOM}", GRID, 2)
    pen.stroke(f"M{_LEFT} {y(0)} L{_RIGHT} {y(0)}", GREY, 2)
    for place, line in reversed([*enumerate(chart.lines)]):
        number = chart.colours[place] if chart.colours else place
        colour = COLOURS[number] if number < len(COLOURS) else GREY
        # Equal totals are drawn side by side, or one line would hide the other.
        shift = 5 * sum(line[0] == other[0] for other in chart.lines[:place]) % 20
        points = [(x(hand), y(total) + shift * bool(hand)) for hand, total in enumerate((0, *line))]
        pen.stroke("M" + " L".join(f"{a:.1f} {b:.1f}" for a, b in points), colour, 6)
        pen.dot(*points[-1], 9, colour)
    picture = pen.finish()
    for hand in numbered:
        _write(picture, hand, x(hand), HEIGHT - 26)
    for total in {0, *(end for end in (low, high) if abs(y(end) - y(0)) > _DIGIT_HEIGHT)}:
        _write(picture, total, _LEFT / 2, y(total))
    return picture


def draw_chances(chances: Chances) -> Image.Image:
    def y(percent: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * percent / 100

    step = (_RIGHT - _LEFT) / (len(chances.percents) - 1)
    points = [(_LEFT + step * place, y(percent)) for place, percent in enumerate(chances.percents)]
    pen = Pen("RGB", (WIDTH, HEIGHT), (WIDTH, HEIGHT), GROUND, oversize=2)
    for percent in (0, 50, 100):
        pen.stroke(f"M{_LEFT} {y(percent)} L{_RIGHT} {y(percent)}", GRID, 2)
    pen.stroke("M" + " L".join(f"{a:.1f} {b:.1f}" for a, b in points), COLOURS[0], 6)
    for place, point in enumerate(points):
        pen.dot(*point, *((15, COLOURS[1]) if place in chances.lessons else (7, COLOURS[0])))
    picture = pen.finish()
    for percent in (0, 50, 100):
        _write(picture, f"{percent}%", _LEFT / 2 - 4, y(percent))
    turns = len(points) - 2
    for place in range(1, turns + 1) if turns <= _MOST_NUMBERS else chances.lessons:
        _write(picture, place, points[place][0], HEIGHT - 26)
    return picture


def _write(picture: Image.Image, number: int | str, x: float, y: float) -> None:
    glyphs = [marks.glyph(character, _DIGIT_HEIGHT) for character in str(number)]
    for place, glyph in enumerate(glyphs):
        stamp(picture, glyph, PAPER, x + (place - (len(glyphs) - 1) / 2) * glyph.width, y)
