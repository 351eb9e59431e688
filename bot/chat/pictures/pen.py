"""Smooth drawing from outlines written like SVG paths."""

import re
from functools import cache
from math import comb

from PIL import Image, ImageDraw

Point = tuple[float, float]
Colour = str | int

_CURVE_STEPS = 7
_BEZIER_WEIGHTS = {
    degree: [
        [comb(degree, k) * t**k * (1 - t) ** (degree - k) for k in range(degree + 1)]
        for t in (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
    ]
    for degree in (2, 3)
}


@cache
def flatten(path: str) -> list[list[Point]]:
    """The polylines of a path made of absolute M, L, Q, C and Z commands."""
    lines: list[list[Point]] = []
    for command, arguments in re.findall(r"([MLQCZ])([^MLQCZ]*)", path):
        numbers = [float(number) for number in arguments.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            lines.append(points)
        elif command == "L":
            lines[-1] += points
        elif command == "Z":
            lines[-1].append(lines[-1][0])
        else:
            xs, ys = zip(lines[-1][-1], *points, strict=True)
            lines[-1] += [(_blend(w, xs), _blend(w, ys)) for w in _BEZIER_WEIGHTS[len(points)]]
    return lines


def _blend(weights: list[float], values: tuple[float, ...]) -> float:
    return sum(map(float.__mul__, weights, values))


class Pen:
    """Draws on an oversized canvas and shrinks it, since Pillow does not smooth edges."""

    def __init__(
        self, mode: str, size: tuple[int, int], units: Point, ground: Colour = 0, oversize: int = 3
    ) -> None:
        self._oversize = oversize
        self._image = Image.new(mode, (size[0] * oversize, size[1] * oversize), ground)
        self._draw = ImageDraw.Draw(self._image)
        self._x_scale = self._image.width / units[0]
        self._y_scale = self._image.height / units[1]

    def fill(self, path: str, colour: Colour, edge: Colour | None = None) -> None:
        for line in self._scaled(path):
            self._draw.polygon(line, colour)
            if edge is not None:
                self._draw.line([*line, line[0]], edge, self._oversize)

    def stroke(self, path: str, colour: Colour, width: float) -> None:
        pixels = max(1, round(width * self._y_scale))
        for line in self._scaled(path):
            self._draw.line(line, colour, pixels)
            if pixels > 3:
                for point in line:
                    self._disc(point, (pixels - 1) / 2, colour)

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._disc((x * self._x_scale, y * self._y_scale), radius * self._y_scale, colour)

    def finish(self) -> Image.Image:
        return self._image.reduce(self._oversize)

    def _disc(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        self._draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)

    def _scaled(self, path: str) -> list[list[Point]]:
        return [[(x * self._x_scale, y * self._y_scale) for x, y in line] for line in flatten(path)]


def rounded_mask(size: tuple[int, int], radius: int) -> Image.Image:
    """A rounded rectangle. Only its corners need smoothing, which makes large ones cheap."""
    pen = Pen("L", (2 * radius, 2 * radius), (2, 2), oversize=4)
    pen.dot(1, 1, 1, 255)
    disc = pen.finish()
    mask = Image.new("L", size, 255)
    for x, left in ((0, 0), (radius, size[0] - radius)):
        for y, top in ((0, 0), (radius, size[1] - radius)):
            mask.paste(disc.crop((x, y, x + radius, y + radius)), (left, top))
    return mask


def stamp(canvas: Image.Image, mask: Image.Image, colour: Colour, x: float, y: float) -> None:
    """Paint through a mask centred on a point."""
    canvas.paste(colour, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)
